import { createReadStream, existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fail } from '../common/failure.ts';
import { copyOut } from '../store/backup/copy.ts';
import { formatBackup, isBackup } from '../store/backup/format.ts';
import type { Config } from './config.ts';
import { placeOf, withDatabase } from './database.ts';
import { blame, savePrivately } from './disk.ts';
import { Progress } from './progress.ts';

export async function backup(file: string, { DATABASE_URL }: Config): Promise<void> {
  if (resolve(file).replace(/-(wal|shm|journal|lock)$/, '') === placeOf(DATABASE_URL))
    fail('bad-file', `${file}: This is the database itself. Choose another name.`);
  if (existsSync(file) && !(await holdsBackup(file).catch((error) => blame(file, error))))
    fail('bad-file', `${file}: It exists, and only a backup is ever overwritten. Choose another name.`);

  const progress = new Progress();
  await withDatabase(DATABASE_URL, 'read', (source) =>
    copyOut(source, (copy) => savePrivately(file, formatBackup(progress.watch(copy)))),
  );
  console.log(`Backed up ${progress.rows} from ${placeOf(DATABASE_URL)} to ${file}.`);
}

const holdsBackup = async (file: string): Promise<boolean> =>
  statSync(file).isFile() && isBackup(createReadStream(file));

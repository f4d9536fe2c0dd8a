import { createReadStream } from 'node:fs';
import { copyIn } from '../store/backup/copy.ts';
import { parseBackup } from '../store/backup/format.ts';
import type { Config } from './config.ts';
import { placeOf, withDatabase } from './database.ts';
import { blame } from './disk.ts';
import { Progress } from './progress.ts';
import { UpgradeNews } from './upgrade.ts';

export async function restore(file: string, { DATABASE_URL }: Config): Promise<void> {
  const backup = await parseBackup(createReadStream(file)).catch((error) => blame(file, error));
  const progress = new Progress();
  await withDatabase(DATABASE_URL, 'write', (target) =>
    new UpgradeNews(console.error)
      .follow((onUpgrade) => copyIn(target, progress.watch(backup), onUpgrade))
      .catch((error) => blame(file, error)),
  );
  console.log(`Restored ${progress.rows} from ${file} to ${placeOf(DATABASE_URL)}.`);
}

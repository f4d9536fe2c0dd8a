import { resolve } from 'node:path';
import { Refusal, refuse } from '../games/engines/refusal.ts';
import { Store } from '../store/store.ts';

const MENDS: [RegExp, string][] = [
  [
    /EACCES|EPERM|EROFS|READONLY|CANTOPEN/,
    "it can't be written. Make its folder writable, or point DATABASE_URL at one that is.",
  ],
  [/ENOSPC|SQLITE_FULL/, 'its disk is full. Free some space.'],
  [/NOTADB|CORRUPT/, 'it is damaged, or not a SQLite file. Point DATABASE_URL elsewhere, or restore a backup.'],
  [/EISDIR|ENOTDIR|EEXIST/, "it must be a file's path, such as data/pinwheel.db."],
];

/** Where a database is, without its password. */
export const placeOf = (url: string): string =>
  url.includes('://') ? url.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : resolve(url);

/** Opens a database, or refuses with one line that names it and the mend. */
export async function openDatabase(url: string, mode: 'write' | 'read', variable = 'DATABASE_URL'): Promise<Store> {
  try {
    return await Store.open(url, mode);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const code = String(Reflect.get(error, 'code'));
    const known = error instanceof Refusal ? error.message : MENDS.find(([codes]) => codes.test(code))?.[1];
    return refuse(
      'bad-database',
      `${variable} (${placeOf(url)}): ${known ?? `${error.message || code}. Check that it is right, and that the database is up.`}`,
    );
  }
}

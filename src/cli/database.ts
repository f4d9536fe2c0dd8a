import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal, refuse } from '../games/engines/refusal.ts';
import { type Connection, connect } from '../store/connection.ts';
import { Store } from '../store/store.ts';

type Mode = 'write' | 'read';

export const NOT_OWNER = 'its user may not make or change tables. Make that user the owner of the database.';
const NOT_A_FILE = "it must be a file's path, such as data/pinwheel.db.";
/** By the code of the system's, SQLite's or PostgreSQL's error. */
const MENDS: [RegExp, string][] = [
  [
    /EACCES|EPERM|EROFS|READONLY|CANTOPEN/,
    "it can't be written. Make it and its folder writable, or point DATABASE_URL elsewhere.",
  ],
  [/ENOSPC|SQLITE_FULL|^53100$/, 'its disk is full. Free some space.'],
  [/NOTADB|CORRUPT/, 'it is damaged, or not a SQLite file. Point DATABASE_URL elsewhere, or restore a backup.'],
  [/EISDIR|ENOTDIR|EEXIST/, NOT_A_FILE],
  [/^28...$/, 'PostgreSQL refused the login. Check the user and the password.'],
  [/^3D000$/, 'PostgreSQL has no such database. Make it with createdb.'],
  [/^42501$/, NOT_OWNER],
];

export const isUrl = (url: string): boolean => url.includes('://');

/** Where a database is, without its password. */
export const placeOf = (url: string): string =>
  isUrl(url)
    ? url
        .replace(/[?&]\w*password=.*/i, '')
        .replace(/\/\/.*@/, '//')
        .replace(/\?.*/, '')
    : resolve(url);

/** Opens a database, or refuses with one line that names it and the mend. */
export function openDatabase(url: string, mode: Mode, variable = 'DATABASE_URL'): Promise<Store> {
  return explained(url, () => Store.open(url, mode), variable);
}

/** Does `work` on a database as it stands, whatever its version. */
export function withDatabase<T>(url: string, mode: Mode, work: (connection: Connection) => Promise<T>): Promise<T> {
  return explained(url, async () => {
    const connection = await connect(url, mode);
    return work(connection).finally(() => connection.db.destroy());
  });
}

/** Turns any failure of `work` into one line about the database, unless it is already about a backup's file. */
export async function explained<T>(url: string, work: () => Promise<T>, variable = 'DATABASE_URL'): Promise<T> {
  try {
    if (!isUrl(url) && statSync(url, { throwIfNoEntry: false })?.isFile() === false) refuse('not-a-file', NOT_A_FILE);
    return await work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const code = String(Reflect.get(error, 'code'));
    if (code === 'bad-file' || code === 'bad-database') throw error;
    const known = error instanceof Refusal ? error.message : MENDS.find(([codes]) => codes.test(code))?.[1];
    return refuse(
      'bad-database',
      `${variable} (${placeOf(url)}): ${known ?? `${error.message || code}. Check that it is right, and that the database is up.`}`,
    );
  }
}

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure, fail } from '../common/failure.ts';
import { codeOf, isOutage, Setback } from '../store/outage.ts';
import { Store } from '../store/store.ts';

export const NOT_OWNER = 'its user may not make or change tables. Make that user the owner of the database.';
const DISK_IS_FULL = 'its disk is full. Free some space.';
const NOT_A_FILE = "it must be a file's path, such as data/pinwheel.db.";
/** What to do about an error, by its code and then its message. PgBouncer gives one code for everything. */
const SQLITE_FIXES: [RegExp, string][] = [
  [
    /^\w*(EACCES|EPERM|EROFS|READONLY|CANTOPEN)/,
    "it can't be written. Make it and its folder writable, or point DATABASE_URL elsewhere.",
  ],
  [/^(ENOSPC|SQLITE_FULL)/, DISK_IS_FULL],
  [/^\w*(NOTADB|CORRUPT)/, 'it is damaged, or not a SQLite file. Point DATABASE_URL elsewhere, or restore a backup.'],
  [/^(EISDIR|ENOTDIR|EEXIST)/, NOT_A_FILE],
];
const POSTGRES_FIXES: [RegExp, string][] = [
  [
    /^\w*(SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_SIGNATURE)/,
    "its TLS certificate is not from an authority that is trusted here. Add sslrootcert=PATH to the URL, with the path of your authority's or provider's CA file.",
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    'its TLS certificate is for another host name. Use that name in the URL, or check the authority alone with uselibpqcompat=true&sslmode=verify-ca and sslrootcert.',
  ],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)/,
    "its TLS certificate is out of date. Renew it, or correct this machine's clock.",
  ],
  [
    /^(ENOENT|EACCES|EISDIR) .*, (open|read)/,
    "the file that sslrootcert, sslcert or sslkey names can't be read. Check its path and its permissions.",
  ],
  [/does not support SSL/, 'PostgreSQL offers no TLS. Turn ssl on there, or take sslmode out of the URL.'],
  [
    /^28000 .*(no encryption|SSL off)|^08P01 SSL required/,
    'PostgreSQL lets this user in from here only with TLS, or not at all. Add sslmode=verify-full to the URL, or check pg_hba.conf.',
  ],
  [
    /^28...|^08P01 .*(authentication failed|no such user)|SASL: /,
    'PostgreSQL refused the login. Check the user and the password.',
  ],
  [
    /^3D000|^08P01 .*(no such database|database .* does not exist)/,
    'there is no such database. Make it with createdb, and list it in PgBouncer if you use that.',
  ],
  [/^08P01 .*statement pooling/, 'PgBouncer allows no transactions. Set its pool_mode to transaction.'],
  [/^08P01 unsupported startup parameter/, 'PgBouncer refuses a parameter in the URL, such as options. Take it out.'],
  [/^42501/, NOT_OWNER],
  [/^53100/, DISK_IS_FULL],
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

/** Does `work` on a database as it stands, whatever its version. */
export function withDatabase<T>(url: string, mode: 'write' | 'read', work: (store: Store) => Promise<T>): Promise<T> {
  return explained(url, async () => {
    const store = await Store.connect(url, mode);
    return work(store).finally(() => store.close());
  });
}

/** Turns any failure of `work` into one line about the database, unless it is already about a backup's file. */
export async function explained<T>(url: string, work: () => Promise<T>, variable = 'DATABASE_URL'): Promise<T> {
  try {
    if (!isUrl(url) && statSync(url, { throwIfNoEntry: false })?.isFile() === false) fail('not-a-file', NOT_A_FILE);
    return await work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const code = codeOf(error);
    if (code === 'bad-file' || code === 'bad-database' || error instanceof Setback) throw error;
    const fixes = isUrl(url) ? POSTGRES_FIXES : SQLITE_FIXES;
    const known =
      error instanceof Failure ? error.message : fixes.find(([sign]) => sign.test(`${code} ${error.message}`))?.[1];
    const message = `${variable} (${placeOf(url)}): ${known ?? `${error.message || code}. Check that it is right, and that the database is up.`}`;
    // A Unix socket's file is missing until PostgreSQL has started.
    const mayPass = isUrl(url) && !known && (isOutage(error) || code === 'ENOENT');
    throw mayPass ? new Setback('no-database', message) : new Failure('bad-database', message);
  }
}

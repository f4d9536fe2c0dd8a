import { randomUUID } from 'node:crypto';
import { open, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Failure } from '../common/failure.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder. Check the path.',
  ENOTDIR: 'There is no such folder. Check the path.',
  EISDIR: "This is a folder. Give a file's path.",
  EACCES: "Permission was denied. Check its and its folder's permissions.",
  EROFS: 'Its disk is read-only. Use another folder.',
  ENOSPC: 'Its disk is full. Free some space.',
};
/** The calls that only a file makes. A database's socket fails in others. */
const FILE_CALLS = /^(open|stat|fsync|rename)$/;

/** Throws `error`, as one line that names `file` if it is the file's fault. */
export function blame(file: string, error: unknown): never {
  if (error instanceof Failure && error.code === 'bad-backup')
    throw new Failure('bad-file', `${file}: ${error.message}`);
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
  const cause = CAUSES[String(error.code)] ?? (FILE_CALLS.test(String(error.syscall)) && `${error.message}.`);
  throw cause ? new Failure('bad-file', `${file}: ${cause}`) : error;
}

/** Writes a file that only its owner can read. Whatever happens, the name holds the old file or all of the new. */
export async function savePrivately(file: string, content: string | AsyncIterable<Buffer>): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const draft = `${target}.${randomUUID().slice(0, 8)}.tmp`;
  const halt = new AbortController();
  const stop = (): void => halt.abort();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  try {
    await writeFile(draft, content, { flag: 'wx', mode: 0o600, signal: halt.signal });
    await sync(draft, 'r+');
    await rename(draft, target);
    // Windows can't sync a folder.
    await sync(dirname(target), 'r').catch(() => {});
  } catch (error) {
    await rm(draft).catch(() => {});
    if (halt.signal.aborted) throw new Failure('bad-file', `${file}: Stopped before it was written.`);
    blame(file, error);
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

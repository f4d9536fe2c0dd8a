import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fail } from '../common/failure.ts';
import { Refusal } from '../common/refusal.ts';
import { hostLanguage } from '../locales/host.ts';

const t = hostLanguage();

const CAUSES: Record<string, string> = {
  ENOENT: t('cli.no-file'),
  EISDIR: t('cli.folder'),
  EACCES: t('cli.no-permission'),
};

/** Reads a person's file with `parse`. Any failure is a refusal that names the file. */
export async function readFile<T>(
  file: string,
  maxBytes: number,
  parse: (bytes: Buffer) => T | Promise<T>,
): Promise<T> {
  try {
    // Reading stops one byte past the limit, so a huge file or an endless pipe is refused at once.
    const source = file === '/dev/stdin' ? { fd: 0, autoClose: false } : {};
    const bytes = await buffer(createReadStream(file, { ...source, end: maxBytes }));
    if (bytes.length > maxBytes)
      fail('file-too-large', `${file}: ${t('cli.too-large', { megabytes: maxBytes / 2 ** 20 })}`);
    return await parse(bytes);
  } catch (error) {
    if (error instanceof Refusal) fail(error.code, `${file}: ${t(error)}`);
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    fail(
      'unreadable-file',
      `${file}: ${CAUSES[String(error.code)] ?? t('cli.unreadable', { cause: String(error.code) })}`,
    );
  }
}

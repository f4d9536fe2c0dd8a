import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fail } from '../common/failure.ts';
import { Refusal } from '../common/refusal.ts';
import { english } from '../locales/language.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read it.',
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
    if (bytes.length > maxBytes) fail('file-too-large', `${file}: It may be ${maxBytes / 2 ** 20} MB at most.`);
    return await parse(bytes);
  } catch (error) {
    if (error instanceof Refusal) fail(error.code, `${file}: ${english(error)}`);
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    fail('unreadable-file', `${file}: ${CAUSES[String(error.code)] ?? `It can't be read (${error.code}).`}`);
  }
}

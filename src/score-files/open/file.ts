// The first step of reading a score file or a league's. Its libraries are large, so only the file worker loads it.
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { refuse } from '../../common/refusal.ts';
import { checkFileSize } from '../limits.ts';
import { isWorkbook, type Sheet, sheetsOf } from './workbook.ts';

const detectEncodings = ['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];

export function decodeText(bytes: Buffer): string {
  const { encoding } = detect(bytes, { detectEncodings });
  // jschardet names no encoding for plain text that has a terminal's colours or a NUL in it.
  if (!encoding) return isUtf8(bytes) ? bytes.toString() : refuse('score-file.binary');
  // The byte order is left to iconv-lite, since jschardet gets it wrong on a table of digits.
  return iconv.decode(bytes, encoding.replace(/-[bl]e$/, ''));
}

/** A workbook's sheets, or any other file's text. A sheet's rows that match `comment` are left blank. */
export async function openFile(file: Uint8Array, comment?: RegExp): Promise<Sheet[] | string> {
  checkFileSize(file.length);
  const bytes = Buffer.from(file);
  return isWorkbook(bytes) ? sheetsOf(bytes, comment) : decodeText(bytes);
}

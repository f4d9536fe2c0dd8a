import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { checkFileSize } from '../limits.ts';
import { linesOf } from './text.ts';
import { type Tree, treeOf } from './tree.ts';
import { type Sheet, sheetsOf } from './workbook.ts';

const detectEncodings = ['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];
/** A zip, or the container of old and of locked workbooks. */
const WORKBOOK = /^(?:504b0304|d0cf11e0)/;

/** Told only "UTF-16", iconv-lite works out the byte order, which jschardet gets wrong on a table of digits. */
export const decodeText = (bytes: Buffer): string =>
  iconv.decode(bytes, detect(bytes, { detectEncodings }).encoding?.replace(/-[bl]e$/, '') ?? 'UTF-8');

/** What a file holds, whatever its name. A text is one sheet. Nothing in this folder knows of bowling's rules. */
export async function openFile(file: Uint8Array): Promise<{ sheets: Sheet[] } | { tree: Tree }> {
  checkFileSize(file.length);
  const bytes = Buffer.from(file);
  if (WORKBOOK.test(bytes.toString('hex', 0, 4))) return { sheets: await sheetsOf(bytes) };
  const text = decodeText(bytes);
  const tree = treeOf(text);
  return tree ? { tree } : { sheets: [{ name: '', lines: linesOf(text) }] };
}

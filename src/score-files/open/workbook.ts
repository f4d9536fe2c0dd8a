import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { Refusal, refuse } from '../../common/refusal.ts';
import { linesOf } from './text.ts';

/** Lines that `cellsOf` splits into cells. A workbook's are separated by tabs, as when they are copied. */
export type Sheet = { name: string; lines: string[] };

const MAX_UNPACKED_BYTES = 12 * 2 ** 20;
const MAX_CELLS = 2_000_000;
/** An empty row takes as much memory as this many cells. */
const LEAST_WIDTH = 20;

/** A zip, or the container of old and of locked workbooks. */
export const isWorkbook = (bytes: Buffer): boolean => /^(?:504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4));

/** The workbook's XML. fflate stops at the size that an entry declares, so a false size gains nothing. */
function unpacked(bytes: Buffer): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      return total <= MAX_UNPACKED_BYTES || refuse('score-file.workbook-too-large');
    },
  });
}

/** The library fills in every cell up to the furthest, so one cell in a far corner would cost gigabytes. */
function cellsSpanned(xml: Uint8Array): number {
  const text = strFromU8(xml, true);
  let [width, height] = [LEAST_WIDTH, text.split(/<(?:\w+:)?row\b/, MAX_CELLS / 10).length - 1];
  for (const [, column = '', row] of text.matchAll(/\sr\s*=\s*["']([^\d"']*)([^"']*)/g)) {
    const index = [...column].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    width = Math.max(width, index);
    height = Math.max(height, Number(row) || 0);
  }
  return width * height;
}

function cellText(cell: unknown): string {
  const text = cell instanceof Date ? (cell.toJSON() ?? '').slice(0, 10) : String(cell ?? '').replace(/\s/g, ' ');
  return text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Every sheet of an .xlsx workbook that holds anything. */
export async function sheetsOf(bytes: Buffer, comment?: RegExp): Promise<Sheet[]> {
  try {
    const parts = unpacked(bytes);
    const cells = Object.values(parts).reduce((sum, xml) => sum + cellsSpanned(xml), 0);
    if (cells > MAX_CELLS) refuse('score-file.workbook-too-large');
    // Packed again, so that the library reads only what was measured.
    const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
    let length = 0;
    const lineOf = (row: unknown[]): string => {
      // Any number of cells may share one long text.
      for (const cell of row) length += typeof cell === 'string' ? cell.length : 0;
      return length > MAX_UNPACKED_BYTES ? refuse('score-file.workbook-too-large') : row.map(cellText).join('\t');
    };
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, lines: linesOf(data.map(lineOf).join('\n'), comment) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse('score-file.bad-workbook');
  }
}

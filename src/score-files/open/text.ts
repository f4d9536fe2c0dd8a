import { refuse } from '../../common/refusal.ts';

const MAX_LINES = 200_000;
const MAX_LINE_LENGTH = 10_000;
const MARKUP = /<(?:!doctype html|html|head|body|table|tr|td|\?xml)[\s>]/i;
const COMMENT = /^\s*(?:#(?![,;\t]| *\|)|\/\/|```|~~~)/;
const RULE = /^(?=[\s\p{Pd}=_+|:*~\u2500-\u257f]+$).*(?:\p{Pd}{3}|[=_+*~\u2500\u2550])/u;
const GUTTER_GAME = '-'.repeat(20);
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours begin with one
const NOISE = /\x1b\[[\d;]{0,20}m|[\0\x1a\ufeff\u200b\u200e\u200f]/g;

function checkIsText(text: string): void {
  const shown = text.slice(0, 4096).replace(NOISE, (noise) => (noise === '\0' ? noise : ''));
  const controls = shown.match(/(?![\t\n\r\f])[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0;
  if (/^(?:%PDF|GIF8|.PNG|PK\p{Cc})/u.test(shown) || controls > 2 + shown.length / 25) refuse('score-file.binary');
  if (MARKUP.test(text)) refuse('score-file.web-page');
}

/** The lines of a text, with comments and ruled lines left blank so that the rest keep their numbers. */
export function linesOf(text: string, comment = COMMENT): string[] {
  checkIsText(text);
  const marksAlone = !/[^\s\dXF/-]/i.test(text);
  const isRule = (line: string): boolean => RULE.test(line) && !(marksAlone && line.trim() === GUTTER_GAME);
  const lines = text
    .replace(NOISE, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
    .split(/\r\n?|[\n\f\u0085\u2028\u2029]/);
  if (lines.length > MAX_LINES) refuse('score-file.too-many-rows', { most: MAX_LINES });
  return lines.map((line, index) => {
    if (line.length > MAX_LINE_LENGTH) refuse('score-file.long-line', { at: index + 1, most: MAX_LINE_LENGTH });
    return comment.test(line) || isRule(line) ? '' : line;
  });
}

/** A row of a table, and the line that it starts on. */
export type Cells = { at: number; cells: string[] };

const DELIMITERS = [',', ';', '\t', '|', '│'];

/** The delimiter that a line has most of. */
export const delimiterOf = (line: string): string =>
  DELIMITERS.reduce((best, other) => (line.split(other).length > line.split(best).length ? other : best));

/** A quick look at one line's cells, to tell whether it is a header. */
export const roughCells = (line: string): string[] =>
  line.split(delimiterOf(line)).map((cell) => cell.replaceAll('"', '').trim());

/** The rows from the line at index `from` on. CSV libraries were slow or wrong on ragged files. */
export function cellsOf(lines: readonly string[], delimiter: string, from: number): Cells[] {
  // Delimiters and line ends count for nothing between quotes, but drawn boxes quote nothing.
  const quoted = '|│'.includes(delimiter) ? '' : '(?: *(?:"[^"]*")+)?';
  const pattern = new RegExp(`(${quoted}[^${delimiter}\\n]*)(.)`, 'gs');
  const rows: Cells[] = [];
  let [at, cells]: [number, string[]] = [from + 1, []];
  for (const [, cell = '', end] of `${lines.slice(from).join('\n')}\n`.matchAll(pattern)) {
    if (quoted && /^ *"[^"]*$/.test(cell)) refuse('score-file.bad-quotes', { at });
    cells.push(cell.trim().replace(/^"(.*)"$/s, (all, text) => (quoted ? text.replaceAll('""', '"').trim() : all)));
    if (end !== '\n') continue;
    if (cells.join()) rows.push({ at, cells });
    [at, cells] = [at + cells.join().split('\n').length, []];
  }
  return rows;
}

/** A cell without the apostrophe that keeps a spreadsheet from running it as a formula. */
export const unguarded = (cell: string): string => cell.replace(/^'(?=\s*['=+\-@＝＋－＠])/, '');

import { CsvError, parse } from 'csv-parse/sync';
import { refuse } from '../../engines/refusal.ts';

export interface Row {
  line: number;
  cells: string[];
}

export const DELIMITERS = [',', ';', '\t', '|', '│'];

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const DATES = [
  String.raw`\d{4}([-/.])\d\d?\1\d\d?(?:T[\d:.]{5,12}Z?)?`,
  String.raw`\d\d?([-/.])\d\d?\2(?:\d{4}|[1-9]\d)`,
  String.raw`\d\d?[ -]${MONTH}[ -]\d{4}`,
  String.raw`${MONTH} \d\d?,? \d{4}`,
];
export const DATE = new RegExp(String.raw`(?<![\w/-])(?:${DATES.join('|')})(?![\w/-])`, 'i');

const COMMENT = /^\s*(?:#(?![,;\t]| *\|)|\/\/|```|~~~)/;
const RULE = /^[\s\p{Pd}=_+|:*~\u2500-\u257f]+$/u;
const GUTTER_GAME = '-'.repeat(20);
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours begin with one
const NOISE = /\x1b\[[\d;]{0,20}m|[\0\x1a\ufeff\u200b\u200e\u200f]/g;

function isBinary(text: string): boolean {
  const start = text.slice(0, 4096).replace(NOISE, (noise) => (noise === '\0' ? noise : ''));
  const controls = start.match(/(?![\t\n\r\f])[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0;
  return /^(?:%PDF|GIF8|.PNG|PK\p{Cc})/u.test(start) || controls > 2 + start.length / 25;
}

/** The lines of a text, with comments and ruled lines left blank so that the rest keep their numbers. */
export function linesOf(text: string): string[] {
  if (isBinary(text)) refuse('binary-file', 'This is a binary file, not text. Save the scores as CSV or plain text.');
  const marksAlone = !/[^\s\dXF/-]/i.test(text);
  const isRule = (line: string): boolean =>
    RULE.test(line) && /[\p{Pd}]{3}|[=_+*~\u2500\u2550]/u.test(line) && !(marksAlone && line.trim() === GUTTER_GAME);
  return text
    .replace(NOISE, '')
    .replace(/\p{Zs}/gu, ' ')
    .split(/\r\n|[\n\r\f\u0085\u2028\u2029]/)
    .map((line) => (COMMENT.test(line) || isRule(line) ? '' : line));
}

export const withoutComment = (text: string): string => text.split(/\s(?:#(?!\d)|\/\/)/, 1)[0] ?? '';

/** A quick look at a line's cells, good enough to tell which delimiter a file uses. */
export const roughCells = (line: string, delimiter: string): string[] =>
  line.split(delimiter, 300).map((cell) => cell.replaceAll('"', '').trim());

/** The rows that hold anything, from the line at index `from` on. */
export function rowsOf(lines: readonly string[], delimiter: string, from = 0): Row[] {
  const text = lines.slice(from).join('\n');
  // Drawn boxes quote nothing, and splitting is many times quicker than parsing.
  const records =
    text.includes('"') && !'|│'.includes(delimiter)
      ? parsed(text, delimiter)
      : text.split('\n').map((row) => row.split(delimiter));
  let next = from + 1;
  return records.flatMap((record) => {
    const line = next;
    next += record.join('').split('\n').length;
    const cells = record.map((cell) => cell.trim());
    return cells.some(Boolean) ? { line, cells } : [];
  });
}

/** The parser builds a costly error for each ragged row, so the text goes in as one record with its row ends marked. */
function parsed(text: string, delimiter: string): string[][] {
  const rowEnd = `${delimiter}\0${delimiter}`;
  const records: string[][] = [[]];
  try {
    const [cells = []] = parse(text.replaceAll('\n', rowEnd), {
      delimiter,
      ltrim: delimiter !== '\t',
      relax_quotes: true,
    });
    for (const cell of cells) {
      if (cell === '\0') records.push([]);
      else records.at(-1)?.push(cell.replaceAll(rowEnd, '\n'));
    }
    return records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse('bad-quotes', 'A quotation mark in this table is never closed, or has text after it.');
  }
}

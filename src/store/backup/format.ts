// A backup is gzipped lines of JSON: a header, then each table's heading and its rows, then a hash of all those lines.
import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { fail } from '../../common/failure.ts';
import { SCHEMA_VERSION } from '../migrate.ts';
import { type Cell, type Column, type SqlTable, tablesAt } from './tables.ts';

const FORMAT = 1;
const MAX_LINE_LENGTH = 64 * 2 ** 20;
export const PAGE_ROWS = 500;

/** Some of a table's rows. Every table has at least one page, which may be empty. */
export interface Page {
  table: SqlTable;
  rows: Cell[][];
}

export interface Backup {
  schema: number;
  pages: AsyncIterable<Page>;
}

const Header = z.object({ pinwheel: z.literal('backup'), format: z.int().min(1), schema: z.int().min(1) });
const headingOf = ({ name, columns }: SqlTable): string =>
  JSON.stringify({ table: name, columns: columns.map((column) => column.name) });
const trailerOf = (sha256: string): string => JSON.stringify({ sha256 });

export function formatBackup(backup: Backup): AsyncIterable<Buffer> {
  // A failure reaches whoever reads the last stream.
  return pipeline(Readable.from(textOf(backup), { highWaterMark: 1 }), createGzip(), () => {});
}

async function* textOf({ schema, pages }: Backup): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const hashed = (lines: string[]): string => {
    const text = lines.map((line) => `${line}\n`).join('');
    hash.update(text);
    return text;
  };
  yield hashed([JSON.stringify({ pinwheel: 'backup', format: FORMAT, schema })]);
  let current: SqlTable | undefined;
  for await (const { table, rows } of pages) {
    if (table !== current) yield hashed([headingOf(table)]);
    current = table;
    yield hashed(rows.map((row) => JSON.stringify(row)));
  }
  yield `${trailerOf(hash.digest('hex'))}\n`;
}

/** Whether these bytes start as a backup does, of any release. */
export async function isBackup(bytes: AsyncIterable<Uint8Array>): Promise<boolean> {
  for await (const line of linesOf(bytes)) return Header.safeParse(jsonOf(line)).success;
  return false;
}

/** Reads the header at once. The pages refuse at the first flaw, which may be after the last of them. */
export async function parseBackup(bytes: AsyncIterable<Uint8Array>): Promise<Backup> {
  const lines = linesOf(bytes);
  const { value: first = '' } = await lines.next();
  const header = Header.safeParse(jsonOf(first)).data;
  if (!header) fail('bad-backup', 'It is not a backup, or is cut off. Give a file just as pinwheel backup wrote it.');
  if (header.format > FORMAT || header.schema > SCHEMA_VERSION)
    fail('bad-backup', 'It was made by a newer release of Pinwheel. Upgrade Pinwheel first.');
  return { schema: header.schema, pages: pagesOf(first, lines, await tablesAt(header.schema)) };
}

async function* pagesOf(header: string, lines: AsyncGenerator<string>, tables: SqlTable[]): AsyncGenerator<Page> {
  const hash = createHash('sha256');
  let line = header;
  const advance = async (): Promise<string> => {
    hash.update(`${line}\n`);
    line = (await lines.next()).value ?? damaged();
    return line;
  };
  await advance();
  for (const table of tables) {
    if (line !== headingOf(table)) damaged();
    const rows: Cell[][] = [];
    while ((await advance()).startsWith('[')) {
      if (rows.push(rowOf(jsonOf(line), table)) === PAGE_ROWS) yield { table, rows: rows.splice(0) };
    }
    yield { table, rows };
  }
  if (line !== trailerOf(hash.digest('hex')) || !(await lines.next()).done) damaged();
}

const fits = (cell: unknown, { isText, isNullable }: Column): boolean =>
  cell === null ? isNullable : isText ? typeof cell === 'string' : Number.isSafeInteger(cell);

function rowOf(row: unknown, { columns }: SqlTable): Cell[] {
  const isRow = Array.isArray(row) && row.length === columns.length;
  return isRow && columns.every((column, index) => fits(row[index], column)) ? row : damaged();
}

/** Damaged bytes end in an empty line. No backup has one, so the reader refuses it. */
async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let begun = '';
  try {
    for await (const text of pipeline(bytes, createGunzip(), () => {}).setEncoding('utf8')) {
      const lines: string[] = text.split('\n');
      lines[0] = begun + lines[0];
      begun = lines.pop() ?? '';
      yield* lines;
      if (begun.length > MAX_LINE_LENGTH) break;
    }
    if (begun) yield '';
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && String(error.code).startsWith('Z_'))) throw error;
    yield '';
  }
}

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function damaged(): never {
  return fail('bad-backup', 'It is cut off or altered, so nothing was restored. Copy it again, or use another.');
}

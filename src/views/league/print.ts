// The whole sheet as plain text, for a terminal or a printer.

import type { Sheet } from '../../games/league/sheet.ts';
import type { Language } from '../../locales/language.ts';
import type { SheetPage, SheetRow } from '../../pictures/sheet-page.ts';
import { type Table, tablesOf } from './tables.ts';
import { rulesLine, weekLine } from './words.ts';

/** Rows that have the same number of cells share their columns. */
function linesOf({ title, head, blocks }: Table): string[] {
  const rows = [...(head ? [head] : []), ...blocks.flat()];
  const widthOf = ({ cells }: SheetRow, column: number): number =>
    Math.max(...rows.map((row) => (row.cells.length === cells.length ? (row.cells[column]?.text.length ?? 0) : 0)));
  const lines = rows.map((row) =>
    row.cells.map(({ text, align }, at) => text[align === 'left' ? 'padEnd' : 'padStart'](widthOf(row, at))).join('  '),
  );
  return ['', title, '-'.repeat(Math.max(...lines.map((line) => line.length))), ...lines.map((line) => line.trimEnd())];
}

/** One of the sheet's pictures, for a terminal, which can't show it. */
export function printedPage({ rows }: SheetPage): string[] {
  const tables: Table[] = [];
  for (const row of rows) {
    if (row.kind === 'title') tables.push({ title: row.cells[0]?.text ?? '', blocks: [] });
    else if (row.kind !== 'gap') tables.at(-1)?.blocks.push([row]);
  }
  return tables.flatMap(linesOf);
}

export const printedSheet = (t: Language, sheet: Sheet): string =>
  [weekLine(t, sheet), rulesLine(t, sheet.rules), ...tablesOf(t, sheet).flatMap(linesOf)].join('\n');

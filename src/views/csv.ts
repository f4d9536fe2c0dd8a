// A leading apostrophe makes a spreadsheet take a cell as text. One that was there already is doubled, so it reads back.
const FORMULA = /^\s*['=+\-@＝＋－＠]|^[\t\r]/;

function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A CSV file in which no text starts a formula. Excel needs the byte-order mark to read it as UTF-8. */
export function toCsv(rows: (string | number)[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
}

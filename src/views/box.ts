import { nameTags, UNALIGNED } from './names.ts';

/** A code block any wider than this wraps on a phone. */
export const COLUMNS = 27;
const INSIDE = COLUMNS - '|  |'.length;
const RULE = `+${'-'.repeat(COLUMNS - 2)}+`;
const FEWEST_NAME_COLUMNS = 7;

/** A line of text, or a label on the left and a figure on the right. */
export type Row = string | readonly [label: string, figure: string];

export const codeBlock = (rows: string[]): string => `\`\`\`\n${rows.join('\n')}\n\`\`\``;

/** Sections of rows, ruled off from each other. Whatever is too long wraps inside the box. */
export function box(...sections: Row[][]): string {
  const drawn = sections.filter((rows) => rows.length > 0).map((rows) => `${rows.map(fitted).join('\n')}\n${RULE}`);
  return codeBlock([RULE, ...drawn]);
}

/** A ranking, best first. Equal figures share a place. */
export function ranking(entries: { name: string; figure: number }[], format: (figure: number) => string): string {
  const longest = Math.max(...entries.map(({ figure }) => format(figure).length));
  const { tags, legend } = nameTags(
    entries.map(({ name }) => name),
    Math.max(INSIDE - '10  '.length - longest, FEWEST_NAME_COLUMNS),
  );
  const place = (figure: number): string =>
    String(entries.findIndex((entry) => entry.figure === figure) + 1).padStart(2);
  return `${box(entries.map(({ figure }, i) => [`${place(figure)} ${tags[i]}`, format(figure)]))}${legend}`;
}

function fitted(row: Row): string {
  const [label = '', figure = ''] = (typeof row === 'string' ? [row] : row).map((text) => text.replace(UNALIGNED, '?'));
  const wrapped = wrap(label);
  const last = wrapped.pop() ?? '';
  const ending =
    figure && last.length + figure.length >= INSIDE
      ? [last, ...wrap(figure).map((part) => part.padStart(INSIDE))]
      : [last + figure.padStart(INSIDE - last.length)];
  return [...wrapped, ...ending].map((line) => `| ${line.padEnd(INSIDE)} |`).join('\n');
}

function wrap(text: string): string[] {
  if (text.length <= INSIDE) return [text];
  const space = text.lastIndexOf(' ', INSIDE);
  const cut = text.slice(0, Math.max(space, 0)).trim() ? space : INSIDE;
  return [text.slice(0, cut), ...wrap(text.slice(cut).trimStart())];
}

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

/** One line of a ranking, with its figure as it is shown. */
export interface Placing {
  place: number;
  name: string;
  figure: string;
}

/** Places, names and figures in columns. Names give way to the figures. */
export function placingsBox(placings: Placing[], heading?: Row): string {
  const placeColumns = Math.max(2, ...placings.map(({ place }) => String(place).length));
  const figureColumns = Math.max(...placings.map(({ figure }) => figure.length));
  const { tags, legend } = nameTags(
    placings.map(({ name }) => name),
    Math.max(INSIDE - placeColumns - figureColumns - 2, FEWEST_NAME_COLUMNS),
  );
  const rows = placings.map(
    ({ place, figure }, i): Row => [`${String(place).padStart(placeColumns)} ${tags[i]}`, figure],
  );
  return `${box(heading ? [heading] : [], rows)}${legend}`;
}

/** French has a narrow space in its numbers, and an apostrophe that a box can show only straight. */
const LOOKALIKES: Record<string, string> = { '\u202f': '\u00a0', '’': "'" };
const aligned = (text: string): string => text.replace(UNALIGNED, (character) => LOOKALIKES[character] ?? '?');

function fitted(row: Row): string {
  const [label = '', figure = ''] = (typeof row === 'string' ? [row] : row).map((text) => aligned(text));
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

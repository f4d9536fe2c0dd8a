import { plain } from './message.ts';

/** A code block any wider than this wraps on a phone. */
const COLUMNS = 30;
const INSIDE = COLUMNS - '|  |'.length;
const RULE = `+${'-'.repeat(COLUMNS - 2)}+`;
const NAME_COLUMNS = 14;
/** What is not one column wide in every monospace font, or would end the block or look like its edge. */
const UNALIGNED = /[^ -~\u00a0¡¿À-ƿǄ-ɏΆ-ώЀ-ҁҊ-ӿẠ-ỹ]|[`|]/gu;

/** A line of text, or a label on the left and a figure on the right. */
export type Row = string | readonly [label: string, figure: string];

export const codeBlock = (rows: string[]): string => `\`\`\`\n${rows.join('\n')}\n\`\`\``;

/** Sections of rows, ruled off from each other. Whatever is too long wraps inside the box. */
export function box(...sections: Row[][]): string {
  const drawn = sections.filter((rows) => rows.length > 0).map((rows) => `${rows.map(fitted).join('\n')}\n${RULE}`);
  return codeBlock([RULE, ...drawn]);
}

/**
 * What to call each person inside a box. A name that can't be aligned there, or told apart once it is cut short, gets
 * a number instead, and stands in the `legend` outside.
 */
export function nameTags(names: string[], columns = NAME_COLUMNS): { tags: string[]; legend: string } {
  const short = names.map((name) => (name.length > columns ? `${name.slice(0, columns - 1).trimEnd()}.` : name));
  const isClear = (name: string, i: number): boolean =>
    name.search(UNALIGNED) < 0 &&
    /^(?!#\d)./.test(name) &&
    names.every((other, j) => other === name || short[j] !== short[i]);
  const outside = names.map((name, i) => (isClear(name, i) ? '' : `\\#${i + 1} ${plain(name)}`));
  return { tags: short.map((tag, i) => (outside[i] ? `#${i + 1}` : tag)), legend: outside.filter(Boolean).join('\n') };
}

/** A ranking, best first. Equal figures share a place. */
export function ranking(entries: { name: string; figure: number }[], format: (figure: number) => string): string {
  const { tags, legend } = nameTags(
    entries.map(({ name }) => name),
    11,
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

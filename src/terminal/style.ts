import { styleText } from 'node:util';
import stringWidth from 'string-width';

export type Style = Parameters<typeof styleText>[0];

const { stdout, env } = process;

/** Plain text for a pipe, a dumb terminal or NO_COLOR. */
export const styled = (style: Style, text: string): string =>
  stdout.isTTY && !env.NO_COLOR && stdout.hasColors() ? styleText(style, text) : text;

/** Packs `words` into lines that fit beside a margin. A pipe has no edge, so it gets one line. */
export function wrapped(words: string[], margin: number): string[] {
  const width = (stdout.columns || Number.POSITIVE_INFINITY) - margin;
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && (!stdout.columns || stringWidth(longer) <= width)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

import { styleText } from 'node:util';
import wrapAnsi from 'wrap-ansi';

export type Style = Parameters<typeof styleText>[0];

const NO_BREAK = '\u00a0';
const { stdout, env } = process;

/** Plain text for a pipe, a dumb terminal or NO_COLOR. */
export const styled = (style: Style, text: string): string =>
  stdout.isTTY && !env.NO_COLOR && stdout.hasColors() ? styleText(style, text) : text;

/** A line of text as lines that fit beside a margin. A pipe has no edge, so it gets one line. */
export const wrapped = (text: string, margin: number): string[] =>
  wrapAnsi(text, (stdout.columns || Number.POSITIVE_INFINITY) - margin, { trim: false })
    .split('\n')
    .map((line, index) => (index > 0 ? line.trim() : line.trimEnd()));

/** Like `wrapped`, but no line ends inside an item. */
export const packed = (items: string[], margin: number): string[] =>
  wrapped(items.map((item) => item.replaceAll(' ', NO_BREAK)).join(' '), margin).map((line) =>
    line.replaceAll(NO_BREAK, ' '),
  );

// Control characters, direction overrides and half characters. The joiner that emoji need is kept.
const UNPRINTABLE = /(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu;

/** Typed text as one printable line of at most `limit` characters. */
export function oneLine(text: string, limit: number): string {
  const characters = [
    ...text
      .replace(/\s+/g, ' ')
      .replace(UNPRINTABLE, '')
      .normalize()
      .trim()
      .slice(0, 2 * limit + 1),
  ];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : characters.join('');
}

export const cleanName = (name: string): string => oneLine(name, 32);

/** What someone typed, short enough to repeat back to them. */
export const quoted = (text: string): string => `"${oneLine(text, 40)}"`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** "a, b or c" */
export function listed(items: readonly (string | number)[], word: 'and' | 'or' = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('');
}

const DIGIT = /\p{Nd}/u;

/** Unicode lays each script's digits out from 0 to 9, so a digit's value is its place in its run. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Typed text with any keyboard's digits and punctuation as ASCII. NFKC alone would read 2² as 22. */
export const plainDigits = (typed: string): string =>
  typed
    .replace(/(?![0-9])\p{Nd}/gu, valueOfDigit)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[、､،٬]/g, ',')
    .replace(/[。｡٫]/g, '.')
    .replace(/٪/g, '%');

/** "3 hours 20 minutes", rounded up so that waiting that long is always enough. */
export function duration(ms: number): string {
  if (ms < 60_000) return counted(Math.ceil(ms / 1000), 'second');
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return counted(minutes, 'minute');
  if (minutes > 48 * 60) return counted(Math.ceil(minutes / (24 * 60)), 'day');
  return `${counted(Math.floor(minutes / 60), 'hour')}${minutes % 60 ? ` ${counted(minutes % 60, 'minute')}` : ''}`;
}

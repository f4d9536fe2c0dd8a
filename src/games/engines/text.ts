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

/** The text of a file as editors and spreadsheets save it: UTF-8, UTF-16 with or without its mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some Node releases read Windows-1252 as Latin-1, losing its dashes and quotes, unless they are streaming.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** "3 hours 20 minutes", rounded up so that waiting that long is always enough. */
export function duration(ms: number): string {
  if (ms < 60_000) return counted(Math.ceil(ms / 1000), 'second');
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return counted(minutes, 'minute');
  if (minutes > 48 * 60) return counted(Math.ceil(minutes / (24 * 60)), 'day');
  return `${counted(Math.floor(minutes / 60), 'hour')}${minutes % 60 ? ` ${counted(minutes % 60, 'minute')}` : ''}`;
}

import { DAY_MS, HOUR_MS, MINUTE_MS } from '../common/time.ts';
import type { Language } from '../locales/language.ts';
import type { Directory } from './names.ts';
import { type Style, styled, wrapped } from './style.ts';

/** What Discord's client knows when it shows a mention or a time. */
export interface Reader extends Directory {
  t: Language;
  now(): number;
}

const MARGIN = 2;
const UNITS = [
  ['day', DAY_MS],
  ['hour', HOUR_MS],
  ['minute', MINUTE_MS],
] as const;
const MARKS: Record<string, Style> = {
  '**': 'bold',
  __: 'underline',
  '~~': 'strikethrough',
  '||': 'dim',
  '*': 'italic',
  _: 'italic',
};
const INLINE = new RegExp(
  [
    /\\(?<escaped>[^\w\s]|_)/,
    /`(?<code>[^`]+)`/,
    /(?<mark>\*\*|__|~~|\|\||\*|\b_)(?<marked>(?!\s)(?:\\.|[^\\])+?)\k<mark>/,
    /<@!?(?<person>\d+)>/,
    /<#(?<channel>\d+)>/,
    /<t:(?<seconds>\d+)(?::(?<format>\w))?>/,
    /\[(?<label>[^\]]+)\]\(<?(?<url>https?:[^)>]+)>?\)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Discord's Markdown as lines for a terminal. Code blocks are kept as they are. */
export function linesOf(markdown: string, reader: Reader): string[] {
  return markdown.split(/\n?```(?:\w*\n)?(.*?)\n?```\n?/s).flatMap((part, index) => {
    if (index % 2 === 1) return part.split('\n');
    return part ? part.split('\n').flatMap((line) => wrapped(block(line, reader), MARGIN)) : [];
  });
}

function block(line: string, reader: Reader): string {
  const [, mark, text = line] = line.match(/^(-#|#{1,3}|[-*>]) (.*)/) ?? [];
  const shown = inline(text, reader);
  if (!mark) return shown;
  if (mark === '-#') return styled('dim', shown);
  return mark.startsWith('#') ? styled('bold', shown) : `${mark === '>' ? '│' : '•'} ${shown}`;
}

function inline(text: string, reader: Reader): string {
  return text.replace(INLINE, (...match) => {
    const { escaped, code, mark, marked, person, channel, seconds, format, label, url } = match.at(-1);
    if (escaped) return escaped;
    if (code) return styled('cyan', code);
    if (mark) return styled(MARKS[mark] ?? 'bold', inline(marked, reader));
    if (person) return styled('magenta', reader.people.mention(person, reader.t('terminal.someone')));
    if (channel) return styled('magenta', reader.channels.mention(channel, reader.t('terminal.elsewhere')));
    return label ? `${inline(label, reader)} (${url})` : timeOf(seconds * 1000, format, reader);
  });
}

function timeOf(ms: number, format: string | undefined, { t, now }: Reader): string {
  if (format !== 'R') return new Date(ms).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'short' });
  // A countdown is rounded up to the second, and so must now be, or 30 seconds would read as 31.
  const leftMs = ms - Math.ceil(now() / 1000) * 1000;
  if (leftMs <= 0 && leftMs >= -1000) return t('terminal.just-now');
  const [unit, unitMs] = UNITS.find(([, length]) => Math.abs(leftMs) >= length) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat(t.locale).format(Math.round(leftMs / unitMs), unit);
}

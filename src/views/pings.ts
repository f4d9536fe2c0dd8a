import type { Language } from '../locales/language.ts';
import type { Ping } from '../sessions/pings.ts';
import { lines, type Message } from './message.ts';

/** `link` leads to the board, which may have scrolled away. */
export function pingMessage(t: Language, { personId, move, leftMs }: Ping, link?: string): Message {
  const call = t(`ping.${move}`, { mention: `<@${personId}>`, seconds: Math.round(leftMs / 1000) });
  return {
    content: lines(link ? `${call} ${link}` : call, `-# ${t('ping.how-to-stop')}`),
    allowed_mentions: { users: [personId] },
  };
}

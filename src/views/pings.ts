import type { Language } from '../locales/language.ts';
import type { Ping } from '../sessions/pings.ts';
import { button, row } from './controls.ts';
import { card, lines, type Message, privately } from './message.ts';

/** `link` leads to the board, which may have scrolled away. */
export function pingMessage(t: Language, { personId, move, leftMs }: Ping, link?: string): Message {
  const call = t(`ping.${move}`, { mention: `<@${personId}>`, seconds: Math.round(leftMs / 1000) });
  return {
    content: lines(link ? `${call} ${link}` : call, `-# ${t('ping.how-to-stop')}`),
    allowed_mentions: { users: [personId] },
  };
}

export const preferencesCard = (t: Language, pings: boolean): Message =>
  privately({
    embeds: [card(t('preferences.title'), t(pings ? 'preferences.pings-on' : 'preferences.pings-off'))],
    components: [
      row(
        pings
          ? button(t('preferences.button.pings-off'), 'preferences:pings:off')
          : button(t('preferences.button.pings-on'), 'preferences:pings:on'),
      ),
    ],
  });

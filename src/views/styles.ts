// The widget's styles that badges unlock.
import { type Phrase, phrase } from '../common/phrase.ts';
import type { Badge } from '../games/engines/badge.ts';
import type { Language } from '../locales/language.ts';
import { button, row } from './controls.ts';
import { card, lines, type Message, privately } from './message.ts';

/** The style that a badge unlocks, and how to earn it. */
export const wayTo = ({ id, unlocks }: Badge): Record<'style' | 'badge' | 'how', Phrase> => ({
  style: phrase('widget.style', { style: unlocks ?? '' }),
  badge: phrase(`badge.${id}`),
  how: phrase(`badge.${id}.how`),
});

/** Each style that one of these badges unlocks. */
export function stylesCard(t: Language, badges: Badge[], held: Badge[]): Message {
  const lineOf = (badge: Badge): string =>
    held.includes(badge)
      ? t('widget.styles.unlocked', { ...wayTo(badge), emoji: badge.emoji })
      : t('widget.styles.locked', wayTo(badge));
  const description = lines(t('widget.styles.about'), ...badges.filter(({ unlocks }) => unlocks).map(lineOf));
  return privately({
    embeds: [card(t('widget.styles.title'), description)],
    components: [row(button(t('widget.button.back'), 'widget:still', 'main'))],
  });
}

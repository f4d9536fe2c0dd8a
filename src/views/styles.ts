// The widget's styles that badges unlock.

import { type Phrase, phrase } from '../common/phrase.ts';
import type { Badge } from '../games/engines/badge.ts';
import { EARNED_COLORS, EARNED_SHAPES, type EarnedStyle, type Token } from '../games/engines/token.ts';
import type { Language } from '../locales/language.ts';
import { button, row } from './controls.ts';
import { card, lines, type Message, privately } from './message.ts';

/** The style that a badge unlocks, and how to earn it. */
export const wayTo = ({ id, unlocks }: Badge): Record<'style' | 'badge' | 'how', Phrase> => ({
  style: phrase('widget.style', { style: unlocks ?? '' }),
  badge: phrase(`badge.${id}`),
  how: phrase(`badge.${id}.how`),
});

const wearing = (token: Token, style?: EarnedStyle): Token => ({
  ...token,
  shape: EARNED_SHAPES.find((shape) => shape === style) ?? token.shape,
  color: EARNED_COLORS.find((color) => color === style) ?? token.color,
});

/** Each style that one of these badges unlocks, drawn on the person's own token. */
export function stylesCard(t: Language, token: Token, badges: Badge[], held: Badge[]): Message {
  const keys = badges.filter(({ unlocks }) => unlocks);
  const lineOf = (badge: Badge): string =>
    held.includes(badge)
      ? t('widget.styles.unlocked', { ...wayTo(badge), emoji: badge.emoji })
      : t('widget.styles.locked', wayTo(badge));
  return privately({
    embeds: [card(t('widget.styles.title'), lines(t('widget.styles.about'), ...keys.map(lineOf)))],
    components: [row(button(t('widget.button.back'), 'widget:still', 'main'))],
    picture: {
      kind: 'styles',
      styles: keys.map((badge) => ({ token: wearing(token, badge.unlocks), isUnlocked: held.includes(badge) })),
      alt: t.and(keys.map((badge) => t(wayTo(badge).style))),
    },
  });
}

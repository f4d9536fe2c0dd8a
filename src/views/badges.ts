import { type Phrase, phrase } from '../common/phrase.ts';
import { type Badge, type BadgeSet, badgesIn } from '../games/engines/badge.ts';
import type { Language } from '../locales/language.ts';
import type { BadgeNews } from '../sessions/badges.ts';
import { button, row } from './controls.ts';
import { bold, card, lines, type Message, privately, unbroken } from './message.ts';
import { withOthers } from './names.ts';

/** More could overflow a message. The badges themselves are kept. */
const MAX_LINES = 3;

export const badgeName = (t: Language, { id, emoji }: Badge): string => `${emoji} ${t(`badge.${id}`)}`;

const stylesOf = (badges: Badge[]): Phrase[] =>
  badges.flatMap(({ unlocks }) => (unlocks ? phrase('widget.style', { style: unlocks }) : []));

/** Who has just earned what, in a line. `all` are this edition's badges. */
export function badgeNews(t: Language, all: Badge[], news: BadgeNews): Message {
  const said = news.map(({ badges: ids, people, others }) => {
    const badges = all.filter(({ id }) => ids.includes(id));
    const names = people.map(({ name }) => bold(name));
    const styleList = stylesOf(badges);
    return t('badges.earned', {
      nameList: withOthers(t, names, people.length + others),
      people: people.length + others,
      count: badges.length,
      badgeList: badges.map((badge) => `**${unbroken(badgeName(t, badge))}**`),
      styles: styleList.length,
      styleList,
    });
  });
  return { content: lines(...said.slice(0, MAX_LINES)) };
}

/** Every badge of these sets and how it is earned, with those that a person has ticked. */
export function badgeList(t: Language, name: string, sets: BadgeSet[], heldIds: string[]): Message {
  const all = badgesIn(sets);
  const isHeld = ({ id }: Badge): boolean => heldIds.includes(id);
  const lineOf = (badge: Badge): string =>
    t(isHeld(badge) ? 'badges.held' : 'badges.not-held', {
      emoji: badge.emoji,
      badge: t(`badge.${badge.id}`),
      how: t(`badge.${badge.id}.how`),
    }) + (badge.unlocks ? ' ✨' : '');
  const description = lines(
    t('badges.summary', { name: bold(name), count: all.filter(isHeld).length, total: all.length }),
    ...sets.map(({ title, badges = [] }) => badges.length > 0 && lines(`### ${t(title)}`, ...badges.map(lineOf))),
  );
  return privately({
    embeds: [card(t('badges.title'), description, { footer: t('badges.footer') })],
    components: [row(button(t('widget.button.styles'), 'widget:styles'))],
  });
}

import { type Badge, type BadgeSet, badgesIn } from '../games/engines/badge.ts';
import type { Person } from '../games/engines/game.ts';
import type { Token } from '../games/engines/token.ts';
import type { Figure, Section } from '../games/figures.ts';
import type { Language } from '../locales/language.ts';
import type { PictureOf } from '../pictures/picture.ts';
import { badgeName } from './badges.ts';
import { box, type Row } from './box.ts';
import { button, row } from './controls.ts';
import { bold, card, lines, type Message, unbroken } from './message.ts';

/** One person in one server. `parts` are the games that are on there, and then streaks. */
export interface Profile {
  person: Person;
  token: Token;
  streak: number;
  parts: (BadgeSet & { sections: Section[] })[];
  titles: { emoji: string; text: string }[];
  badgeIds: string[];
}

type Tile = PictureOf<'profile'>['tiles'][number];

function tilesOf(t: Language, { parts }: Profile): Tile[] {
  const shown = ({ label, value, isCents }: Figure): [string, string] => [
    t(label),
    isCents ? t.brief(value) : t.number(value),
  ];
  return parts
    .flatMap((part, hue) =>
      part.sections.map(({ title = part.title, figures }) => ({
        title: t(title),
        hue,
        figures: figures.flatMap((figure) => (figure ? [shown(figure)] : [])),
      })),
    )
    .filter(({ figures }) => figures.length > 0);
}

export function profileCard(t: Language, profile: Profile): Message {
  const { person, token, streak, parts, titles, badgeIds } = profile;
  const tiles = tilesOf(t, profile);
  const isEarned = ({ id }: Badge): boolean => badgeIds.includes(id);
  const all = badgesIn(parts);
  const earned = all.filter(isEarned);
  const counts = { count: earned.length, total: all.length };
  const summary = (name: string): string =>
    tiles.length > 0 ? t('profile.summary', { name, streak, ...counts }) : t('profile.new', { name });
  const description = lines(
    summary(bold(person.name)),
    tiles.length > 0 && box(...tiles.map(({ title, figures }): Row[] => [title, ...figures.map(indented)])),
    titles.map(({ emoji, text }) => unbroken(`${emoji} **${text}**`)).join(' · '),
    earned.map((badge) => unbroken(badgeName(t, badge))).join(' · '),
  );
  return {
    embeds: [card(t('profile.title'), description)],
    components: [
      row(
        button(t('profile.button.badges'), `profile:badges:${person.id}`),
        button(t('profile.button.mine'), 'profile:mine'),
      ),
    ],
    picture: {
      kind: 'profile',
      alt: summary(person.name),
      name: person.name,
      standIn: t('profile.stand-in'),
      token,
      streak: streak > 0 ? t('profile.streak', { streak }) : undefined,
      count: t('profile.badge-count', counts),
      titles: titles.map(({ text }) => text),
      tiles,
      medals: parts.flatMap(({ badges = [] }, hue) =>
        badges.map((badge) => ({ mark: badge.mark, hue, isEarned: isEarned(badge) })),
      ),
    },
  };
}

const indented = ([label, figure]: [string, string]): Row => [` ${label}`, figure];

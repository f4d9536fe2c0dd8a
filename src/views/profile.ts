import { type Badge, type BadgeSet, badgesIn } from '../games/engines/badge.ts';
import type { Person } from '../games/engines/game.ts';
import type { Token } from '../games/engines/token.ts';
import type { Figure, Section } from '../games/figures.ts';
import type { Leaderboard } from '../games/leaderboards.ts';
import type { Language } from '../locales/language.ts';
import type { PictureOf } from '../pictures/picture.ts';
import type { Title } from '../store/titles.ts';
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
  /** The leaderboards of those games. A title on any other is not shown. */
  boards: Leaderboard[];
  titles: Title[];
  badgeIds: string[];
}

function figureText(t: Language, { value, isCents }: Figure): string {
  if (typeof value === 'string') return value;
  return isCents ? t.brief(value) : t.number(value);
}

function tilesOf(t: Language, { parts }: Profile): PictureOf<'profile'>['tiles'] {
  return parts
    .flatMap((part, hue) =>
      part.sections.map(({ title = part.title, figures }) => ({
        title: t(title),
        hue,
        figures: figures.flatMap((figure): [string, string][] =>
          figure ? [[t(figure.label), figureText(t, figure)]] : [],
        ),
      })),
    )
    .filter(({ figures }) => figures.length > 0);
}

/** Each as in "Kingpin ×3". */
function titlesOf(t: Language, { boards, titles }: Profile): { emoji: string; text: string }[] {
  return titles.flatMap(({ board: id, weeks, selfReported }) => {
    const board = boards.find((each) => each.id === id);
    if (!board) return [];
    const title = t('leaderboard.titles', { title: t(`${board.name}.champion`), weeks });
    const typedIn = { title, count: selfReported, isAll: selfReported === weeks };
    return { emoji: board.emoji, text: selfReported > 0 ? t('profile.typed-title', typedIn) : title };
  });
}

export function profileCard(t: Language, profile: Profile): Message {
  const { person, token, streak, parts, badgeIds } = profile;
  const titles = titlesOf(t, profile);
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

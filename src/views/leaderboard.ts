import { ALL_TIME, type Period } from '../common/periods.ts';
import type { Leaderboard } from '../games/leaderboards.ts';
import type { Language } from '../locales/language.ts';
import type { RankedAccount } from '../store/standings.ts';
import { type Placing, placingsBox } from './box.ts';
import { button, type ControlRow, menu, row } from './controls.ts';
import { bold, card, lines, type Message } from './message.ts';
import { withOthers } from './names.ts';
import { PAGE_ROWS, type Page, pageButtons } from './pages.ts';

export const SPANS_SHOWN = ['week', 'month', 'all'] as const;
/** A sentence names this many people, and counts the rest. */
export const MAX_NAMED = 3;

export type Placed = Pick<RankedAccount, 'name' | 'figure' | 'selfReported'> & { place: number };

export interface LeaderboardPage {
  board: Leaderboard;
  /** All that can be chosen. */
  boards: Leaderboard[];
  period: Period;
  today: number;
  page: Page<Placed>;
  /** Whoever asked, or pressed last. */
  name: string;
  own: Placed | undefined;
  /** Last week's champions. */
  holders: Pick<Placed, 'name' | 'selfReported'>[];
  /** A bet to suggest on an empty board. */
  firstBet?: string;
}

/** The figure that these people have, for a sentence. It is marked if any of them typed it in. */
export function sharedFigure(
  t: Language,
  { scoring }: Leaderboard,
  people: Pick<Placed, 'figure' | 'selfReported'>[],
): string {
  const figure = people[0]?.figure ?? 0;
  return (scoring ? t.number(figure) : t.briefSigned(figure)) + markOf(people);
}

const markOf = (people: Pick<Placed, 'selfReported'>[]): string =>
  people.some(({ selfReported }) => selfReported) ? '\\*' : '';

/** The first few names of `count`, and how many more there are. */
export function someNames(t: Language, people: { name: string }[], count = people.length): string[] {
  const named = people.slice(0, MAX_NAMED).map(({ name }) => bold(name));
  return withOthers(t, named, count);
}

export const selfReportedNote = (t: Language): string => `-# \\* ${t('leaderboard.self-reported')}`;

export function leaderboardCard(t: Language, shown: LeaderboardPage): Message {
  const { board, period, today, page, own, holders } = shown;
  const { span } = period;
  const hasMarks = [...page.entries, own].some((each) => each?.selfReported);
  // Every figure leaves room for the mark, so that the digits line up.
  const placingOf = ({ place, name, figure, selfReported }: Placed): Placing => ({
    place,
    name,
    figure: (board.scoring ? t.number(figure) : t.signed(figure)) + (selfReported ? '*' : hasMarks ? ' ' : ''),
  });
  const placings = page.entries.map(placingOf);
  const holder = { title: t(`${board.name}.champion`), nameList: someNames(t, holders), count: holders.length };
  const description = lines(
    placings.length > 0 ? lines(leadLine(t, shown), ownLine(t, shown), placingsBox(placings)) : emptyLines(t, shown),
    holders.length > 0 && `👑 ${t('leaderboard.holder', holder)}${markOf(holders)}`,
    (hasMarks || markOf(holders)) && selfReportedNote(t),
  );
  const daysLeft = period !== ALL_TIME && t('leaderboard.days-left', { days: period.lastDay - today + 1 });
  const title = `${board.emoji} ${t('leaderboard.heading', { board: t(board.name), span })}`;
  return {
    embeds: [card(title, description, { footer: lines(t(`${board.name}.about`), daysLeft) })],
    components: [...pageButtons(t, `leaderboard:page:${board.id}:${span}`, page), ...choices(t, shown)],
  };
}

/** Nothing if the asker's own line says it, or if those who lead may not all be on this page. */
function leadLine(t: Language, { board, page, own }: LeaderboardPage): string | undefined {
  const leading = page.entries.filter(({ place }) => place === 1);
  if (own?.place === 1 || page.number > 0 || leading.length === PAGE_ROWS) return undefined;
  return t('leaderboard.leads', {
    nameList: someNames(t, leading),
    count: leading.length,
    figure: sharedFigure(t, board, leading),
  });
}

function ownLine(t: Language, { board, own, ...shown }: LeaderboardPage): string {
  const name = bold(shown.name);
  if (own) return t('leaderboard.own', { name, place: own.place, figure: sharedFigure(t, board, [own]) });
  // Nobody is told to bet for a place, or named in public as one who has deleted their data.
  const command = board.scoring?.command;
  return command ? t('leaderboard.way-on', { name, command }) : t('leaderboard.not-on');
}

const emptyLines = (t: Language, { board: { scoring }, firstBet }: LeaderboardPage): string =>
  lines(
    t('leaderboard.nobody'),
    scoring
      ? t('leaderboard.first', { command: scoring.command })
      : firstBet && t('leaderboard.first-bet', { command: firstBet }),
  );

/** The controls that lead to another period or another board. */
function choices(t: Language, { board, boards, period }: LeaderboardPage): ControlRow[] {
  const spans = SPANS_SHOWN.map((span) =>
    button(
      t(`leaderboard.button.${span}`),
      `leaderboard:page:${board.id}:${span}`,
      span === period.span ? 'main' : 'plain',
    ),
  );
  const others = boards
    .filter((each) => each !== board)
    .map(({ id, emoji, name }) => ({ label: `${emoji} ${t(name)}`, value: id }));
  return [
    row(...spans),
    ...(others.length > 0 ? [menu(t('leaderboard.menu'), `leaderboard:page::${period.span}`, others)] : []),
  ];
}

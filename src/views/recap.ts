// What is posted when a server's day has ended: the day's best, and after a Sunday the week's champions.
import type { APIEmbed } from 'discord-api-types/v10';
import { z } from 'zod';
import { weekOf } from '../common/calendar.ts';
import { capitalised } from '../common/text.ts';
import { Person } from '../games/engines/game.ts';
import { type Leaderboard, TODAY } from '../games/leaderboards.ts';
import type { Language } from '../locales/language.ts';
import { button, row } from './controls.ts';
import { selfReportedNote, sharedFigure, someNames } from './leaderboard.ts';
import { card, lines, type Message, plain } from './message.ts';

const GOLD = 0xf1c40f;

const Scorer = Person.extend({ figure: z.int(), selfReported: z.int() });
type Scorer = z.infer<typeof Scorer>;

/** The top of one board: the first few of the `count` who share the lead, and who came next. */
const Podium = z.object({ board: z.string(), winners: z.array(Scorer), count: z.int(), chasers: z.array(Scorer) });
export type Podium = z.infer<typeof Podium>;

const DayNews = z.object({
  day: z.int(),
  players: z.int(),
  best: z.array(Podium.extend({ isRecord: z.boolean() })),
  streak: z.object({ days: z.int(), people: z.array(Person), count: z.int() }).optional(),
  /** Who leads the week so far. */
  race: z.array(Podium),
});
export type DayNews = z.infer<typeof DayNews>;

/** `weeks` is how many a lone champion has won on that board. */
const WeekNews = z.object({ firstDay: z.int(), champions: z.array(Podium.extend({ weeks: z.int() })) });
export type WeekNews = z.infer<typeof WeekNews>;

/** `offered` are the boards whose games can be played in the recap's channel. */
export const Recap = z.object({ day: DayNews.optional(), week: WeekNews.optional(), offered: z.array(z.string()) });

export function recapMessage(
  t: Language,
  boards: Leaderboard[],
  { day, week, offered }: z.infer<typeof Recap>,
): Message {
  const hasChallenge = offered.includes(TODAY.id);
  const [[first] = []] = withBoards(boards, [...(day?.best ?? []), ...(week?.champions ?? [])]);
  // A week that has just begun has nobody on its boards.
  const opens = `leaderboard:open:${first?.id ?? ''}:${week ? 'all' : 'week'}`;
  return {
    embeds: [...(day ? [dayCard(t, boards, day)] : []), ...(week ? [weekCard(t, boards, week)] : [])],
    components: [
      row(
        hasChallenge && button(t('recap.button.play'), 'today:play', 'main'),
        button(t('recap.button.boards'), opens),
      ),
    ],
  };
}

function dayCard(t: Language, boards: Leaderboard[], { day, players, best, streak, race }: DayNews): APIEmbed {
  const stories = withBoards(boards, best).map(([board, { winners, count, chasers, isRecord }]) => {
    const named = { nameList: someNames(t, winners, count), count, figure: sharedFigure(t, board, winners) };
    const chaserList = chasers.map((chaser) => t('recap.chaser', chaserOf(t, board, chaser)));
    return lines(
      `${board.emoji} ${t(`recap.best.${board.id}`, named)}`,
      isRecord && `🏅 ${t('recap.record')}`,
      chaserList.length > 0 && `-# ${t('recap.chasers', { chaserList })}`,
    );
  });
  const leading = withBoards(boards, race).map(
    ([{ emoji }, { winners, count }]) => `${emoji}\u00a0${t.and(someNames(t, winners, count))}`,
  );
  const description = lines(
    `${t('recap.players', { count: players })}\n`,
    ...stories,
    streak &&
      `🔥 ${t('recap.streak', { days: streak.days, count: streak.count, nameList: someNames(t, streak.people, streak.count) })}`,
    hasSelfReported(best) && selfReportedNote(t),
    leading.length > 0 && `\n${t('recap.race', { days: weekOf(day) + 6 - day })}\n${leading.join(' · ')}`,
  );
  return card(`🌙 ${capitalised(t.weekdayAndDate(day))}`, description);
}

function weekCard(t: Language, boards: Leaderboard[], { firstDay, champions }: WeekNews): APIEmbed {
  const crowned = withBoards(boards, champions).map(([board, { winners, count, weeks, chasers }]) => {
    const [title, figure] = [t(`${board.name}.champion`), sharedFigure(t, board, winners)];
    const notes = [
      ...(count === 1 && weeks > 1 ? [t('leaderboard.titles', { title, weeks })] : []),
      ...chasers.slice(0, 1).map((chaser) => t('recap.runner-up', chaserOf(t, board, chaser))),
    ];
    return lines(
      `${board.emoji} ${t('recap.champion', { nameList: someNames(t, winners, count), count, figure, title })}`,
      notes.length > 0 && `-# ${notes.join(' · ')}`,
    );
  });
  const description = lines(...crowned, hasSelfReported(champions) && selfReportedNote(t), `\n${t('recap.new-week')}`);
  const footer = t.dates(firstDay, firstDay + 6);
  return card(`🏆 ${t('recap.champions')}`, description, { color: GOLD, footer });
}

/** The day's challenge is told first, and winnings last. */
function orderOf(board: Leaderboard): number {
  if (board === TODAY) return 0;
  return board.scoring ? 1 : 2;
}

/** Each podium with its board, if this edition still has it. */
const withBoards = <Each extends Podium>(boards: Leaderboard[], podiums: Each[]): [Leaderboard, Each][] =>
  boards
    .toSorted((a, b) => orderOf(a) - orderOf(b))
    .flatMap((board) =>
      podiums.filter((each) => each.board === board.id).map((each): [Leaderboard, Each] => [board, each]),
    );

const chaserOf = (t: Language, board: Leaderboard, chaser: Scorer): { name: string; figure: string } => ({
  name: plain(chaser.name),
  figure: sharedFigure(t, board, [chaser]),
});

const hasSelfReported = (podiums: Podium[]): boolean =>
  podiums.some(({ winners, chasers }) => [...winners, ...chasers].some(({ selfReported }) => selfReported));

// The turn of a server's day: it crowns the week's champions, and posts what there is to tell.
import { weekOf } from '../common/calendar.ts';
import { boardDay, type Period, periodOf } from '../common/periods.ts';
import { type Leaderboard, leaderboardsOf } from '../games/leaderboards.ts';
import { announcement } from '../interactions/announcement.ts';
import { allowsGames } from '../interactions/channels.ts';
import type { Command } from '../interactions/command.ts';
import { RECAP } from '../sessions/announce.ts';
import type { Timer, TxContext } from '../sessions/app.ts';
import { setDayTimer } from '../sessions/days.ts';
import { findPerson } from '../store/privacy.ts';
import { countAhead, leaders, type RankedAccount, rankingOf } from '../store/standings.ts';
import { streaksOn } from '../store/streaks.ts';
import { addTitle, championsOf, titlesOf } from '../store/titles.ts';
import { bestBefore, countPlayers } from '../store/totals.ts';
import { MAX_NAMED } from '../views/leaderboard.ts';
import { type DayNews, type Podium, Recap, recapMessage, type WeekNews } from '../views/recap.ts';

/** A streak that was told every day would be the same line, with the same name, for months. */
const isMilestone = (days: number): boolean => days === 3 || (days > 0 && days % 7 === 0);

/** The announcement of these boards' news, and the timer that posts it. */
export function recaps(boards: Leaderboard[]): Pick<Command, 'boards' | 'timers'> {
  const recap = announcement(RECAP, Recap, (t, news) => recapMessage(t, boards, news));
  const endDay: Timer = async (context, { subject }) => {
    const { app, settings, nowMs } = context;
    const day = Number(subject);
    const today = Math.max(boardDay(nowMs, settings), day + 1);
    setDayTimer(context, today);
    const isWeekOver = weekOf(today) > weekOf(day);
    const week = isWeekOver ? await crown(context, boards, periodOf('week', day)) : undefined;
    if (!settings.announceChannel) return;
    const boardsOn = leaderboardsOf(app.games.on(settings));
    const there = { ...context, channelId: settings.announceChannel };
    const news = {
      day: await dayNews(context, boardsOn, day, isWeekOver),
      week,
      offered: allowsGames(there) ? boardsOn.map(({ id }) => id) : [],
    };
    if (news.day || news.week) recap.post(there, subject, news);
  };
  return { boards: [recap], timers: { day: endDay } };
}

/** Everyone who shares the lead, and the next few. Only figures above 0 count. */
async function topOf(context: TxContext, board: Leaderboard, period: Period): Promise<RankedAccount[]> {
  const ranking = rankingOf(board, period);
  const first = await leaders(context, ranking, MAX_NAMED);
  const figure = first[0]?.figure ?? 0;
  if (figure <= 0) return [];
  if (first[MAX_NAMED - 1]?.figure !== figure) return first.filter((each) => each.figure > 0);
  return leaders(context, ranking, await countAhead(context, ranking, figure - 1, Number.MAX_SAFE_INTEGER));
}

const winnersOf = (top: RankedAccount[]): RankedAccount[] => top.filter(({ figure }) => figure === top[0]?.figure);

const isOnBreak = async ({ db, nowMs }: TxContext, id: string): Promise<boolean> =>
  ((await findPerson(db, id))?.breakUntilMs ?? 0) > nowMs;

/** Whom to name. Someone on a break from betting is not reminded of money. */
async function podiumOf(context: TxContext, board: Leaderboard, top: RankedAccount[]): Promise<Podium | undefined> {
  const named: RankedAccount[] = [];
  for (const standing of top) if (board.scoring || !(await isOnBreak(context, standing.id))) named.push(standing);
  const winners = winnersOf(top).filter((winner) => named.includes(winner));
  if (winners.length === 0) return undefined;
  const chasers = named.slice(winners.length);
  return { board: board.id, winners: winners.slice(0, MAX_NAMED), count: winners.length, chasers };
}

/** Gives out the week's titles, whether or not they are announced. */
async function crown(context: TxContext, boards: Leaderboard[], week: Period): Promise<WeekNews | undefined> {
  const { app, db, serverId, settings } = context;
  const boardsOn = leaderboardsOf(app.games.on(settings));
  const champions: WeekNews['champions'] = [];
  for (const board of boards) {
    if ((await championsOf(db, serverId, board.id, week.firstDay)).length > 0) continue;
    const top = await topOf(context, board, week);
    for (const winner of winnersOf(top)) addTitle(db, { ...winner, serverId, board: board.id, week: week.firstDay });
    const podium = boardsOn.includes(board) && (await podiumOf(context, board, top));
    const first = podium && top.find(({ id }) => id === podium.winners[0]?.id);
    if (!first) continue;
    const { weeks = 1 } = (await titlesOf(db, first.accountId)).find((title) => title.board === board.id) ?? {};
    champions.push({ ...podium, weeks });
  }
  return champions.length > 0 ? { firstDay: week.firstDay, champions } : undefined;
}

/** The day's best on each board, and who leads the week. Nothing if there is nobody to name. */
async function dayNews(
  context: TxContext,
  boards: Leaderboard[],
  day: number,
  isWeekOver: boolean,
): Promise<DayNews | undefined> {
  const { db, serverId } = context;
  // On a Monday, the week's leaders are the day's.
  const isMidweek = !isWeekOver && day > weekOf(day);
  const players = await countPlayers(db, serverId, day);
  if (players === 0) return undefined;
  const [best, race]: [DayNews['best'], Podium[]] = [[], []];
  for (const board of boards) {
    const podium = await podiumOf(context, board, await topOf(context, board, periodOf('day', day)));
    if (podium) best.push({ ...podium, isRecord: await isRecord(context, podium, board, day) });
    const leading = isMidweek && (await podiumOf(context, board, await topOf(context, board, periodOf('week', day))));
    if (leading) race.push({ ...leading, chasers: [] });
  }
  return best.length > 0 ? { day, players, best, streak: await streakNews(context, day), race } : undefined;
}

/** The longest streak that reached a milestone that day. Nobody on a break is urged to keep one going. */
async function streakNews(context: TxContext, day: number): Promise<DayNews['streak']> {
  const reached = (await streaksOn(context.db, context.serverId, day)).filter(({ days }) => isMilestone(days));
  const people: typeof reached = [];
  for (const each of reached)
    if (each.days >= (people[0]?.days ?? 0) && !(await isOnBreak(context, each.id))) people.push(each);
  return people[0] && { days: people[0].days, people: people.slice(0, MAX_NAMED), count: people.length };
}

/** Whether the day's best beats that of every earlier day. */
async function isRecord(context: TxContext, { winners }: Podium, board: Leaderboard, day: number): Promise<boolean> {
  if (board.scoring?.tally !== 'best') return false;
  return (winners[0]?.figure ?? 0) > ((await bestBefore(context.db, context.serverId, board.id, day)) ?? Infinity);
}

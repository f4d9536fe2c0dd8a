// The turn of a server's day: it crowns the week's champions, and posts what there is to tell.
import { weekOf } from '../common/calendar.ts';
import { boardDay, type Period, periodOf } from '../common/periods.ts';
import { type Leaderboard, leaderboardsOf } from '../games/leaderboards.ts';
import { announcement } from '../interactions/announcement.ts';
import type { Command } from '../interactions/command.ts';
import type { Timer, TxContext } from '../sessions/app.ts';
import { setDayTimer } from '../sessions/day-timer.ts';
import { findPerson } from '../store/privacy.ts';
import { countAhead, leaders, type RankedAccount, rankingOf } from '../store/standings.ts';
import { addTitle, championsOf, titlesOf } from '../store/titles.ts';
import { bestBefore, countPlayers, longestStreaks } from '../store/totals.ts';
import { type DayNews, type Podium, Recap, recapMessage, type WeekNews } from '../views/recap.ts';

const MAX_NAMED = 3;
const SHORTEST_STREAK = 3;

/** The announcement of these boards' news, and the timer that posts it. */
export function recaps(boards: Leaderboard[]): Pick<Command, 'boards' | 'timers'> {
  const recap = announcement('recap', Recap, (t, news) => recapMessage(t, boards, news));
  const endDay: Timer = async (context, { subject }) => {
    const { app, settings, nowMs } = context;
    const [day, today] = [Number(subject), boardDay(nowMs, settings)];
    setDayTimer(context, Math.max(today, day + 1));
    const isWeekOver = weekOf(Math.max(today, day + 1)) > weekOf(day);
    const week = isWeekOver ? await crown(context, boards, periodOf('week', day)) : undefined;
    if (!settings.announceChannel) return;
    const boardsOn = leaderboardsOf(app.games.on(settings));
    const news = {
      day: await dayNews(context, boardsOn, day, isWeekOver),
      week,
      offered: boardsOn.map(({ id }) => id),
    };
    if (news.day || news.week) recap.post({ ...context, channelId: settings.announceChannel }, subject, news);
  };
  return { boards: [recap], timers: { day: endDay } };
}

/** Everyone who shares the lead, and the next few. A loss leads nothing. */
async function headOf(
  { db, serverId, nowMs }: TxContext,
  board: Leaderboard,
  period: Period,
): Promise<RankedAccount[]> {
  const ranking = { serverId, nowMs, ...rankingOf(board, period) };
  const first = await leaders(db, ranking, MAX_NAMED);
  const figure = first[0]?.figure ?? 0;
  if (figure <= 0) return [];
  if (first[MAX_NAMED - 1]?.figure !== figure) return first.filter((each) => each.figure > 0);
  return leaders(db, ranking, await countAhead(db, ranking, figure - 1, Number.MAX_SAFE_INTEGER));
}

const winnersOf = (head: RankedAccount[]): RankedAccount[] => head.filter(({ figure }) => figure === head[0]?.figure);

/** Whom to name. Someone on a break from betting is not reminded of money. */
async function podiumOf(
  { db, nowMs }: TxContext,
  board: Leaderboard,
  head: RankedAccount[],
): Promise<Podium | undefined> {
  const named: RankedAccount[] = [];
  for (const standing of head) {
    const person = board.scoring ? undefined : await findPerson(db, standing.id);
    if ((person?.breakUntilMs ?? 0) <= nowMs) named.push(standing);
  }
  const winners = winnersOf(head).filter((winner) => named.includes(winner));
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
    const head = await headOf(context, board, week);
    for (const winner of winnersOf(head)) addTitle(db, { ...winner, serverId, board: board.id, week: week.firstDay });
    const podium = boardsOn.includes(board) && (await podiumOf(context, board, head));
    const first = podium && head.find(({ id }) => id === podium.winners[0]?.id);
    if (!first) continue;
    const { weeks = 1 } = (await titlesOf(db, first.accountId)).find((title) => title.board === board.id) ?? {};
    champions.push({ ...podium, weeks });
  }
  return champions.length > 0 ? { firstDay: week.firstDay, champions } : undefined;
}

/** Nothing if there is nobody to name. */
async function dayNews(
  context: TxContext,
  boards: Leaderboard[],
  day: number,
  isWeekOver: boolean,
): Promise<DayNews | undefined> {
  const { db, serverId } = context;
  const players = await countPlayers(db, serverId, day);
  if (players === 0) return undefined;
  const [best, race]: [DayNews['best'], Podium[]] = [[], []];
  for (const board of boards) {
    const podium = await podiumOf(context, board, await headOf(context, board, periodOf('day', day)));
    if (podium) best.push({ ...podium, isRecord: await isRecord(context, board, day, podium) });
    const leading =
      !isWeekOver && (await podiumOf(context, board, await headOf(context, board, periodOf('week', day))));
    if (leading) race.push({ ...leading, chasers: [] });
  }
  const streaks = await longestStreaks(db, serverId, day, SHORTEST_STREAK);
  const streak = streaks[0] && { days: streaks[0].days, people: streaks.slice(0, MAX_NAMED), count: streaks.length };
  return best.length > 0 ? { day, players, best, streak, race } : undefined;
}

/** Whether the day's best beats that of every earlier day. */
async function isRecord(
  { db, serverId }: TxContext,
  board: Leaderboard,
  day: number,
  { winners }: Podium,
): Promise<boolean> {
  if (board.scoring?.tally !== 'best') return false;
  return (winners[0]?.figure ?? 0) > ((await bestBefore(db, serverId, board.id, day)) ?? Number.POSITIVE_INFINITY);
}

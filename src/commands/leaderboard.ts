import { pageOfBoard, rankOf } from '../bank/ranks.ts';
import { weekOf } from '../common/calendar.ts';
import { boardDay, periodOf } from '../common/periods.ts';
import { refuse } from '../common/refusal.ts';
import { type Leaderboard, leaderboardsOf } from '../games/leaderboards.ts';
import type { Registry } from '../games/registry.ts';
import { type Command, slash } from '../interactions/command.ts';
import { type CommandContext, reply, typed, update } from '../interactions/input.ts';
import { oneOf, optional } from '../interactions/options.ts';
import { findAccount } from '../store/accounts.ts';
import { rankingOf, standingOf } from '../store/standings.ts';
import { championsOf } from '../store/titles.ts';
import { firstBet } from '../views/help.ts';
import { type LeaderboardPage, leaderboardCard, SPANS_SHOWN } from '../views/leaderboard.ts';
import type { Message } from '../views/message.ts';
import { PAGE_ROWS, parsePage } from '../views/pages.ts';
import { recaps } from './recap.ts';

type Span = (typeof SPANS_SHOWN)[number];

export async function showBoard(context: CommandContext, board: Leaderboard, span: Span, number = 0): Promise<Message> {
  const { app, db, serverId, settings, nowMs, person } = context;
  const today = boardDay(nowMs, settings);
  const ranking = rankingOf(board, periodOf(span, today));
  const [page, account, holders] = await Promise.all([
    pageOfBoard(context, ranking, number, PAGE_ROWS),
    findAccount(db, serverId, person.id),
    // A new week's board starts clean.
    span === 'week' ? [] : championsOf(db, serverId, board.id, weekOf(today) - 7),
  ]);
  async function ownPlace(): Promise<LeaderboardPage['own']> {
    if (!account) return undefined;
    const onPage = page.entries.find(({ accountId }) => accountId === account.accountId);
    if (onPage) return onPage;
    const standing = await standingOf(db, { serverId, nowMs, ...ranking }, account.accountId);
    return standing && { ...standing, place: await rankOf(context, ranking.by, standing.figure, ranking.period) };
  }
  const gamesOn = app.games.on(settings);
  const isOnBreak = (account?.breakUntilMs ?? 0) > nowMs;
  return leaderboardCard(context.publicT, {
    board,
    boards: leaderboardsOf(gamesOn),
    period: ranking.period,
    today,
    page,
    name: person.name,
    own: await ownPlace(),
    holders,
    firstBet: isOnBreak ? undefined : firstBet(gamesOn, 10),
  });
}

/** The board with this id, or else the first. That of a game that is off is refused. */
function boardIn({ app, settings }: CommandContext, id?: string): Leaderboard {
  const boards = leaderboardsOf(app.games.on(settings));
  if (boards.length === 0) refuse('leaderboard.all-off');
  const boardChoices = boards.map((board) => board.id);
  return boards.find((board) => !id || board.id === id) ?? refuse('leaderboard.off', { boardChoices });
}

/** The page that a control's id names. The menu's id leaves the board to its choice. */
function pressed(context: CommandContext, [id, period, page]: string[]): Promise<Message> {
  const span = SPANS_SHOWN.find((each) => each === period) ?? 'week';
  return showBoard(context, boardIn(context, id || typed(context, 'choice')), span, parsePage(page));
}

export function leaderboard(games: Registry): Command {
  const boards = leaderboardsOf(games.all);
  const ids = boards.map(({ id }) => id);
  const options = {
    board: optional(oneOf('leaderboard.command.board', ids)),
    period: optional(oneOf('leaderboard.command.period', SPANS_SHOWN)),
  };
  return {
    name: 'leaderboard',
    description: 'leaderboard.command',
    readOnly: true,
    slashes: {
      '': slash('leaderboard.command', options, async (context, { board, period = 'week' }) =>
        reply(await showBoard(context, boardIn(context, board), period)),
      ),
    },
    controls: {
      'leaderboard:page': async (context, details) => update(await pressed(context, details)),
      // On a recap, which must stay as it is.
      'leaderboard:open': async (context, details) => reply(await pressed(context, details)),
    },
    ...recaps(boards),
  };
}

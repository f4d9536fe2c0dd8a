import { weekOf } from '../common/calendar.ts';
import { boardDay, periodOf } from '../common/periods.ts';
import { refuse } from '../common/refusal.ts';
import { type Leaderboard, leaderboardsOf } from '../games/leaderboards.ts';
import type { Registry } from '../games/registry.ts';
import { type Command, slash } from '../interactions/command.ts';
import { type CommandContext, reply, typed, update } from '../interactions/input.ts';
import { oneOf, optional } from '../interactions/options.ts';
import { readRanking } from '../interactions/ranks.ts';
import { findAccount } from '../store/accounts.ts';
import { hasAnyone, rankingOf } from '../store/standings.ts';
import { championsOf } from '../store/titles.ts';
import { firstBet } from '../views/help.ts';
import { leaderboardCard, SPANS_SHOWN } from '../views/leaderboard.ts';
import type { Message } from '../views/message.ts';
import { parsePage } from '../views/pages.ts';
import { recaps } from './recap.ts';

type Span = (typeof SPANS_SHOWN)[number];

export async function showBoard(context: CommandContext, board: Leaderboard, span: Span, number = 0): Promise<Message> {
  const { app, db, serverId, settings, nowMs, person } = context;
  const today = boardDay(nowMs, settings);
  const ranking = rankingOf(board, periodOf(span, today));
  const account = await findAccount(db, serverId, person.id);
  const { page, own } = await readRanking(context, ranking, number, account?.accountId);
  // A new week's board starts clean.
  const holders = span === 'week' ? [] : await championsOf(db, serverId, board.id, weekOf(today) - 7);
  const gamesOn = app.games.on(settings);
  const isOnBreak = (account?.breakUntilMs ?? 0) > nowMs;
  return leaderboardCard(context.publicT, {
    board,
    boards: leaderboardsOf(gamesOn),
    period: ranking.period,
    today,
    page,
    name: person.name,
    own,
    holders,
    firstBet: isOnBreak ? undefined : firstBet(gamesOn, 10),
  });
}

/** The board with this id, unless its game is off. With no id, it is the first that has anyone on it. */
async function chosenBoard(context: CommandContext, id: string | undefined, span: Span): Promise<Leaderboard> {
  const { app, settings, nowMs } = context;
  const boards = leaderboardsOf(app.games.on(settings));
  const first = boards[0] ?? refuse('leaderboard.all-off');
  const boardChoices = boards.map((board) => board.id);
  if (id) return boards.find((board) => board.id === id) ?? refuse('leaderboard.off', { boardChoices });
  const period = periodOf(span, boardDay(nowMs, settings));
  for (const board of boards) if (await hasAnyone(context, rankingOf(board, period))) return board;
  return first;
}

/** The page that a control's id names. The menu's id leaves the board to its choice. */
async function pressed(context: CommandContext, [id, period, page]: string[]): Promise<Message> {
  const span = SPANS_SHOWN.find((each) => each === period) ?? 'week';
  return showBoard(context, await chosenBoard(context, id || typed(context, 'choice'), span), span, parsePage(page));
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
        reply(await showBoard(context, await chosenBoard(context, board, period), period)),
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

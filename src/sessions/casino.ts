// A move in a game for money: what it loads, and what it writes once the rules have decided.

import { openOrRefresh } from '../bank/accounts.ts';
import { boardDay } from '../common/periods.ts';
import type { BetContext, CasinoStep } from '../games/engines/casino.ts';
import { commitmentTo } from '../games/engines/fair.ts';
import type { BaseState, Person } from '../games/engines/game.ts';
import { type Account, findAccount } from '../store/accounts.ts';
import { post } from '../store/ledger.ts';
import { saveBetResult } from '../store/results.ts';
import {
  addFirstRound,
  addNextRound,
  findNextRound,
  revealRound,
  type SecretRound,
  setLastRound,
} from '../store/rounds.ts';
import type { TxContext } from './app.ts';
import { awardForRound } from './badges.ts';
import { save } from './session.ts';
import type { Session } from './state.ts';

/** Whoever is moving, and the round that their channel plays next. */
export interface Mover {
  player: Account;
  round: SecretRound;
}

/** Reads both at once. It writes nothing, so other reads may go with it. */
export async function findMover(context: TxContext & { person: Person }, gameId: string): Promise<Partial<Mover>> {
  const { db, serverId, person } = context;
  const [player, round] = await Promise.all([findAccount(db, serverId, person.id), findNextRound(db, context, gameId)]);
  return { player, round };
}

/** Opens the account, and commits to a first round, where there is none. `found` is all that `findMover` gave. */
export async function ensureMover(
  context: TxContext & { person: Person },
  gameId: string,
  found?: Partial<Mover>,
): Promise<Mover> {
  const { player, round } = found ?? (await findMover(context, gameId));
  return {
    player: await openOrRefresh(context, context.person, player),
    round: round ?? (await addFirstRound(context.db, context, gameId, context.app.random.seed())),
  };
}

/** The round that the channel plays next. Its first is committed to when first asked for. */
export async function nextRound(context: TxContext, gameId: string): Promise<SecretRound> {
  const { app, db } = context;
  return (await findNextRound(db, context, gameId)) ?? addFirstRound(db, context, gameId, app.random.seed());
}

/** All that a move has loaded. One that may play the round has everyone with a stake among its `players`. */
interface Loaded {
  round: SecretRound;
  players: Account[];
  causes: string[];
}

/** Has the rules decide a move. Then pays, reveals the round if it was played, commits to the next, and saves. */
export function applyCasinoMove<State extends BaseState>(
  context: TxContext,
  session: Session<unknown>,
  { round, players: accounts, causes }: Loaded,
  move: (betContext: BetContext) => CasinoStep<State>,
): Session<State> {
  const { app, db, settings, nowMs } = context;
  const { game: gameId, number, seed } = round;
  const nextSeed = app.random.seed();
  const players = new Map(accounts.map((player) => [player.id, player]));
  const step = move({
    nowMs,
    limits: settings,
    isGameOff: settings.gamesOff.includes(gameId),
    players,
    causes,
    round: {
      gameId,
      number,
      commitment: () => commitmentTo(seed),
      nextCommitment: commitmentTo(nextSeed),
      drawsFor: (message) => app.random.drawsFor(seed, message),
    },
  });
  const { state, payments = [], played } = step;

  const unpaid = new Set(players.values());
  for (const payment of payments) {
    const player = players.get(payment.personId);
    if (!player) throw new Error(`Session ${session.id} pays someone who has no stake in it`);
    unpaid.delete(player);
    const { accountId } = player;
    const { paidCents = 0, releasedCents = 0, decidesBet } = payment;
    const day = decidesBet ? boardDay(nowMs, settings) : 0;
    post(db, {
      accountId,
      kind: gameId,
      atMs: nowMs,
      sessionId: session.id,
      round: number,
      lastRound: played && number,
      newBetDay: day > player.betDay ? day : undefined,
      ...payment,
    });
    if (decidesBet) saveBetResult(db, accountId, round, nowMs, paidCents - releasedCents);
  }
  if (played) {
    for (const { accountId } of unpaid) setLastRound(db, accountId, number);
    revealRound(db, number, played, nowMs);
    addNextRound(db, context, gameId, nextSeed);
  }
  awardForRound(context, gameId, players, step);
  return save(context, session, state);
}

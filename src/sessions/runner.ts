import type { BetContext, CasinoGameId, CasinoStep } from '../games/engines/casino.ts';
import { commitmentTo } from '../games/engines/fair.ts';
import type { BaseState, MoveContext, Step } from '../games/engines/game.ts';
import { type Account, accountsStakedIn } from '../store/accounts.ts';
import { post } from '../store/ledger.ts';
import { commitTo, findNextRound, reveal, type SecretRound } from '../store/rounds.ts';
import { saveBowled } from '../store/standings.ts';
import type { TxContext } from './app.ts';
import { rate, stopChallenges } from './rivals.ts';
import { type Session, save } from './session.ts';

export const moveContextOf = ({ app, nowMs }: TxContext): MoveContext => ({
  nowMs,
  upSinceMs: app.upSinceMs,
  draw: app.random.draw,
});

/** Stores what a move in a game without money came to. */
export async function saveStep<State extends BaseState>(
  context: TxContext,
  session: Session<unknown>,
  step: Step<State>,
): Promise<Session<State>> {
  const { db, serverId, nowMs } = context;
  const rated = step.rated && (await rate(context, step.rated));
  if (step.rebuffed) await stopChallenges(context, ...step.rebuffed);
  if (step.bowled) await saveBowled(db, serverId, session.id, nowMs, step.bowled);
  return save(context, session, rated ?? step.state);
}

/** Who made a move, and the id that Discord gave it. */
interface Mover {
  player: Account;
  interactionId: string;
}

/** Makes a move in a game for money: pays, reveals the round if it was played, commits to the next, and saves. */
export async function applyCasinoMove<State extends BaseState>(
  context: TxContext,
  gameId: CasinoGameId,
  session: Session<unknown>,
  move: (betContext: BetContext) => CasinoStep<State>,
  mover?: Mover,
): Promise<Session<State>> {
  const { db, app, nowMs } = context;
  const { number, seed } = await nextRound(context, gameId);
  const nextSeed = app.random.seed();
  const staked = session.ownerId ? [] : await accountsStakedIn(db, session.id);
  const players = new Map([...staked, ...(mover ? [mover.player] : [])].map((player) => [player.id, player]));
  const round = {
    gameId,
    number,
    commitment: () => commitmentTo(seed),
    nextCommitment: commitmentTo(nextSeed),
    drawsFor: (message: string) => app.random.drawsFor(seed, message),
  };
  const step = move({ nowMs, limits: context.settings, players, causes: mover ? [mover.interactionId] : [], round });

  const { payments = [], played } = step;
  const lastRound = played && number;
  for (const payment of payments) {
    const accountId = players.get(payment.personId)?.accountId;
    if (accountId === undefined) throw new Error(`Session ${session.id} pays someone who has no stake in it`);
    await post(db, {
      accountId,
      kind: gameId,
      atMs: nowMs,
      sessionId: session.id,
      round: number,
      lastRound,
      ...payment,
    });
  }
  if (played) {
    const unpaid = [...players.values()].filter(({ id }) => !payments.some(({ personId }) => personId === id));
    const unpaidIds = unpaid.map(({ accountId }) => accountId);
    await reveal(db, number, played, nowMs, unpaidIds);
    await commitTo(db, context, gameId, nextSeed);
  }
  return save(context, session, step.state);
}

/** The round that the channel plays next. Its first is committed to when first asked for. */
export async function nextRound(context: TxContext, gameId: CasinoGameId): Promise<SecretRound> {
  return (
    (await findNextRound(context.db, context, gameId)) ??
    commitTo(context.db, context, gameId, context.app.random.seed())
  );
}

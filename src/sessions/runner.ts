import type { Casino, CasinoStep, House } from '../games/engines/casino.ts';
import { commitmentTo } from '../games/engines/fair.ts';
import type { Clocked, Step, World } from '../games/engines/game.ts';
import { type Account, accountsStakedIn } from '../store/accounts.ts';
import { post } from '../store/ledger.ts';
import { commitTo, findNextRound, reveal, type SecretRound } from '../store/rounds.ts';
import { saveBowled } from '../store/standings.ts';
import type { Scene } from './app.ts';
import { rate, stopChallenges } from './rivals.ts';
import { type Session, save } from './session.ts';

export const worldOf = ({ host, nowMs }: Scene): World => ({ nowMs, upSinceMs: host.upSinceMs, draw: host.luck.draw });

/** Stores what a move in a game without money came to. */
export async function play<State extends Clocked>(
  scene: Scene,
  session: Session<unknown>,
  step: Step<State>,
): Promise<Session<State>> {
  const { db, serverId, nowMs } = scene;
  const rated = step.rated && (await rate(scene, step.rated));
  if (step.rebuffed) await stopChallenges(scene, ...step.rebuffed);
  if (step.bowled) await saveBowled(db, serverId, session.id, nowMs, step.bowled);
  return save(scene, session, rated ?? step.state);
}

/** Who made a move, and the id that Discord gave it. */
interface Mover {
  player: Account;
  interactionId: string;
}

/** Makes a move in a game for money: pays, reveals the round if it was played, commits to the next, and saves. */
export async function wager<State extends Clocked>(
  scene: Scene,
  house: House,
  session: Session<unknown>,
  move: (casino: Casino) => CasinoStep<State>,
  mover?: Mover,
): Promise<Session<State>> {
  const { db, host, nowMs } = scene;
  const { number, seed } = await nextRound(scene, house);
  const nextSeed = host.luck.seed();
  const staked = session.ownerId ? [] : await accountsStakedIn(db, session.id);
  const players = new Map([...staked, ...(mover ? [mover.player] : [])].map((player) => [player.id, player]));
  const round = {
    house,
    number,
    commitment: () => commitmentTo(seed),
    nextCommitment: commitmentTo(nextSeed),
    drawsFor: (message: string) => host.luck.drawsFor(seed, message),
  };
  const step = move({ nowMs, limits: scene.settings, players, causes: mover ? [mover.interactionId] : [], round });

  const { payments = [], played } = step;
  const lastRound = played && number;
  for (const payment of payments) {
    const accountId = players.get(payment.personId)?.accountId;
    if (accountId === undefined) throw new Error(`Session ${session.id} pays someone who has no stake in it`);
    await post(db, {
      accountId,
      kind: house,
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
    await commitTo(db, scene, house, nextSeed);
  }
  return save(scene, session, step.state);
}

/** The round that the channel plays next. Its first is committed to when first asked for. */
export async function nextRound(scene: Scene, house: House): Promise<SecretRound> {
  return (await findNextRound(scene.db, scene, house)) ?? commitTo(scene.db, scene, house, scene.host.luck.seed());
}

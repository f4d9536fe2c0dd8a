import { z } from 'zod';
import type { Phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { messageOf } from './fair.ts';
import type { BaseState, Game } from './game.ts';
import type { Limits, Player } from './player.ts';
import type { Draw } from './random.ts';
import { Bet, type Result, type Settled } from './wagers.ts';

/** The world as a game for money sees it. Its only chance is the round's, which can be proved. */
export interface BetContext {
  nowMs: number;
  limits: Limits;
  /** The managers have turned the game off, so it takes no new bet. */
  isGameOff?: boolean;
  /** Whoever moved, and everyone with a stake here. */
  players: ReadonlyMap<string, Player>;
  /** Discord's id for this move. A timeout has none. */
  causes: string[];
  /** The round that this channel plays next. Its seed stays outside. */
  round: {
    gameId: string;
    number: number;
    commitment(): string;
    nextCommitment: string;
    drawsFor(message: string): Draw;
  };
}

/** One player's money in one move: `staked` from the balance into play, `released` from play, `paid` to the balance. */
export interface Payment {
  personId: string;
  note: Phrase;
  stakedCents?: number;
  releasedCents?: number;
  paidCents?: number;
  /** A bet of more than nothing was decided, which earns a place on the money boards. */
  decidesBet?: boolean;
  /** The bets that were decided. */
  results?: Result[];
}

/** A round as it was played: with its seed, this is its proof. */
export const Played = z.object({
  message: z.string(),
  sides: z.int(),
  draws: z.array(z.int().min(0)).min(1),
  /** How the table stood before the round, in a game where that decides bets. */
  table: z.object({ point: z.int().nullable(), staysUp: z.boolean() }).optional(),
  bets: z.array(Bet.extend({ working: z.boolean().optional(), paidCents: z.int(), netCents: z.int() })),
});
export type Played = z.infer<typeof Played>;

export interface CasinoStep<State> {
  state: State;
  payments?: Payment[];
  played?: Played;
  /** A badge that took more than this one round to earn. */
  feat?: { personId: string; badgeId: string };
}

export interface CasinoGame<State extends BaseState> extends Omit<Game<State>, 'timeout'> {
  timeout(state: State, context: BetContext): CasinoStep<State>;
  /** What each person has in play, by id. The audit holds this against the books. */
  stakes(state: State): [string, number][];
  /** The game once a manager has closed it and every stake has gone back. Without this, its board is wiped. */
  refunded?(state: State): State;
  /** The game without a person who has nothing in play and has asked to be forgotten. */
  without(state: State, personId: string): State;
}

/** What a result shows of its round, so that anyone can check it. */
export const Receipt = z.object({ round: z.int(), draws: z.array(z.int()), nextCommitment: z.string() });
export type Receipt = z.infer<typeof Receipt>;

export interface Deal {
  draw: () => number;
  close(settled: Settled[]): { played: Played; receipt: Receipt };
}

/** Opens the round: draws come from its seed and a message that nobody knew in advance. */
export function deal(context: BetContext, sides: number, earlierCauses: string[] = []): Deal {
  const { gameId, number, nextCommitment, drawsFor } = context.round;
  const phrases = [...context.players.values()].map(({ phrase }) => phrase).filter(Boolean);
  const message = messageOf(gameId, number, [...earlierCauses, ...context.causes], phrases.sort());
  const next = drawsFor(message);
  const draws: number[] = [];
  return {
    draw: () => {
      const value = next(sides);
      draws.push(value);
      return value;
    },
    close: (settled) => ({
      played: { message, sides, draws, bets: settled.map(provedBet) },
      receipt: { round: number, draws, nextCommitment },
    }),
  };
}

export const provedBet = ({ bet, working, paidCents, releasedCents }: Settled): Played['bets'][number] => ({
  spot: bet.spot,
  cents: bet.cents,
  marks: bet.marks,
  working,
  paidCents,
  netCents: paidCents - releasedCents,
});

export function checkNotOnBreak(player: Player, nowMs: number): void {
  if (player.breakUntilMs <= nowMs) return;
  refuse('bet.on-break', { waitMs: player.breakUntilMs - nowMs });
}

import { z } from 'zod';
import { fateOf, feeCents, rollOf } from './craps/roll.ts';
import { playsSolo, rollOut } from './craps/solo.ts';
import { POINTS, SPOTS } from './craps/spots.ts';
import { House, Played, provedBet } from './engines/casino.ts';
import { commitmentTo, fairDraws } from './engines/fair.ts';
import { dollars } from './engines/money.ts';
import { refuse } from './engines/refusal.ts';
import { quoted } from './engines/text.ts';
import { type Bet, type Settled, settle } from './engines/wagers.ts';
import { FELT } from './roulette/solo.ts';
import { fateOn, spotsOn } from './roulette/spots.ts';
import { pocketOf } from './roulette/wheel.ts';

const Hex = z.string().regex(/^[0-9a-f]{64}$/i, 'expected 64 hex digits');

/** `proof.json`: all that is needed to play a round again. */
export const Proof = z.object({ game: House, round: z.int(), commitment: Hex, seed: Hex, ...Played.shape });
export type Proof = z.infer<typeof Proof>;

export function parseProof(text: string): Proof {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    refuse('bad-proof', "It isn't JSON. Use the proof.json that /fair verify attaches.");
  }
  const { data, error } = Proof.safeParse(json);
  return (
    data ??
    refuse(
      'bad-proof',
      `It isn't a proof: ${error.issues[0]?.path.join('.') || 'the file'}: ${error.issues[0]?.message}.`,
    )
  );
}

/** Plays the round again from its seed. Gives the first thing that differs, or nothing if the proof holds. */
export function flawIn(proof: Proof): string | undefined {
  const { game, round, seed, message, sides, table } = proof;
  if (commitmentTo(seed) !== proof.commitment.toLowerCase()) return "The seed's SHA-256 is not the commitment.";
  if (!message.startsWith(`${game} round ${round}\n`)) return `The message is not that of ${game} round ${round}.`;
  if ((game === 'craps') !== (sides === 6)) return `A round of ${game} doesn't have ${sides} sides.`;
  if (table?.point != null && !POINTS.includes(table.point)) return `${table.point} can't be a point.`;
  const spots = new Set(game === 'craps' ? SPOTS.keys() : spotsOn(sides === 38 ? 'american' : 'european'));
  const stray = proof.bets.find(({ spot }) => !spots.has(spot) || (game === 'craps' && !table && !playsSolo(spot)));
  if (stray) return `${quoted(stray.spot)} is no bet of this round.`;

  const next = fairDraws(seed, message);
  const draws: number[] = [];
  const settled = replay(proof, () => draws[draws.push(next(sides)) - 1] ?? 0);
  if (draws.join() !== proof.draws.join())
    return `The seed and message give the draws ${draws.slice(0, 20).join(', ')}, not those listed.`;
  for (const [i, bet] of proof.bets.entries()) {
    const right = settled[i] && provedBet(settled[i]);
    if (!right) return 'A solo craps round has one bet.';
    if (right.paidCents === bet.paidCents && right.netCents === bet.netCents) continue;
    return `${dollars(bet.cents)} on ${bet.spot} pays ${dollars(right.paidCents)} and nets ${dollars(right.netCents)}, not what is listed.`;
  }
  return undefined;
}

function replay({ game, table, bets }: Proof, draw: () => number): Settled[] {
  if (game === 'roulette') {
    const fate = fateOn(pocketOf(draw()));
    return bets.map((bet) => settle(bet, fate(bet), FELT));
  }
  if (!table) return bets.slice(0, 1).map((bet: Bet) => settle(bet, rollOut(bet, draw).fate, { feeCents }));
  const roll = rollOf([draw(), draw()], table.point);
  return bets.map((bet) => settle(bet, fateOf(bet, roll, table.staysUp), { feeCents }));
}

import { z } from 'zod';
import { dollars } from '../common/money.ts';
import { refuse } from '../common/refusal.ts';
import { quoted } from '../common/text.ts';
import { feeCents, outcomeOf, rollOf } from './craps/roll.ts';
import { playsSolo, rollOut } from './craps/solo.ts';
import { POINTS, SPOTS } from './craps/spots.ts';
import { CasinoGameId, Played, provedBet } from './engines/casino.ts';
import { commitmentTo, fairDraws } from './engines/fair.ts';
import { type Settled, settle } from './engines/wagers.ts';
import { FELT } from './roulette/solo.ts';
import { outcomeOn, spotsOn } from './roulette/spots.ts';
import { pocketOf } from './roulette/wheel.ts';

const Hex = z.string().regex(/^[0-9a-f]{64}$/i, 'expected 64 hex digits');

/** Cuts a list off after its first bad item, so that a huge file is refused for one fault and not for millions. */
const upToFirstFault = <Item extends z.ZodType>(List: z.ZodArray<Item>): z.ZodType<z.infer<Item>[]> =>
  z.preprocess((items) => {
    if (!Array.isArray(items)) return items;
    return items.slice(0, items.findIndex((item) => !List.element.safeParse(item).success) + 1 || undefined);
  }, List);

/** `proof.json`: all that is needed to play a round again. */
export const Proof = z.object({
  game: CasinoGameId,
  round: z.int(),
  commitment: Hex,
  seed: Hex,
  ...Played.shape,
  draws: upToFirstFault(Played.shape.draws),
  bets: upToFirstFault(Played.shape.bets),
});
export type Proof = z.infer<typeof Proof>;

export function parseProof(text: string): Proof {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    refuse('bad-proof', "It isn't JSON. Use the proof.json that /fair verify attaches.");
  }
  const { data, error } = Proof.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  return refuse('bad-proof', `It isn't a proof: ${issue?.path.join('.') || 'the file'}: ${issue?.message}.`);
}

/** Plays the round again from its seed. Gives the first thing that differs, or nothing if the proof holds. */
export function flawIn(proof: Proof): string | undefined {
  const { game, round, seed, message, sides, table } = proof;
  if (commitmentTo(seed) !== proof.commitment.toLowerCase()) return "The seed's SHA-256 is not the commitment.";
  if (!message.startsWith(`${game} round ${round}\n`)) return `The message is not that of ${game} round ${round}.`;
  if ((game === 'craps') !== (sides === 6)) return `A round of ${game} doesn't have ${sides} sides.`;
  if (table && game === 'roulette') return 'A spin has no craps table.';
  if (table?.point != null && !POINTS.includes(table.point)) return `${table.point} can't be a point.`;
  if (!table && game === 'craps' && proof.bets.length !== 1) return 'A solo craps round has one bet.';
  const spots = spotsIn(proof);
  const stray = proof.bets.find(({ spot, marks }) => !spots.has(spot) || (marks && !table));
  if (stray) return `${quoted(stray.spot)}${stray.marks ? ' with those marks' : ''} is no bet of this round.`;

  const next = fairDraws(seed, message);
  const draws: number[] = [];
  const settled = replay(proof, () => {
    const value = next(sides);
    draws.push(value);
    return value;
  });
  if (draws.join() !== proof.draws.join())
    return `The seed and message give the draws ${draws.slice(0, 20).join(', ')}, not those listed.`;
  const right = settled
    .map(provedBet)
    .find(
      ({ paidCents, netCents }, i) => paidCents !== proof.bets[i]?.paidCents || netCents !== proof.bets[i].netCents,
    );
  return (
    right &&
    `${dollars(right.cents)} on ${right.spot} pays ${dollars(right.paidCents)} and nets ${dollars(right.netCents)}, not what is listed.`
  );
}

function spotsIn({ game, sides, table }: Proof): Set<string> {
  if (game === 'roulette') return new Set(spotsOn(sides === 38 ? 'american' : 'european'));
  return new Set([...SPOTS.keys()].filter((spot) => table || playsSolo(spot)));
}

function replay({ game, table, bets }: Proof, draw: () => number): Settled[] {
  if (game === 'roulette') {
    const outcome = outcomeOn(pocketOf(draw()));
    return bets.map((bet) => settle(bet, outcome(bet), FELT));
  }
  if (!table) return bets.map((bet) => settle(bet, rollOut(bet, draw).outcome, { feeCents }));
  const roll = rollOf([draw(), draw()], table.point);
  return bets.map((bet) => settle(bet, outcomeOf(bet, roll, table.staysUp), { feeCents }));
}

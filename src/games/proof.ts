import { z } from 'zod';
import { type Phrase, phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import { Played, provedBet } from './engines/casino.ts';
import { commitmentTo, fairDraws } from './engines/fair.ts';
import type { MoneyRules, Registry } from './registry.ts';

const MAX_DRAWS_SHOWN = 20;

const Hex = z.string().regex(/^[0-9a-f]{64}$/i);

/** Cuts a list off after its first bad item, so that a huge file is refused for one fault and not for millions. */
const upToFirstFault = <Item extends z.ZodType>(List: z.ZodArray<Item>): z.ZodType<z.infer<Item>[]> =>
  z.preprocess((items) => {
    if (!Array.isArray(items)) return items;
    return items.slice(0, items.findIndex((item) => !List.element.safeParse(item).success) + 1 || undefined);
  }, List);

/** `proof.json`: all that is needed to play a round again. */
export const Proof = z.object({
  game: z.string(),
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
    refuse('proof.not-json');
  }
  const { data, error } = Proof.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const field = issue?.path.join('.') || phrase('proof.whole-file');
  if (issue?.code === 'invalid_format') refuse('proof.not-hex', { field });
  return refuse('proof.bad-field', { field, why: issue?.message ?? '' });
}

export const rulesOf = (games: Registry, { game }: Proof): MoneyRules =>
  games.find(game)?.money ?? refuse('proof.unknown-game', { typed: game });

/** Plays the round again from its seed. Gives the first thing that differs, or nothing if the proof holds. */
export function flawIn(games: Registry, proof: Proof): Phrase | undefined {
  const rules = rulesOf(games, proof);
  const { game, round, seed, message, sides, table } = proof;
  if (commitmentTo(seed) !== proof.commitment.toLowerCase()) return phrase('proof.wrong-seed');
  if (!message.startsWith(`${game} round ${round}\n`)) return phrase('proof.wrong-message', { game, round });
  if (!rules.sides.includes(sides)) return phrase('proof.wrong-sides', { game, sides });
  const setup = rules.flawInSetup ? rules.flawInSetup(proof) : table && phrase('proof.stray-table', { game });
  if (setup) return setup;
  const spots = new Set(rules.spotsIn(proof));
  const stray = proof.bets.find(({ spot, marks }) => !spots.has(spot) || (marks && !table));
  if (stray) return phrase('proof.stray-bet', { typed: stray.spot, hasMarks: Boolean(stray.marks) });
  return flawInReplay(rules, proof);
}

function flawInReplay(rules: MoneyRules, proof: Proof): Phrase | undefined {
  const next = fairDraws(proof.seed, proof.message);
  const draws: number[] = [];
  const settled = rules.replay(proof, () => {
    const value = next(proof.sides);
    draws.push(value);
    return value;
  });
  if (draws.join() !== proof.draws.join())
    return phrase('proof.wrong-draws', { draws: draws.slice(0, MAX_DRAWS_SHOWN).join(', ') });
  const uncalled = proof.bets.find(({ working }, i) => working !== settled[i]?.working);
  if (uncalled) return phrase('proof.stray-working', { spot: uncalled.spot });
  const right = settled
    .map(provedBet)
    .find(
      ({ paidCents, netCents }, i) => paidCents !== proof.bets[i]?.paidCents || netCents !== proof.bets[i].netCents,
    );
  if (!right) return undefined;
  const { spot, cents, paidCents, netCents } = right;
  return phrase('proof.wrong-payout', { spot, cents, paidCents, netCents });
}

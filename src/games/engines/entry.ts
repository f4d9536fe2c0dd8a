// What a person types in `on`: several bets with commas between, each perhaps with its own amount.
import { type NumberMarks, plainDigits } from '../../common/digits.ts';
import { refuse } from '../../common/refusal.ts';
import { type Amount, centsOf, parseAmount } from './amount.ts';
import { largestFitting } from './limits.ts';
import { type Bet, type Bettor, totalOf } from './wagers.ts';

const MAX_BETS = 40;
/** An amount takes its own commas with it, so that "$1,000 red" is one bet. */
const ENTRY = /(?<dollars>\s*\$\s*[-−–\d.,'’]*\d\.?(?:k(?!\p{L}))?\s*(?:on\s+)?)?(?<bet>[^,]*)(?:,|$)/giu;

/** One of the bets that were typed. `dollars` is its own amount as typed, or empty. */
interface Entry {
  dollars: string;
  bet: string;
}

const split = (on: string): Entry[] =>
  [...plainDigits(on).matchAll(ENTRY)]
    .filter(([whole]) => whole)
    .map(({ groups: { dollars = '', bet = '' } = {} }) => ({ dollars, bet }));

export function entriesOf(on: string): Entry[] {
  // The comma in "hop 2,4" parts two dice, and not two bets.
  const typed = split(on.replace(/(?<=hop ?\d), ?(?=\d(?!\d))/gi, '-'));
  const entries = typed.filter(({ dollars, bet }) => dollars || bet.trim());
  if (entries.length > MAX_BETS) refuse('bet.too-many', { count: entries.length, most: MAX_BETS });
  for (const { dollars, bet } of entries)
    if (bet.includes('$') || !bet.trim()) refuse('bet.dollars-first', { typed: dollars + bet });
  return entries.length > 0 ? entries : [{ dollars: '', bet: '' }];
}

/** What an entry's `dollars` come to, without the words that lead on to its bet. */
export const centsIn = (dollars: string, marks?: NumberMarks): number =>
  centsOf(parseAmount(dollars.replace(/\.?\s*(?:on\s+)?$/i, ''), marks), 0);

/** Only a typed 0, with no other amount beside it, plays for nothing. Half of an empty bankroll is refused. */
export const isFree = (amount: Amount, on: string): boolean =>
  amount !== 'all' && 'cents' in amount && amount.cents === 0 && !plainDigits(on).includes('$');

/** Half-typed text as what is finished, with any amount that the last bet has, and the start of that bet. */
export function beingTyped(typed: string): { earlier: string[]; before: string; start: string } {
  const text = plainDigits(typed);
  const bets = split(text).map(({ bet }) => bet);
  const start = /,$/.test(text) ? '' : (bets.pop() ?? '');
  const before = text.slice(0, text.length - start.length).trim();
  return { earlier: bets.filter((bet) => bet.trim()), before, start: start.trim().toLowerCase() };
}

/** The chips that an entry puts down. `chipCents` is what its amount came to, for betting the same again. */
export function chipsTyped(
  on: string,
  amount: Amount,
  spotsOf: (bet: string) => string[],
  bettor: Bettor,
): { added: Bet[]; chipCents: number } {
  const wagers = entriesOf(on).map(({ dollars, bet }) => {
    const set = bettor.rules.setNamed?.(bet);
    const ownCents = dollars ? centsIn(dollars) : undefined;
    const units = set ?? spotsOf(bet).map((spot) => ({ spot, cents: 1 }));
    return { bet, ownCents, units, priceCents: set && totalOf(set) };
  });
  const chipsAt = (chipCents: number): Bet[] =>
    wagers.flatMap(({ ownCents = chipCents, units, priceCents = 1 }) =>
      units.map(({ spot, cents }) => ({ spot, cents: cents * Math.floor(ownCents / priceCents) })),
    );
  const chipCents = amount === 'all' ? largestFitting(chipsAt, bettor) : centsOf(amount, bettor.player.balanceCents);
  for (const { bet, ownCents = chipCents, priceCents = 0 } of wagers)
    if (ownCents < priceCents && !isFree(amount, on)) refuse('bet.under-a-set', { typed: bet, priceCents });
  const added = chipsAt(chipCents);
  const isAmountUsed = wagers.some(({ ownCents }) => ownCents === undefined);
  return { added, chipCents: isAmountUsed ? chipCents : totalOf(added) };
}

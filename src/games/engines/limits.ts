// Whether chips fit the table's limits and the player's bankroll, and what would fit if they don't.
import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { firstWhere } from '../../common/search.ts';
import { checkRoomToBet } from './ceiling.ts';
import { type Bet, type Bettor, centsOn, outlayOf, stacked, totalOf } from './wagers.ts';

/** Checks the chips, all of them or none, and gives what they cost. A refusal names the nearest amount that works. */
export function costOf(added: Bet[], bettor: Bettor): number {
  const excess = tooMuch(added, bettor);
  const why = excess ?? tooLittle(added, bettor);
  if (!why) {
    const costCents = extraOutlay(added, bettor);
    checkRoomToBet(bettor.player, costCents);
    return costCents;
  }

  const spots = added.map(({ spot }) => spot);
  const least = firstWhere(bettor.limits.minBetCents, (cents) => !tooLittle(chips(spots, cents), bettor));
  const hopeless = tooMuch(chips(spots, least), bettor);
  if (hopeless?.code === 'bet.not-enough') refuseShortOf(chips(spots, least), bettor);
  if (hopeless) refuse('bet.no-room', { why: hopeless });
  if (added.some(({ cents }) => cents !== added[0]?.cents)) refuse('bet.none-placed', { why });
  return refuse('bet.would-work', { why, cents: excess ? largestChip(spots, bettor) : least, chips: spots.length });
}

export const mostOn = (spot: string, { bets, rules, limits }: Bettor): number =>
  Math.min(limits.maxBetCents, rules.capCents(spot, bets));

const chips = (spots: string[], cents: number): Bet[] => spots.map((spot) => ({ spot, cents }));

const extraOutlay = (added: Bet[], { bets, rules }: Bettor): number =>
  outlayOf(stacked(bets, added), rules) - outlayOf(bets, rules);

/** The largest amount whose chips fit the bankroll and the limits. */
export const largestFitting = (chipsAt: (cents: number) => Bet[], bettor: Bettor): number =>
  firstWhere(bettor.player.balanceCents, (cents) => Boolean(tooMuch(chipsAt(cents + 1), bettor)));

export const largestChip = (spots: string[], bettor: Bettor): number =>
  largestFitting((cents) => chips(spots, cents), bettor);

function tooMuch(added: Bet[], bettor: Bettor): Phrase | undefined {
  const { bets, limits, player } = bettor;
  for (const { spot, cents } of stacked([], added)) {
    const [mostCents, heldCents] = [mostOn(spot, bettor), centsOn(bets, spot)];
    if (heldCents + cents <= mostCents) continue;
    const code = mostCents === limits.maxBetCents ? 'bet.over-limit' : 'bet.over-odds';
    return phrase(code, { spot, mostCents, heldCents, hasSome: heldCents > 0 });
  }
  const costCents = extraOutlay(added, bettor);
  if (costCents <= player.balanceCents) return undefined;
  const hasVig = costCents > totalOf(added);
  return phrase('bet.not-enough', { costCents, hasVig, balanceCents: player.balanceCents });
}

function tooLittle(added: Bet[], bettor: Bettor): Phrase | undefined {
  const { minBetCents } = bettor.limits;
  // Full odds are never too little, even behind a bet made before the minimum went up.
  const isShort = ({ spot, cents }: Bet): boolean =>
    centsOn(bettor.bets, spot) + cents < Math.min(minBetCents, mostOn(spot, bettor));
  if (stacked([], added).some(isShort)) return phrase('bet.under-limit', { minBetCents });
  return added.some(({ cents }) => cents === 0) ? phrase('bet.adds-nothing') : undefined;
}

function refuseShortOf(smallest: Bet[], bettor: Bettor): never {
  const { balanceCents, inPlayCents } = bettor.player;
  const sums = { costCents: extraOutlay(smallest, bettor), balanceCents };
  if (balanceCents < bettor.limits.minBetCents)
    refuse(inPlayCents ? 'bet.short-try-daily' : 'bet.short-try-rebuy', sums);
  return refuse(smallest.length > 1 ? 'bet.short-try-fewer' : 'bet.short-try-no-vig', sums);
}

import { z } from 'zod';
import { refuse, unlessRefused } from '../engines/refusal.ts';
import { listed } from '../engines/text.ts';
import { type Bet, type Bettor, centsOn, chipsOn, type Layout, mostOn, outlayOf, stacked } from '../engines/wagers.ts';
import { spotsMeant } from './parse.ts';
import { feeCents, spotNamed } from './roll.ts';
import { SPOTS } from './spots.ts';

/** Where the dice stand, which decides what may go up and come down. */
export const Hand = z.object({ point: z.int().nullable(), since: z.enum(['new-shooter', 'seven', 'other']) });
export type Hand = z.infer<typeof Hand>;

export const layoutFor = (hand: Hand): Layout => ({
  feeCents,
  capCents: (name, bets) => {
    const { behind } = spotNamed(name);
    const closed = whyClosed(name, hand);
    if (closed) refuse('spot-closed', closed);
    if (!behind) return Number.POSITIVE_INFINITY;
    const flatCents = centsOn(bets, behind.flat);
    if (!flatCents)
      refuse('no-flat-bet', `Those odds go behind a bet on ${behind.flat}, and you have none. Try come or place 6.`);
    return flatCents * behind.times(hand.point ?? 0);
  },
});

export const isOpen = (name: string, hand: Hand, bets: Bet[]): boolean =>
  unlessRefused(() => layoutFor(hand).capCents(name, bets)) !== undefined;

export const mayComeDown = (bet: Bet, { point }: Hand): boolean => !spotNamed(bet.spot).contract?.(point, bet);

/** The one spot that `on` means for this player. Plain "odds" go behind the line bet, or behind their only come bet. */
export function spotFor(on: string, hand: Hand, bets: Bet[]): string {
  const meant = spotsMeant(on);
  if (meant.length === 1) return meant[0] ?? on;
  const open = meant.filter((name) => isOpen(name, hand, bets));
  const onLine = open.filter((name) => name.includes('pass'));
  const [spot, ...others] = onLine.length > 0 ? onLine : open;
  if (!spot)
    refuse(
      'no-flat-bet',
      `Odds go behind your pass or come bet once it has a point. Try ${hand.point ? 'come' : 'pass'} first.`,
    );
  if (others.length > 0) refuse('which-odds', `Say which odds: ${listed([spot, ...others], 'or')}.`);
  return spot;
}

/** As much as the player can put behind each of their flat bets, the line first. */
export function fullOdds(hand: Hand, bettor: Bettor): Bet[] {
  const spots = [...SPOTS]
    .filter(([name, { behind }]) => behind && isOpen(name, hand, bettor.bets))
    .map(([name]) => name);
  if (spots.length === 0) spotFor('odds', hand, bettor.bets);
  const withRoom = spots.filter((spot) => centsOn(bettor.bets, spot) < mostOn(spot, bettor));
  if (withRoom.length === 0) refuse('full-odds', 'You already have full odds.');
  let added: Bet[] = [];
  for (const spot of withRoom) {
    const balanceCents = bettor.player.balanceCents - outlayOf(added, bettor.layout);
    if (added.length > 0 && balanceCents < bettor.limits.minBetCents) break;
    added = stacked(added, chipsOn([spot], 'all', { ...bettor, player: { ...bettor.player, balanceCents } }));
  }
  return added;
}

/** The bets that `/craps remove` takes down: all that may come down, or those named, each with its odds. */
export function betsToRemove(on: string | undefined, hand: Hand, bets: Bet[]): Bet[] {
  const meant = on === undefined ? undefined : spotsMeant(on);
  const named = bets.filter(
    ({ spot }) => !meant || meant.includes(spot) || meant.includes(spot.replace(/(?<=come) \d+$/, '')),
  );
  if (named.length === 0) {
    refuse(
      'no-such-bet',
      bets.length
        ? `You have no such bet. You're on ${listed(bets.map(({ spot }) => spot))}.`
        : 'You have no bets on this table.',
    );
  }
  const free = named.filter((bet) => mayComeDown(bet, hand));
  if (free.length === 0) {
    refuse(
      'contract-bet',
      `A contract bet rides to its decision, so ${listed(named.map(({ spot }) => spot))} can't come down now.`,
    );
  }
  return bets.filter((bet) => free.some(({ spot }) => spot === bet.spot || spot === spotNamed(bet.spot).behind?.flat));
}

function whyClosed(name: string, { point, since }: Hand): string | undefined {
  const dont = name.startsWith("don't") ? "don't " : '';
  switch (spotNamed(name).opens) {
    case 'come-out':
      return point ? `The point is ${point}, so ${name} is closed. The same bet now is ${dont}come.` : undefined;
    case 'point':
      return point ? undefined : `There is no point yet, so ${name} is closed. Bet ${dont}pass now.`;
    case 'new-shooter':
      return since === 'new-shooter'
        ? undefined
        : `Bet ${name} before a new shooter's first roll. For now, try place 6.`;
    case 'after-seven':
      return since === 'other'
        ? `Bet ${name} before a shooter's first roll, or just after a 7. For now, try field.`
        : undefined;
    case 'never':
      return `A ${dont}come bet gets its number from the dice. Bet ${dont}come, or ${dont ? 'lay' : 'place'} ${name.split(' ').at(-1)}.`;
    default:
      return undefined;
  }
}

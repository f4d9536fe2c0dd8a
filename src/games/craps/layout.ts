import { z } from 'zod';
import { refuse, unlessRefused } from '../../common/refusal.ts';
import { listed } from '../../common/text.ts';
import {
  type Bet,
  type BetRules,
  type Bettor,
  centsOn,
  chipsOn,
  mostOn,
  outlayOf,
  stacked,
} from '../engines/wagers.ts';
import { keyOf, kindOf, spotsMeant } from './parse.ts';
import { feeCents, spotNamed } from './roll.ts';

/** Where the dice stand, which decides what may go up and come down. */
export const Hand = z.object({ point: z.int().nullable(), since: z.enum(['new-shooter', 'seven', 'other']) });
export type Hand = z.infer<typeof Hand>;

export const betRulesFor = (hand: Hand): BetRules => ({
  feeCents,
  capCents: (name, bets) => {
    const { behind } = spotNamed(name);
    const closed = whyClosed(name, hand);
    if (closed) refuse('spot-closed', closed);
    if (!behind) return Number.POSITIVE_INFINITY;
    const flatCents = centsOn(bets, behind.flat);
    if (flatCents) return flatCents * behind.times(hand.point ?? 0);
    const nearest = `${name.startsWith("don't") ? 'lay' : 'buy'} ${name.match(/\d+/)?.[0] ?? hand.point}`;
    return refuse('no-flat-bet', `Those odds go behind ${behind.flat}, and you have no bet there. Try ${nearest}.`);
  },
});

export const isOpen = (name: string, hand: Hand, bets: Bet[]): boolean =>
  unlessRefused(() => betRulesFor(hand).capCents(name, bets)) !== undefined;

export const mayComeDown = (bet: Bet, { point }: Hand): boolean => !spotNamed(bet.spot).contract?.(point, bet);

/** The one spot that `on` means for this player. Plain "odds" go behind the line bet, or behind their only come bet. */
export function spotFor(on: string, hand: Hand, bets: Bet[]): string {
  const meant = spotsMeant(on, hand.point);
  const open = meant.length > 1 ? meant.filter((name) => isOpen(name, hand, bets)) : meant;
  const onLine = open.filter((name) => name.includes('pass'));
  const [spot = refuseOdds(hand), ...others] = onLine.length > 0 ? onLine : open;
  if (others.length > 0) refuse('which-odds', `Say which odds: ${listed([spot, ...others], 'or')}.`);
  return spot;
}

/** As much as the player can put behind each of their flat bets, the line first. */
export function fullOdds(hand: Hand, bettor: Bettor): Bet[] {
  const spots = spotsMeant('odds').filter((name) => isOpen(name, hand, bettor.bets));
  if (spots.length === 0) refuseOdds(hand);
  const withRoom = spots.filter((spot) => centsOn(bettor.bets, spot) < mostOn(spot, bettor));
  if (withRoom.length === 0) refuse('full-odds', `You already have full odds. For more, bet ${lineBet(hand)}.`);
  let added: Bet[] = [];
  for (const spot of withRoom) {
    const balanceCents = bettor.player.balanceCents - outlayOf(added, bettor.rules);
    if (added.length > 0 && balanceCents < bettor.limits.minBetCents) break;
    added = stacked(added, chipsOn([spot], 'all', { ...bettor, player: { ...bettor.player, balanceCents } }));
  }
  return added;
}

/** The bets that `/craps remove` takes down: all that may come down, or those named, each with its odds. */
export function betsToRemove(on: string | undefined, hand: Hand, bets: Bet[]): Bet[] {
  const named = on === undefined ? bets : betsNamed(on, hand, bets);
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

/** Besides a spot, `on` may be a kind of bet, such as "place", or "all" from someone with no bet of that name. */
function betsNamed(on: string, { point }: Hand, bets: Bet[]): Bet[] {
  const key = keyOf(on);
  const exact = bets.filter(({ spot }) => keyOf(spot) === key);
  if (exact.length > 0) return exact;
  const ofKind = bets.filter(({ spot }) => key === 'all' || key === kindOf(keyOf(spot)));
  if (ofKind.length > 0) return ofKind;
  const meant = spotsMeant(on, point);
  return bets.filter(({ spot }) => meant.includes(spot));
}

const lineBet = ({ point }: Hand): string => (point ? 'come' : 'pass');

const refuseOdds = (hand: Hand): never =>
  refuse(
    'no-flat-bet',
    `You have no bet with a point for those odds to go behind. Bet ${lineBet(hand)}, and add odds once it has one.`,
  );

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
        : `The ${name} bet is open only before a shooter's first roll. For now, try ${point ? 'come' : 'pass'}.`;
    case 'after-seven':
      return since === 'other'
        ? `The ${name} bet is open only before a shooter's first roll, or just after a 7. For now, try field.`
        : undefined;
    case 'never':
      return `A ${dont}come bet gets its number from the dice. To pick your own, bet ${dont ? 'lay' : 'place'} ${name.split(' ').at(-1)}.`;
    default:
      return undefined;
  }
}

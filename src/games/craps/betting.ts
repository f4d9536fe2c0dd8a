import { z } from 'zod';
import { refuse, unlessRefused } from '../../common/refusal.ts';
import { entriesOf } from '../engines/entry.ts';
import { largestChip, mostOn } from '../engines/limits.ts';
import { type Bet, type BetRules, type Bettor, centsOn, namesOf, outlayOf } from '../engines/wagers.ts';
import { keyOf, kindOf, setNamed, spotsMeant } from './parse.ts';
import { feeCents, spotNamed } from './roll.ts';

/** Where the dice stand, which decides what may go up and come down. */
export const Hand = z.object({ point: z.int().nullable(), since: z.enum(['new-shooter', 'seven', 'other']) });
export type Hand = z.infer<typeof Hand>;

export const betRulesFor = (hand: Hand): BetRules => ({
  feeCents,
  setNamed,
  capCents: (name, bets) => {
    const { behind } = spotNamed(name);
    checkOpen(name, hand);
    if (!behind) return Number.POSITIVE_INFINITY;
    const flatCents = centsOn(bets, behind.flat);
    if (flatCents) return flatCents * behind.times(hand.point ?? 0);
    const nearest = `${name.startsWith("don't") ? 'lay' : 'buy'} ${name.match(/\d+/)?.[0] ?? hand.point}`;
    return refuse('craps.no-flat-bet', { spot: behind.flat, otherSpot: nearest });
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
  if (others.length > 0) refuse('craps.which-odds', { choices: namesOf([spot, ...others]) });
  return spot;
}

/** As much as the player can put behind each of their flat bets, the line first. */
export function fullOdds(hand: Hand, bettor: Bettor): Bet[] {
  const spots = spotsMeant('odds').filter((name) => isOpen(name, hand, bettor.bets));
  if (spots.length === 0) refuseOdds(hand);
  const withRoom = spots.filter((spot) => centsOn(bettor.bets, spot) < mostOn(spot, bettor));
  if (withRoom.length === 0) refuse('craps.has-full-odds', { spot: lineBet(hand) });
  const added: Bet[] = [];
  for (const spot of withRoom) {
    const balanceCents = bettor.player.balanceCents - outlayOf(added, bettor.rules);
    if (added.length > 0 && balanceCents < bettor.limits.minBetCents) break;
    added.push({ spot, cents: largestChip([spot], { ...bettor, player: { ...bettor.player, balanceCents } }) });
  }
  return added;
}

/** The bets that `/craps remove` takes down: all that may come down, or those named, each with its odds. */
export function betsToRemove(on: string | undefined, hand: Hand, bets: Bet[]): Bet[] {
  const named =
    on === undefined
      ? bets
      : entriesOf(on).flatMap(({ dollars, bet }) =>
          dollars ? refuse('craps.remove-whole') : betsNamed(bet, hand, bets),
        );
  if (bets.length === 0) refuse('craps.no-bets');
  if (named.length === 0) refuse('craps.no-such-bet', { list: namesOf(bets.map(({ spot }) => spot)) });
  const free = named.filter((bet) => mayComeDown(bet, hand));
  if (free.length === 0) refuse('craps.contract-bet', { list: namesOf(named.map(({ spot }) => spot)) });
  return bets.filter((bet) => free.some(({ spot }) => spot === bet.spot || spot === spotNamed(bet.spot).behind?.flat));
}

const NUMBERED_KINDS = ['place', 'buy', 'lay', 'hard', 'big', 'hop'];

/** Besides a spot, `on` may be a set, a kind of bet such as "place", or "all" from someone with no bet of that name. */
function betsNamed(on: string, { point }: Hand, bets: Bet[]): Bet[] {
  const key = keyOf(on);
  const exact = bets.filter(({ spot }) => keyOf(spot) === key);
  if (exact.length > 0) return exact;
  const ofKind = bets.filter(({ spot }) => key === 'all' || key === kindOf(keyOf(spot)));
  if (ofKind.length > 0 || NUMBERED_KINDS.includes(key)) return ofKind;
  const meant = setNamed(on)?.map(({ spot }) => spot) ?? spotsMeant(on, point);
  return bets.filter(({ spot }) => meant.includes(spot));
}

/** The bet to start with now. */
export const lineBet = ({ point }: Hand): 'come' | 'pass' => (point ? 'come' : 'pass');

const refuseOdds = (hand: Hand): never => refuse('craps.no-point-bet', { spot: lineBet(hand) });

function checkOpen(spot: string, hand: Hand): void {
  const { point, since } = hand;
  const { opens } = spotNamed(spot);
  const dont = spot.startsWith("don't") ? "don't " : '';
  if (opens === 'come-out' && point) refuse('craps.closed-by-point', { point, spot, otherSpot: `${dont}come` });
  if (opens === 'point' && !point) refuse('craps.closed-until-point', { spot, otherSpot: `${dont}pass` });
  if (opens === 'new-shooter' && since !== 'new-shooter')
    refuse('craps.closed-until-shooter', { spot, otherSpot: lineBet(hand) });
  if (opens === 'after-seven' && since === 'other') refuse('craps.closed-until-seven', { spot });
  if (opens === 'never')
    refuse('craps.closed-always', {
      spot: `${dont}come`,
      otherSpot: `${dont ? 'lay' : 'place'} ${spot.split(' ').at(-1)}`,
    });
}

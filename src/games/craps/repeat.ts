// A craps layout can't all go back at once: odds need a point, and come bets go through the box one at a time.
import { refuse, unlessRefused } from '../../common/refusal.ts';
import type { BetContext, Payment } from '../engines/casino.ts';
import { withChips } from '../engines/chips.ts';
import { mostOn } from '../engines/limits.ts';
import { type Layouts, missingFrom } from '../engines/repeat.ts';
import { type Seat, seatOf, type Table } from '../engines/table.ts';
import { type Bet, type Bettor, type Chips, centsOn } from '../engines/wagers.ts';
import { betRulesFor, type Hand, isOpen, lineBet } from './betting.ts';
import { POINTS } from './spots.ts';

const isCome = (spot: string): boolean => spot.includes('come');
const betsOn = (bets: Bet[], spot: string): Bet[] => bets.filter((bet) => bet.spot === spot);

/** Bets as they would be made again. The dice pick a come bet's number, so "come odds 6" becomes "come odds". */
const asMade = (bets: Bet[]): Bet[] =>
  bets.map(({ spot, cents }) => ({ spot: isCome(spot) ? spot.replace(/ \d+$/, '') : spot, cents }));

/** `older` with the amounts of `newer`, and with its other spots too. It keeps whichever has more come bets. */
const overlaid = (older: Bet[], newer: Bet[]): Bet[] =>
  [...new Set([...older, ...newer].map(({ spot }) => spot))].flatMap((spot) => {
    const [old, recent] = [betsOn(older, spot), betsOn(newer, spot)];
    return recent.length < old.length ? old : recent;
  });

/** A seat's bets, and those that are still to follow. */
export const layoutNow = ({ bets, follows = [] }: Pick<Seat, 'bets' | 'follows'>): Bet[] => [
  ...asMade(bets),
  ...follows.filter(({ spot }) => isCome(spot) || !centsOn(bets, spot)),
];

/** What Repeat puts back: the layout before the last seven-out, and whatever has last been decided since. */
const lastLayout = ({ repeats = [], decided }: Pick<Seat, 'repeats' | 'decided'>): Bet[] =>
  overlaid(asMade(repeats), asMade(decided?.results ?? []));

/** The part of a layout that can go down now, and the part that must follow. */
function topUp(layout: Bet[], table: Table & Hand, bettor: Bettor): Chips {
  const following = seatOf(table, bettor.player.id)?.follows ?? [];
  const held = asMade(bettor.bets);
  // A layout may have several come bets. As many as are already down are passed over.
  const comes = layout.filter(
    ({ spot }, i) => isCome(spot) && betsOn(layout.slice(0, i), spot).length >= betsOn(held, spot).length,
  );
  const others = missingFrom(
    bettor.bets,
    layout.filter(({ spot }) => !isCome(spot)),
  );
  const { added, later } = nowAndLater([...others, ...comes], table, bettor);
  // A bet that is down and closed, such as pass with a point, can't be added to later either.
  const waiting = later.filter(({ spot }) => isCome(spot) || !centsOn(bettor.bets, spot));
  if (bettor.bets.length + added.length === 0 && waiting.length > 0)
    refuse('craps.layout-closed', { spot: lineBet(table) });
  const follows = [...following.filter(({ spot }) => betsOn(layout, spot).length === 0), ...waiting];
  return { added, follows: JSON.stringify(follows) === JSON.stringify(following) ? undefined : follows };
}

export const CRAPS_LAYOUTS: Layouts<Table & Hand> = { now: layoutNow, last: lastLayout, topUp };

/** Puts down those of a seat's waiting bets that the last roll has made legal. Any that are refused are dropped. */
export function follow(seat: Seat, hand: Hand, context: BetContext): { seat: Seat; payments: Payment[] } {
  const account = context.players.get(seat.id);
  if (!seat.follows?.length || !account) return { seat, payments: [] };
  const rules = betRulesFor(hand);
  const player = { ...account, balanceCents: seat.bankrollCents };
  const bettor = { player, bets: seat.bets, rules, limits: context.limits };
  const { added, later } = nowAndLater(seat.follows, hand, bettor);
  const next = { ...seat, follows: later.length > 0 ? later : undefined };
  const taken: Bet[] = [];
  for (const bet of context.isGameOff ? [] : added)
    if (unlessRefused(() => withChips(next, [...taken, bet], bettor, context.nowMs))) taken.push(bet);
  return taken.length > 0 ? withChips(next, taken, bettor, context.nowMs) : { seat: next, payments: [] };
}

/** Splits the bets that are wanted into those that are open now, and those that must wait. */
function nowAndLater(wanted: Bet[], hand: Hand, bettor: Bettor): { added: Bet[]; later: Bet[] } {
  const [added, later]: [Bet[], Bet[]] = [[], []];
  for (const bet of wanted) {
    const spot = spotsFor(bet.spot).find(
      (name) => isOpen(name, hand, bettor.bets) && !(isCome(name) && centsOn([...bettor.bets, ...added], name)),
    );
    if (!spot) later.push(bet);
    else {
      // Odds are cut to what the new point allows.
      const roomCents = spot.includes('odds') ? mostOn(spot, bettor) - centsOn(bettor.bets, spot) : bet.cents;
      if (roomCents > 0) added.push({ spot, cents: Math.min(bet.cents, roomCents) });
    }
  }
  return { added, later };
}

/** Come odds go behind whichever number has a come bet. */
const spotsFor = (made: string): string[] => (made.endsWith('come odds') ? POINTS.map((n) => `${made} ${n}`) : [made]);

// Repeat, Double and saved layouts: putting a whole layout down at once.
import { refuse } from '../../common/refusal.ts';
import { type Seat, seatOf, type Table } from './table.ts';
import { type Bet, type Bettor, type Chips, centsOn } from './wagers.ts';

export const MAX_LAYOUTS = 4;
export const MAX_LAYOUT_NAME = 20;

export interface SavedLayout {
  id: string;
  name: string;
  bets: Bet[];
}

/** Whether Repeat and Double have anything to put back for this seat. */
export const hasLayout = (seat: Seat | undefined): boolean => Boolean(seat?.repeats?.length || seat?.decided);

export const doubled = (bets: Bet[]): Bet[] => bets.map(({ spot, cents }) => ({ spot, cents: 2 * cents }));

/** What must be added to `bets` to make them up to `layout`. */
export const missingFrom = (bets: Bet[], layout: Bet[]): Bet[] =>
  layout.map(({ spot, cents }) => ({ spot, cents: cents - centsOn(bets, spot) })).filter(({ cents }) => cents > 0);

/** How a game's bets are remembered as a layout, and put down again. */
export interface Layouts<T> {
  /** A seat's layout as it stands. */
  now(seat: Pick<Seat, 'bets' | 'follows'>): Bet[];
  /** The one that Repeat puts back. */
  last(seat: Pick<Seat, 'repeats' | 'decided'>): Bet[];
  /** The chips that make a player's bets up to `layout`. There may be none. */
  topUp(layout: Bet[], table: T, bettor: Bettor): Chips;
}

const isEmpty = ({ added, follows }: Chips): boolean => added.length === 0 && !follows;

export function putBack<T>(layouts: Layouts<T>, table: T, bettor: Bettor, layout: Bet[]): Chips {
  const chips = layouts.topUp(layout, table, bettor);
  return isEmpty(chips) ? refuse('table.already-repeated') : chips;
}

export function repeat<T extends Table>(layouts: Layouts<T>, table: T, bettor: Bettor): Chips {
  const layout = layouts.last(seatOf(table, bettor.player.id) ?? {});
  return layout.length > 0 ? putBack(layouts, table, bettor, layout) : refuse('table.nothing-to-repeat');
}

/** Twice the last layout. Once that layout is down, or if there is none, twice what stands. */
export function double<T extends Table>(layouts: Layouts<T>, table: T, bettor: Bettor): Chips {
  const seat = seatOf(table, bettor.player.id) ?? { bets: [], repeats: [] };
  const last = layouts.last(seat);
  const layout = isEmpty(layouts.topUp(last, table, bettor)) ? layouts.now(seat) : last;
  const chips = layouts.topUp(doubled(layout), table, bettor);
  return isEmpty(chips) ? refuse('table.nothing-to-double') : chips;
}

import { refuse, unlessRefused } from '../../common/refusal.ts';
import { entriesOf } from '../engines/entry.ts';
import { doubled, missingFrom } from '../engines/repeat.ts';
import { freshResults, type Seat, type Table } from '../engines/table.ts';
import { type Bet, namesOf } from '../engines/wagers.ts';
import { keyOf, spotsMeant } from './parse.ts';

const KINDS = ['place', 'buy', 'hard'];
const mayBePressed = ({ spot }: Bet): boolean => KINDS.some((kind) => spot.startsWith(kind));

/** The chips that would double the seat's bets that have just won. None once they have been pressed. */
export function toPress(table: Table, seat: Seat): Bet[] {
  const winners = freshResults(table, seat).filter((result) => result.netCents > 0 && mayBePressed(result));
  return missingFrom(seat.bets, doubled(winners));
}

/** Every press that a seat could make. A winner that has come down goes back up at twice its size. */
export function presses(table: Table, seat: Seat | undefined): Bet[] {
  if (!seat) return [];
  const down = toPress(table, seat).filter(({ spot }) => !seat.bets.some((bet) => bet.spot === spot));
  return [...seat.bets.filter(mayBePressed), ...down];
}

/** The chips that press the bets in `on`. A bare number means its place bet, or else its buy bet, or else its hardway. */
export function press(table: Table, seat: Seat | undefined, on: string | undefined): Bet[] {
  const possible = presses(table, seat);
  if (!seat || possible.length === 0) refuse('craps.nothing-to-press');
  const choices = namesOf(possible.map(({ spot }) => spot));
  if (on === undefined) {
    const chips = toPress(table, seat);
    return chips.length > 0 ? chips : refuse('craps.press-which', { choices });
  }
  const chips = entriesOf(on).map(({ dollars, bet }) => {
    const meant = [...KINDS.map((kind) => `${kind} ${keyOf(bet)}`), ...(unlessRefused(() => spotsMeant(bet)) ?? [])];
    const [chip] = meant.flatMap((name) => possible.filter(({ spot }) => spot === name));
    return chip && !dollars ? chip : refuse('craps.cannot-press', { typed: (dollars + bet).trim(), choices });
  });
  return [...new Set(chips)];
}

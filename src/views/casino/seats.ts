// A table's boxes: who is playing, and who won what in the end.
import { sum } from '../../common/money.ts';
import { freshResults, hasBets, type Seat, seatsShown, type Table } from '../../games/engines/table.ts';
import { netOf, totalOf } from '../../games/engines/wagers.ts';
import type { Language } from '../../locales/language.ts';
import { box, COLUMNS, type Row } from '../box.ts';
import { lines } from '../message.ts';
import { nameTags } from '../names.ts';
import { boldAt, nameAt } from './news.ts';

/** As many as fit on one screen. */
const MAX_SEAT_ROWS = 5;
const MAX_SUMMARY_ROWS = 20;
const INSIDE = COLUMNS - '|  |'.length;
const FEWEST_NAME_COLUMNS = 5;

/** The seats in the box: everyone, or in a crowd those who moved last. */
export function inTheBox(table: Table): Seat[] {
  const seats = seatsShown(table);
  if (seats.length <= MAX_SEAT_ROWS) return seats;
  const latest = seats.toSorted((a, b) => b.movedMs - a.movedMs).slice(0, MAX_SEAT_ROWS - 1);
  return seats.filter((seat) => latest.includes(seat));
}

/** A row each: the name, what they just won or have bet, and the bankroll. The rest of a crowd is counted. */
export function seatsBox(t: Language, table: Table, shown: Seat[]): string {
  const hidden = seatsShown(table).length - shown.length;
  const bankrolls = shown.map(({ bankrollCents }) => t.money(bankrollCents));
  const widest = Math.max(...bankrolls.map(({ length }) => length));
  const noted = shown.map((seat, i) => `${noteOn(t, table, seat)} ${bankrolls[i]?.padStart(widest)}`.trimStart());
  // A high roller's figures leave no room for a note.
  const figures = noted.map((text, i) => (text.length < INSIDE - FEWEST_NAME_COLUMNS ? text : (bankrolls[i] ?? '')));
  return namedBox(table, shown, figures, hidden > 0 ? [t('table.more-players', { count: hidden })] : []);
}

function noteOn(t: Language, table: Table, seat: Seat): string {
  const results = freshResults(table, seat);
  const hasBetAgain = Boolean(seat.moves?.length);
  if (seat.status === 'excused') return t('table.note.excused');
  if (results.length > 0 && !hasBetAgain) return t.briefSigned(netOf(results));
  if (seat.status === 'left') return t('table.note.left');
  return hasBets(seat) ? t('table.note.bet', { amount: t.brief(totalOf(seat.bets)) }) : '';
}

/** Who won what at a closed table, those who left early included. */
export function summary(t: Language, table: Table): string {
  const netAt = ({ netCents = 0 }: Seat): number => netCents;
  const played = table.seats.filter(({ netCents }) => netCents !== undefined).sort((a, b) => netAt(b) - netAt(a));
  const [top] = played;
  if (!top) return table.wasRefunded ? '' : t('table.closed');
  const [shown, rest] = [played.slice(0, MAX_SUMMARY_ROWS), played.slice(MAX_SUMMARY_ROWS)];
  const headline =
    netAt(top) > 0
      ? t('table.summary.winner', { rounds: table.turn, name: boldAt(table, top), amount: t.brief(netAt(top)) })
      : t('table.summary.house', { rounds: table.turn });
  const figures = shown.map((seat) => t.signed(netAt(seat)));
  const others: Row = [t('table.more-players', { count: rest.length }), t.signed(sum(rest, netAt))];
  return lines(headline, namedBox(table, shown, figures, rest.length > 0 ? [others] : []));
}

function namedBox(table: Table, seats: Seat[], figures: string[], more: Row[]): string {
  if (seats.length === 0) return '';
  const { tags, legend } = nameTags(
    seats.map((seat) => nameAt(table, seat)),
    Math.max(INSIDE - 1 - Math.max(...figures.map(({ length }) => length)), FEWEST_NAME_COLUMNS),
  );
  return box([...tags.map((tag, i): Row => [tag, figures[i] ?? '']), ...more]) + legend;
}

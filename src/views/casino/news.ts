// The sentences that say who won, and on what.
import { sum } from '../../common/money.ts';
import { oneLine } from '../../common/text.ts';
import { freshResults, type Seat, type Table } from '../../games/engines/table.ts';
import { netOf, type Result } from '../../games/engines/wagers.ts';
import type { Language } from '../../locales/language.ts';
import { bold } from '../message.ts';
import { distinctNames } from '../names.ts';

const MAX_NAME = 14;

/** The bet that won the most, if any won. */
const bestOf = (results: Result[]): Result | undefined =>
  results.reduce<Result | undefined>((best, each) => (each.netCents > (best?.netCents ?? 0) ? each : best), undefined);

/** A player's name, as `shown`. A second Ann is "Ann (2)". */
export function nameAt({ seats }: Table, seat: Seat, shown = seat.name): string {
  const namesakes = seats.filter(({ name }) => name === seat.name);
  return distinctNames(namesakes.map(() => shown))[namesakes.indexOf(seat)] ?? shown;
}

/** For a sentence, where a long name would cost a line of the screen. */
export const boldAt = (table: Table, seat: Seat): string => bold(nameAt(table, seat, oneLine(seat.name, MAX_NAME)));

/** How a round went for one player: their best hit if they came out ahead. `winners` counts all who did. */
export function outcomeFor(t: Language, name: string, results: Result[], winners = 1): string {
  const netCents = netOf(results);
  const best = netCents > 0 && bestOf(results);
  if (best) return t('news.hit', { name, spot: best.spot, amount: t.brief(best.netCents), winners });
  if (netCents === 0) return t('news.push', { name });
  return t('news.loss', { name, amount: t.brief(-netCents), spot: results[0]?.spot ?? '', count: results.length });
}

/** The biggest hit among those who came out of the last round ahead, or else who lost what. */
export function outcomeAt(t: Language, table: Table): string {
  const decided = table.seats
    .map((seat) => ({ seat, results: freshResults(table, seat) }))
    .filter(({ results }) => results.length > 0);
  const winners = decided.filter(({ results }) => netOf(results) > 0);
  const best = bestOf(winners.flatMap(({ results }) => results));
  const star = decided.find(({ results }) => (best ? results.includes(best) : decided.length === 1));
  if (star) return outcomeFor(t, boldAt(table, star.seat), star.results, winners.length);
  const lostCents = -sum(decided, ({ results }) => netOf(results));
  return lostCents > 0 ? t('news.house', { amount: t.brief(lostCents) }) : '';
}

/** Who the last round left with nothing. */
export function excusedAt(t: Language, table: Table): string {
  const [first, ...rest] = table.seats.filter(
    (seat) => seat.status === 'excused' && freshResults(table, seat).length > 0,
  );
  return first ? t('news.excused', { name: boldAt(table, first), others: rest.length }) : '';
}

import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { FRAMES, MAX_PLAYERS } from '../../games/bowling/score.ts';
import { type Cells, cellsOf, delimiterOf, roughCells } from '../open/text.ts';
import { readingOf } from '../score/games.ts';
import { isBall, isBalls, isLarge, type Word, wordOf, wordsOf } from '../score/words.ts';
import { bestLayouts, paddedCard, paddingOf, SLOTS, textsIn, WHOLE, weigh } from './cells.ts';
import { areTotals, bowlersIn, isSummary } from './evidence.ts';
import { DATE, factsOf, fieldsOf, plain } from './headings.ts';
import { type Layout, layoutsOf, turnLayoutsOf } from './layouts.ts';
import { readTurns } from './text.ts';

const HEADER_WITHIN_LINES = 50;
const MAX_OTHER_COLUMNS = 30;
const SAMPLE_ROWS = 100;
/** A second row of headings (1, 2, 1, 2 … 3), or Markdown's row of dashes. */
const SUBHEADING = /^\D*(?:1\D*2\D*){10}3\D*$|^[-:]+$/;
const LEGEND = /^(?:[1-9]|10) = (.+)$/;
const NO_NAMES = /\b(?:date|game|league|event|practice|lane|location|cent(?:er|re)|notes?|type|ball|pattern)\b/;

const sampleOf = (rows: readonly Cells[]): string[][] => rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells);

/** A narrow sheet goes on from frame 6 below. Each row there is joined to the next above, or to that of its name. */
function unfolded(rows: Cells[]): Cells[] {
  const [from = 0, second = 0] = ['1', '2'].map((frame) => rows[0]?.cells.findIndex((cell) => cell.endsWith(frame)));
  const nameOf = ({ cells }: Cells): string => cells.slice(0, from).join('');
  let [upper, isLower]: [Cells[], boolean] = [[], false];
  return rows.filter((row) => {
    const numbers = row.cells.join(' ').match(/\d+/g)?.join();
    if (numbers === '1,2,3,4,5') [upper, isLower] = [[], false];
    isLower ||= numbers === '6,7,8,9,10' && !upper[0]?.cells.join().includes('6');
    if (!isLower) return upper.push(row);
    const namesake = upper.slice(0, 3 * MAX_PLAYERS).findIndex((one) => nameOf(row) && nameOf(one) === nameOf(row));
    const mate = upper.splice(0, namesake + 1 || 1).pop();
    const length = from + ((second - from) * FRAMES) / 2;
    if (mate) mate.cells = Array.from({ length }, (_, at) => mate.cells[at] ?? '').concat(row.cells.slice(from));
    return !mate;
  });
}

/** A classic box numbers its bowlers when their names don't fit, and names them below: `1 = Ana María`. */
const nameInLegend = (seat: string, below: readonly string[]): string | undefined =>
  below.find((line) => line.startsWith(`${seat} = `) || line.startsWith('PLAYER|'))?.match(LEGEND)?.[1];

/** How well the 21 columns from `start` read as balls, or nothing if they can't be the ones. */
function fit(rows: Word[][], start: number): { start: number; weight: number } | [] {
  const scored = rows.filter((cells) => cells.slice(start, start + SLOTS).some(isBall));
  const slots = scored.map((cells) => cells.slice(start, start + SLOTS));
  if (!slots.some((cells) => cells.length === SLOTS) || paddingOf(slots) === 'plain') return [];
  const weight = weigh(slots.map(paddedCard));
  const named = scored.some((cells) => cells.some((cell) => !isBall(cell) && /\p{L}/u.test(cell.text)));
  const gaps = slots.some((cells) => cells.some(({ text }) => !text));
  // A small number beside them is a column of its own, such as the game's, or else a ball too many.
  const beside = [start - 1, start + SLOTS].map((index) => scored.filter((cells) => isBall(cells[index])).length);
  const isColumn = (count: number): boolean => count === scored.length && named && (gaps || count > 1);
  const standsApart = beside.every((count) => count === 0 || (isColumn(count) && weight >= WHOLE));
  return (named || gaps) && standsApart ? { start, weight } : [];
}

/** Headings for a table that has none: the balls are in the one run of 21 columns that reads best. */
function guessHeader(sample: readonly string[][]): string[] | undefined {
  const rows = sample.filter((cells) => !cells.some(isSummary)).map((cells) => cells.map(wordOf));
  const fits = Array.from({ length: MAX_OTHER_COLUMNS }, (_, start) => fit(rows, start)).flat();
  const [{ start = -1, weight = 0 } = {}, next] = fits.sort((a, b) => b.weight - a.weight);
  if (weight >= WHOLE && weight === next?.weight) refuse('score-file.which-columns');
  const first = fits[0] && rows.find((cells) => cells.length >= start + SLOTS);
  const [total, another] = first?.filter((cell) => isLarge(cell) && Number(cell.number) <= 300) ?? [];
  return first?.map((cell, at) => {
    if (at >= start && at < start + SLOTS) return `F${Math.min(FRAMES, Math.floor((at - start) / 2) + 1)}B1`;
    return DATE.test(cell.text) ? 'Date' : cell === total && !another ? 'Total' : 'Other';
  });
}

/** Where no heading says so, the names are in the first other column that holds words. */
function nameColumn(headings: readonly string[], sample: readonly string[][]): number {
  const taken = new Set(layoutsOf(headings).flatMap(({ groups }) => groups.flat()));
  const isName = (cell: string, at: number): boolean =>
    !taken.has(at) && !NO_NAMES.test(headings[at] ?? '') && /[\p{L}\p{So}]/u.test(cell) && !DATE.test(cell);
  const scored = sample.filter((cells) => cells.some((cell, at) => cell && taken.has(at)) && !cells.some(isSummary));
  return scored.map((cells) => cells.findIndex(isName)).find((index) => index >= 0) ?? -1;
}

/** Each row is a bowler's game or one turn. A row with several games or bowlers counts once for each. */
function readRows(lines: readonly string[], top: readonly string[], body: readonly Cells[]): Reading | undefined {
  const [headings, sample] = [top.map(plain), sampleOf(body)];
  const best = bestLayouts(layoutsOf(headings), sample);
  const layouts: Layout[] = best.length > 0 ? best : turnLayoutsOf(headings);
  const { kind, groups } = layouts[0] ?? refuse('score-file.no-balls');
  const fields = fieldsOf(headings);
  if (kind !== 'turns' && fields.name < 0 && !fields.bowlers.length) fields.name = nameColumn(headings, sample);

  let [sheet, date, game] = [0, '', ''];
  const rows = body.flatMap(({ at, cells }) => {
    // Files that were joined together repeat their header.
    const isHeader = groups.every(([index = -1]) => plain(cells[index] ?? '') === (headings[index] ?? ''));
    if (isHeader && kind === 'frames') sheet++;
    if (isHeader || LEGEND.test(lines[at - 1] ?? '') || (kind === 'turns' && cells.some(isSummary))) return [];
    const { name: given, seat, frame, total, ...facts } = factsOf(cells, fields);
    const named = /^\d\d?$/.test(given) && nameInLegend(given, lines.slice(at, at + 4 * MAX_PLAYERS));
    const isLabel = kind !== 'turns' && cells.filter(Boolean).length === 1 && !wordsOf(cells.join()).every(isBalls);
    [date, game] = [facts.date || date, facts.game || game];
    return layouts.flatMap((layout, nth) => {
      if (nth > 0 && cells.length <= (layout.groups[0]?.[0] ?? 0)) return [];
      const name = isLabel ? cells.join('') : (top[layout.nameAt ?? -1] ?? (named || given));
      const texts = isLabel ? [] : textsIn(cells, layout);
      const [occasion, heading] = [`${sheet} ${date} ${game} ${layout.game}`, nth > 0 || cells.length < 2];
      const words = wordsOf(texts.join(' '));
      return { at, name, seat: named ? given : seat, frame, total, occasion, heading, cells, nth, texts, words };
    });
  });
  // One score for each name is a result, and no ball.
  const isResults = fields.frame < 0 && fields.total >= 0 && new Set(rows.map(({ name }) => name)).size === rows.length;
  if (kind === 'turns') return isResults ? undefined : readTurns(rows);
  const entries = bowlersIn(rows, kind === 'frames', ({ cells, nth, texts, words, total }) => {
    const card = words[0] && best[nth]?.read(texts);
    if (card && best.length === 1) card.total = total;
    return card?.fault && cells.some(isSummary) ? undefined : card;
  });
  const readAs = phrase(kind === 'frames' ? 'stored.read.as-frames' : 'stored.read.as-balls');
  const why = rows.some(({ words }) => areTotals(words, true)) ? 'score-file.frame-totals' : 'score-file.no-balls';
  return readingOf(entries, readAs) ?? refuse(why);
}

/** A delimited table or a drawn score sheet: one of its first lines heads its columns, or it has one for each ball. */
export function readTable(lines: readonly string[]): Reading | undefined {
  const first = lines.filter(Boolean).slice(0, HEADER_WITHIN_LINES);
  const isHeader = (cells: string[]): boolean => layoutsOf(cells).length + turnLayoutsOf(cells).length > 0;
  const header = first.find((line) => isHeader(roughCells(line).map(plain)));
  const line = header ?? first.find((one) => roughCells(one).length >= SLOTS);
  if (!line) return undefined;
  const all = unfolded(cellsOf(lines, delimiterOf(line), header ? lines.indexOf(header) : 0));
  const rows = all.filter(({ cells }) => cells.some(Boolean));
  if (header && SUBHEADING.test(rows[1]?.cells.join('') ?? '')) rows.splice(1, 1);
  const top = header ? rows.shift()?.cells : guessHeader(sampleOf(rows));
  // A whole game's marks in one cell make the file a bowler a line.
  const hasGameInCell = sampleOf(rows).some((cells) => cells.some((cell) => wordsOf(cell).filter(isBalls).length > 5));
  if (!top || !rows[0] || (hasGameInCell && !(header && layoutsOf(top.map(plain))[0]))) return undefined;
  return readRows(lines, top, rows);
}

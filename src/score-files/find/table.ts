import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { cleanName } from '../../common/text.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { FRAMES } from '../../games/bowling/score.ts';
import { delimiterOf, type Row, roughCells, rowsOf } from '../open/rows.ts';
import type { Card } from '../score/card.ts';
import { cardOfFrames, SLOTS } from '../score/cells.ts';
import { Games } from '../score/games.ts';
import { isBalls, isLarge, wordOf, wordsOf } from '../score/words.ts';
import { bestLayouts, cardReader, framesIn, guessLayout, textsIn } from './columns.ts';
import { isFrameTotals, isRunningTotals, isSummary, numbersOf } from './evidence.ts';
import { DATE, type Fields, factsOf, fieldsOf, type Layout, layoutsOf, plain } from './headings.ts';
import { readTurnRows, turnColumns } from './turns.ts';

const HEADER_WITHIN_LINES = 50;
const SAMPLE_ROWS = 100;
const HALF = FRAMES / 2;
/** A classic box numbers its bowlers when their names don't fit, and names them below. */
const LEGEND = /^([1-9]|10) = (.+)$/;
const NO_NAMES = /\b(?:game|league|event|practice|lane|location|cent(?:er|re)|notes?|type|ball|pattern)\b/;

const sampleOf = (rows: readonly Row[]): string[][] => rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells);

/** Where no heading says so, the names are in the first other column that holds words. */
function withNames(
  fields: Fields,
  top: readonly string[],
  layouts: readonly Layout[],
  sample: readonly string[][],
): Fields {
  if (fields.name >= 0 || fields.bowlers.length > 0) return fields;
  const balls = layouts.flatMap(({ columns }) => columns.map(({ index }) => index));
  const taken = new Set([fields.date, fields.total, ...balls]);
  const isName = (cell: string, index: number): boolean =>
    !taken.has(index) &&
    !NO_NAMES.test(plain(top[index] ?? '')) &&
    /[\p{L}\p{So}]/u.test(cell) &&
    !DATE.test(cell) &&
    !isSummary(cell);
  const scored = sample.filter((cells) => balls.some((index) => isBalls(wordOf(cells[index] ?? ''))));
  const found = [...scored, ...sample.slice(0, 3)].map((cells) => cells.findIndex(isName));
  return { ...fields, name: found.find((index) => index >= 0) ?? -1 };
}

/** A row for each bowler, perhaps with running totals below it, under columns of balls or of frames. */
function readCards(lines: readonly string[], top: string[], rows: Row[], all: Layout[], given: Fields): Reading {
  const sample = sampleOf(rows);
  const layouts = bestLayouts(all, sample);
  const layout = layouts[0] ?? refuse('score-file.no-balls');
  const readers = layouts.map((one) => cardReader(one, sample));
  const fields = withNames(given, top, all, sample);
  const isSheet = layout.kind === 'frames';
  // Files that were joined together repeat their header, and a narrow sheet goes on from frame 6.
  const numbering = (cells: string[], before: number): boolean =>
    layout.columns.every(({ index }) => {
      const heading = top[index]?.replace(/\d+/, (frame) => (before ? `${Number(frame) + before}` : frame));
      return top.length > 0 && (cells[index] ?? '').toLowerCase() === (heading ?? '').toLowerCase();
    });

  const games = new Games();
  let [sheet, date, game, nameAbove] = [0, '', '', ''];
  let above: Card | undefined;
  let resuming: Card[] = [];
  for (const { at, cells } of rows) {
    const facts = factsOf(cells, fields);
    const name = isSheet ? facts.name.replace(/^\*\*(.+)\*\*$/, '$1') : facts.name;
    const words = wordsOf(textsIn(cells, layout).join(' '));
    const [, seat, legend = ''] = LEGEND.exec(lines[at - 1] ?? '') ?? [];
    const [named, last, heading] = [games.lane[Number(seat) - 1], above, nameAbove];
    [above, nameAbove] = [undefined, ''];
    if (named) named.name = cleanName(legend);
    else if (numbering(cells, 0)) [sheet, resuming] = [sheet + Number(isSheet), []];
    else if (layout.columns.at(-1)?.frame === HALF && numbering(cells, HALF)) resuming = [...games.lane];
    else if (last && (isSheet || words.some(isLarge)) && isRunningTotals(name, words, last)) {
      last.running = [...(last.running ?? []), ...numbersOf(words)];
      if (!isSummary(name)) last.name ||= cleanName(name);
    } else if (resuming.length > 0 && words.some(isBalls)) {
      above = games.check(cardOfFrames(framesIn(cells, layout, HALF), undefined, resuming.shift()), at);
      above.total = facts.total ?? above.total;
    } else {
      [date, game] = [facts.date || date, facts.game || game];
      for (const [nth, card] of readers.map((read) => read(cells)).entries()) {
        if (!card || (card.fault && cells.some(isSummary))) continue;
        if (readers.length === 1) card.total = facts.total;
        above = games.add(card, { ...facts, at, name: name || heading, occasion: `${sheet} ${date} ${game} ${nth}` });
      }
      if (!above && cells.length > 1) games.skip(at);
      if (!above && isSheet && cells.filter(Boolean).length === 1) nameAbove = cells.join('');
    }
  }
  const hasTotals = sample.some((cells) => layout.kind !== 'rolls' && isFrameTotals(framesIn(cells, layout)));
  return (
    games.reading(phrase(isSheet ? 'stored.read.as-frames' : 'stored.read.as-balls')) ??
    refuse(hasTotals ? 'score-file.frame-totals' : 'score-file.no-balls')
  );
}

/** A second row of headings (1, 2, 1, 2 … 3), or Markdown's row of dashes. */
const isSubheading = ({ cells }: Row): boolean => /^\D*(?:1\D*2\D*){10}3\D*$|^[-:]+$/.test(cells.join(''));

/** Whether some cell holds a whole game's marks, which makes the file a bowler a line. */
const hasGameInCell = (rows: readonly Row[]): boolean =>
  sampleOf(rows).some((cells) => cells.some((cell) => wordsOf(cell.slice(0, 60)).filter(isBalls).length > 5));

function readHeaderless(lines: readonly string[], delimiter: string): Reading | undefined {
  const rows = rowsOf(lines, delimiter);
  const sample = sampleOf(rows).filter((cells) => !cells.some(isSummary));
  const layout = hasGameInCell(rows) ? undefined : guessLayout(sample);
  if (!layout) return undefined;
  const first = sample.find(cardReader(layout, sample)) ?? [];
  const scores = first.flatMap((cell, index) => (isLarge(wordOf(cell)) && Number(cell) <= 300 ? index : []));
  const [date, total] = [first.findIndex((cell) => DATE.test(cell)), scores.length === 1 ? Number(scores[0]) : -1];
  return readCards(lines, [], rows, [layout], { ...fieldsOf([]), date, total });
}

/** A delimited table or a drawn score sheet: one of its first lines heads its columns, or it has one for each ball. */
export function readTable(lines: readonly string[]): Reading | undefined {
  const first = lines.filter(Boolean).slice(0, HEADER_WITHIN_LINES);
  for (const line of first) {
    const headings = roughCells(line).map(plain);
    if (headings.length < 2 || (layoutsOf(headings).length === 0 && turnColumns(headings).length === 0)) continue;
    const [{ cells: top = [] } = {}, ...below] = rowsOf(lines, delimiterOf(line), lines.indexOf(line));
    const rows = below.filter((row, index) => index > 0 || !isSubheading(row));
    const layouts = layoutsOf(top.map(plain));
    if (rows.length === 0) return undefined;
    if (layouts.length > 0) return readCards(lines, top, rows, layouts, fieldsOf(top.map(plain)));
    return hasGameInCell(rows) ? undefined : readTurnRows(top, rows);
  }
  const wide = first.find((line) => roughCells(line).length >= SLOTS);
  return wide ? readHeaderless(lines, delimiterOf(wide)) : undefined;
}

import { FRAMES } from '../../games/bowling/score.ts';
import { Card, isSummary } from '../card.ts';
import { Games, type Reading } from '../games.ts';
import { type Padding, paddedCard, paddingOf, refuseUnclearPadding } from '../padding.ts';
import { isBall, isBalls, type Word } from '../words.ts';
import { ballCells, dateOf, nameOf, textAt, totalOf, wordsIn } from './cells.ts';
import type { Header } from './header.ts';
import type { Row, Rows } from './rows.ts';

function inFrames(cells: readonly Word[], { columns }: Header): Card {
  const card = new Card();
  cells.forEach((cell, at) => {
    if (cell.text) card.write(cell, 'pins', columns[at]?.frame);
  });
  return card;
}

/** Columns headed "roll 1" to "roll 21" don't say whether a strike takes one or two, so the rows must. */
function inRolls(cells: readonly Word[], known: Padding | undefined): Card {
  const padding = known ?? paddingOf([cells]);
  if (padding === 'unclear') refuseUnclearPadding();
  if (padding === 'padded') return paddedCard(cells);
  const card = new Card();
  for (const cell of cells) if (cell.text) card.write(cell, 'pins', card.due ? 0 : FRAMES);
  return card;
}

/** Files that were joined together repeat their header. */
const repeats = ({ cells }: Row, { columns, headings }: Header): boolean =>
  columns.every(({ index }) => cells[index]?.toLowerCase() === (headings[index]?.toLowerCase() ?? false));

/** A row for each bowler and a column for each ball. */
export function readBallColumns(rows: Rows, header: Header, sample: readonly Row[]): Reading {
  const games = new Games();
  const ballsAlone = (cells: Word[]): boolean => cells.every((cell) => !cell.text || isBall(cell));
  const padding = paddingOf(sample.map((row) => ballCells(row, header)).filter(ballsAlone));
  let date = '';
  for (const row of rows) {
    if (repeats(row, header)) {
      games.skip(row.line, false);
      continue;
    }
    date = dateOf(row, header) || date;
    const cells = ballCells(row, header);
    const name = nameOf(row, header);
    const hasBalls = cells.some((cell) => isBalls(cell) || (cell.text && wordsIn(cell.text).some(isBalls)));
    const card = hasBalls && (header.kind === 'rolls' ? inRolls(cells, padding) : inFrames(cells, header));
    if (!card || (card.fault && isSummary(name))) games.skip(row.line);
    else games.add(card, name, row.line, date, textAt(row, header.seat) || name).total = totalOf(row, header);
  }
  return games.reading('a table with a column for each ball');
}

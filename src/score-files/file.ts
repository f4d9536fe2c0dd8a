import { phrase } from '../common/phrase.ts';
import { Refusal, refuse } from '../common/refusal.ts';
import type { Reading } from '../games/bowling/replay.ts';
import { readTree } from './find/tree.ts';
import { MAX_GAMES } from './limits.ts';
import { openFile } from './open/file.ts';
import { linesOf } from './open/text.ts';
import { treeOf } from './open/tree.ts';
import type { Sheet } from './open/workbook.ts';
import { readLines } from './read.ts';

const WITHOUT_BALLS = ['score-file.frame-totals', 'score-file.totals-only', 'score-file.no-balls'] as const;
const MAX_NOTES = 6;

/** One of several sheets, or why it holds no game. */
function readSheet({ name: sheetTyped, lines }: Sheet, players?: number): Reading | string {
  try {
    const found = readLines(lines, players);
    // "Games 3" on a sheet of statistics is nobody's first ball.
    if (found.games.flat().every(({ balls }) => balls.length < 3)) return 'score-file.no-balls';
    return { ...found, notes: found.notes.map((sentence) => phrase('stored.read.in-sheet', { sheetTyped, sentence })) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const sentence = { code: error.code, values: error.values };
    return WITHOUT_BALLS.find((code) => code === error.code) ?? refuse('score-file.in-sheet', { sheetTyped, sentence });
  }
}

function readSheets(sheets: Sheet[], players?: number): Reading {
  if (sheets.length < 2) return readLines(sheets[0]?.lines ?? [], players);
  const results = sheets.map((sheet) => readSheet(sheet, players));
  const found = results.filter((result) => typeof result !== 'string');
  const { readAs } = found[0] ?? refuse(WITHOUT_BALLS.find((code) => results.includes(code)) ?? 'score-file.no-balls');
  const games = found.flatMap((reading) => reading.games);
  if (games.length > MAX_GAMES) refuse('score-file.too-many-games', { most: MAX_GAMES });
  const skipped = sheets.filter((_, at) => typeof results[at] === 'string');
  const sheetList = skipped.map(({ name }) => phrase('stored.read.sheet', { typed: name }));
  const notes = found.flatMap((reading) => reading.notes).slice(0, MAX_NOTES);
  if (skipped.length > 0) notes.unshift(phrase('stored.read.skipped-sheets', { sheetList }));
  return { games, readAs, notes };
}

/**
 * The games in a person's file: `open/` unpacks it, `find/` picks out the bowlers' cards and turns, and `score/`
 * checks them and seats them in games. Its libraries are large, so the bot calls this only in its file worker.
 */
export async function readScoreFile(file: Uint8Array, players?: number): Promise<Reading> {
  const content = await openFile(file);
  if (typeof content !== 'string') return readSheets(content, players);
  const tree = treeOf(content);
  return tree ? readTree(tree) : readLines(linesOf(content), players);
}

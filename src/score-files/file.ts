import { Refusal } from '../common/refusal.ts';
import type { Reading } from '../games/bowling/replay.ts';
import { readTree } from './find/tree.ts';
import { MAX_GAMES } from './limits.ts';
import { openFile } from './open/index.ts';
import type { Sheet } from './open/workbook.ts';
import { readLines } from './read.ts';
import { refuseFile, say } from './sentences.ts';

const WITHOUT_BALLS = ['frame-totals', 'totals-only', 'no-balls'] as const;
const MAX_NOTES = 6;

/** One of several sheets, or why it holds no game. */
function readSheet({ name: sheet, lines }: Sheet, players?: number): Reading | string {
  const named = (sentence: string): string => say('in-sheet', { sheet, sentence });
  try {
    const found = readLines(lines, players);
    // "Games 3" on a sheet of statistics is nobody's first ball.
    if (found.games.flat().every(({ balls }) => balls.length < 3)) return 'no-balls';
    return { ...found, notes: found.notes.map(named) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (WITHOUT_BALLS.some((code) => code === String(error.code))) return String(error.code) as never;
    throw Object.assign(error, { message: named(error.message), sheet });
  }
}

function readSheets(sheets: Sheet[], players?: number): Reading {
  if (sheets.length < 2) return readLines(sheets[0]?.lines ?? [], players);
  const results = sheets.map((sheet) => readSheet(sheet, players));
  const found = results.filter((result) => typeof result !== 'string');
  const { readAs } = found[0] ?? refuseFile(WITHOUT_BALLS.find((code) => results.includes(code)) ?? 'no-balls');
  const games = found.flatMap((reading) => reading.games);
  if (games.length > MAX_GAMES) refuseFile('too-many-games', { most: MAX_GAMES });
  const skipped = sheets.filter((_, at) => typeof results[at] === 'string').map(({ name }) => name);
  const notes = found.flatMap((reading) => reading.notes).slice(0, MAX_NOTES);
  return { games, readAs, notes: skipped.length > 0 ? [say('skipped-sheets', { sheets: skipped }), ...notes] : notes };
}

/**
 * The games in a person's file: `open/` unpacks it, `find/` picks out the bowlers' cards, and `score/` checks them and
 * seats them in games. Its libraries are large, so the bot calls this only in its file worker.
 */
export async function readScoreFile(bytes: Uint8Array, players?: number): Promise<Reading> {
  const content = await openFile(bytes);
  return 'tree' in content ? readTree(content.tree) : readSheets(content.sheets, players);
}

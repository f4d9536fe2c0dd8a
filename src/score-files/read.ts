import { phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import type { Reading } from '../games/bowling/replay.ts';
import { MAX_PLAYERS } from '../games/bowling/score.ts';
import { readTable } from './find/table.ts';
import { readText } from './find/text.ts';
import { checkFileSize } from './limits.ts';
import { linesOf } from './open/text.ts';

/** The games in the lines of a text or of a workbook's sheet. */
export function readLines(lines: readonly string[], players?: number): Reading {
  if (players !== undefined && !(Number.isInteger(players) && players >= 1 && players <= MAX_PLAYERS))
    refuse('score-file.bad-players', { most: MAX_PLAYERS });
  const found = readTable(lines) ?? readText(lines, players);
  if (players && found.games.some((game) => game.length !== players))
    found.notes.push(phrase('stored.read.players-unused'));
  return found;
}

/** The games in typed text. `players` is for a flat list. It loads no large library. */
export function readScores(text: string, players?: number): Reading {
  checkFileSize(text.length);
  return readLines(linesOf(text), players);
}

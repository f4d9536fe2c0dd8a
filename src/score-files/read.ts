import { MAX_PLAYERS } from '../games/bowling/score.ts';
import { refuse } from '../games/engines/refusal.ts';
import { readFree } from './free/index.ts';
import type { Reading } from './games.ts';
import { checkFileSize } from './limits.ts';
import { readTable } from './table/index.ts';
import { linesOf } from './text.ts';

/**
 * The games in a score file or in typed rolls. `players` is for a flat list, which doesn't say how many play.
 *
 * The first lines settle the form. Its reader then goes through the text once, writing each bowler's words on a
 * `Card` and seating the cards in `Games`, and stops at the first impossible frame or limit.
 */
export function readScores(text: string, players?: number): Reading {
  checkFileSize(text.length);
  if (players !== undefined && !(Number.isInteger(players) && players >= 1 && players <= MAX_PLAYERS)) {
    refuse('bad-players', `A game has 1 to ${MAX_PLAYERS} players.`);
  }
  const lines = linesOf(text);
  const found = readTable(lines) ?? readFree(lines, players);
  if (players && found.games.some((game) => game.length !== players)) {
    found.notes.push('The players option was not used: it is for a flat list of balls.');
  }
  return found;
}

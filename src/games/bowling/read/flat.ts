import { refuse, unlessRefused } from '../../engines/refusal.ts';
import { counted, listed } from '../../engines/text.ts';
import { Card, MAX_PLAYERS, type Reading, reading } from './card.ts';
import type { Line } from './line.ts';
import { type Mark, tokeniser } from './marks.ts';
import { SLOTS } from './padding.ts';

const LIKELY_COUNTS = [1, 2, 3, 4];
export const MAX_FLAT_BALLS = MAX_PLAYERS * SLOTS;
const USUAL_BALLS = 18;

export function flatMarks(lines: readonly Line[]): Mark[] {
  // One ball more than a full lane can throw is enough to refuse the rest.
  const words = lines
    .slice(0, MAX_FLAT_BALLS + 1)
    .flatMap(({ line, words, tail }) => [...words, ...tail].map((word) => ({ word, line })));
  const kept = words.slice(0, MAX_FLAT_BALLS + 1);
  const split = tokeniser(kept.map(({ word }) => word));
  return kept.flatMap(({ word, line }) => split(word, line));
}

/** Deals the balls out, a frame to each bowler in turn. */
function deal(marks: readonly Mark[], players: number): Card[] {
  const cards = Array.from({ length: players }, (_, seat) => new Card('', seat + 1));
  let turn = 0;
  for (const mark of marks) {
    const card = cards[Math.min(turn, 10 * players - 1) % players];
    card?.add(mark);
    if ((card?.due?.ball ?? 1) === 1) turn++;
  }
  return cards;
}

/** The counts of players that use up the balls exactly. */
export const exactCounts = (marks: readonly Mark[]): number[] =>
  LIKELY_COUNTS.filter((count) => unlessRefused(() => deal(marks, count))?.every(({ due }) => !due));

function guessPlayers(marks: readonly Mark[]): number {
  const exact = exactCounts(marks);
  if (exact.length > 1)
    refuse(
      'how-many-players',
      `These balls make a game for ${listed(exact, 'or')} players. Say which with the players option.`,
    );
  if (exact[0]) return exact[0];
  if (unlessRefused(() => deal(marks, 1))) return 1;
  // A fault that no count of players explains is reported for the likeliest count.
  if (!unlessRefused(() => deal(marks, MAX_PLAYERS)))
    return Math.min(MAX_PLAYERS, Math.ceil(marks.length / USUAL_BALLS - 0.5) || 1);
  refuse(
    'how-many-players',
    `These ${marks.length} balls make no whole game for 1 to 4 players. Say how many bowled with the players option.`,
  );
}

/** A list of balls in the order thrown, which doesn't say how many play. */
export function readFlat(marks: readonly Mark[], players: number | undefined, skipped: number[]): Reading {
  const cards = deal(marks, players ?? guessPlayers(marks));
  const guessed = !players && cards.some(({ due }) => due);
  const notes = guessed ? ['If more than one bowled, say how many with the players option.'] : [];
  return reading(
    [cards],
    `a list of ${counted(marks.length, 'ball')} for ${counted(cards.length, 'player')}`,
    skipped,
    notes,
  );
}

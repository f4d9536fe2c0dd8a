import { refuse, unlessRefused } from '../../engines/refusal.ts';
import { nextBall } from '../score.ts';
import { Card, isSummary, keyOf, MAX_PLAYERS, type Reading, reading, refuseNoBalls, startGame } from './card.ts';
import { isBall, isNumber, tokeniser } from './marks.ts';

/** One ball or one frame, under its bowler's name. */
export interface Turn {
  line: number;
  name: string;
  occasion: string;
  words: string[];
  frame?: number | undefined;
}

/** A name and a pin count on each line, in turn order. A new game begins when everyone has finished. */
export function readTurns(all: readonly Turn[], skipped: number[]): Reading {
  const turns = all.filter(({ name }) => !isSummary(name));
  const words = turns.flatMap((turn) => turn.words);
  if (words.every(isNumber) && words.filter(isBall).length < words.length / 2) refuseNoBalls();
  const split = tokeniser(words);
  const games: Card[][] = [];
  let game: Card[] = [];
  let cards = new Map<string, Card>();
  let last: Card | undefined;
  for (const [index, { line, name, occasion, words, frame }] of turns.entries()) {
    const key = keyOf(name);
    // A sheet may list one bowler's whole game and then the next's, so a new name alone starts no game.
    const over = game.every(({ due }) => !due) && (cards.has(key) || game.length > 1) && index < turns.length - 1;
    if (over || occasion !== turns[index - 1]?.occasion) {
      game = startGame(games);
      cards = new Map();
      last = undefined;
    }
    const card = cards.get(key) ?? new Card(name, game.length + 1);
    if (!cards.has(key)) {
      if (game.length === MAX_PLAYERS)
        refuse('too-many-players', `Line ${line}: a game has ${MAX_PLAYERS} players at most.`);
      cards.set(key, card);
      game.push(card);
    }
    if (last !== card && last?.due && last.due.ball > 1)
      last.refuse(line, `a ball is missing before ${card.name} bowls`);
    for (const word of words.length > 0 ? words : ['']) for (const mark of split(word, line, frame)) card.add(mark);
    last = card;
  }
  return reading(games, 'a name and its pins on each line, in turn order', skipped);
}

/** In "Agent 7 9" the 7 is part of the name, if that makes whole games. */
export function readTypedTurns(turns: readonly Turn[], skipped: number[]): Reading {
  if (turns.every(({ words }) => words.length === 1)) return readTurns(turns, skipped);
  const single = turns.map((turn) => ({
    ...turn,
    name: [turn.name, ...turn.words.slice(0, -1)].join(' '),
    words: turn.words.slice(-1),
  }));
  const found = unlessRefused(() => readTurns(single, skipped));
  return found?.games.flat().every(({ balls }) => !nextBall(balls)) ? found : readTurns(turns, skipped);
}

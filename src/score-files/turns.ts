import { MAX_PLAYERS } from '../games/bowling/score.ts';
import { Card } from './card.ts';
import { Games, type Reading, refuseNoBalls } from './games.ts';
import { isBall, isNumber, type Style, styleOf, type Word } from './words.ts';

/** Games that are given a ball or a frame at a time, under each bowler's name. */
export class Turns {
  readonly games = new Games();
  private readonly style: Style;
  private last: Card | undefined;
  /** Whether this game's bowlers alternate, so that all of them are known by its end. */
  private tookTurns = false;

  /** `sample` is the words of the first turns. */
  constructor(sample: readonly Word[]) {
    if (sample.every(isNumber) && sample.filter(isBall).length < sample.length / 2) refuseNoBalls();
    this.style = styleOf(sample);
  }

  /** Whether nobody is in the middle of a game. */
  get idle(): boolean {
    return this.games.lane.every(({ due }) => !due);
  }

  add(name: string, words: readonly Word[], line: number, occasion: string, frame = 0): void {
    const { games, last } = this;
    // A file may list one bowler's whole game and then the next's, so a new name alone starts no game.
    const closed = this.tookTurns || games.lane.length === MAX_PLAYERS;
    games.meet(occasion, this.idle && (closed || games.find(name) !== undefined));
    const card = games.find(name) ?? games.seat(new Card(), name, line);
    if (games.lane.length === 1) this.tookTurns = false;
    else if (last !== card && last?.due) {
      this.tookTurns = true;
      if (last.due.ball > 1) last.fail(`a ball is missing before ${card.name} bowls`);
      games.check(last, line);
    }
    for (const word of words) card.write(word, this.style, frame);
    games.check(card, line);
    this.last = card;
  }

  reading(): Reading {
    return this.games.reading('a name and its pins on each line, in turn order');
  }
}

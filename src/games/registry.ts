// All that the rest of Pinwheel knows of its games. Each is defined in its folder's game.ts.

import type { Phrase, PlainCode } from '../common/phrase.ts';
import { type Badge, badgesIn } from './engines/badge.ts';
import type { CasinoGame, Played } from './engines/casino.ts';
import type { BaseState, Game } from './engines/game.ts';
import type { Settled } from './engines/wagers.ts';
import type { Figures } from './figures.ts';
import type { Leaderboard } from './leaderboards.ts';
import { STREAKS } from './streak-badges.ts';

export type AnyGame<State extends BaseState = BaseState> = Game<State> | CasinoGame<State>;

export interface GameDefinition {
  /** Stored in settings, results, the ledger and proofs, so it never changes. */
  id: string;
  /** Stored in the record of settings changes, so its code never changes either. */
  title: PlainCode;
  emoji: string;
  /** The one command that /help and the terminal's welcome show for it. */
  example: PlainCode;
  /** What that command does, in a few words. */
  invitation: PlainCode;
  /** What a player's widget is in this game, such as their ball. */
  widget?: PlainCode;
  /** Its kinds of session, such as a solo bet and a table. */
  kinds: AnyGame[];
  lesson(settings: { wheel: string }): Lesson;
  badges?: Badge[];
  /** What a profile says of it, if it is not for money. */
  figures?: Figures;
  /** What ranks it, if it is not for money. */
  leaderboards?: Leaderboard[];
  /** Makes it a game for money. */
  money?: MoneyRules;
}

interface Lesson {
  steps: Phrase[];
  closing?: Phrase;
  /** A button that starts a game and costs nothing. */
  start: { label: PlainCode; control: string };
}

/** How a round is played again from its proof. */
export interface MoneyRules {
  /** A command to suggest to a newcomer. */
  firstBet(wholeDollars: number): string;
  /** How many sides its draws may have, up to 256. */
  sides: number[];
  /** Why no round can have been set up like this one. A game without it has no `table` in its proofs. */
  flawInSetup?(played: Played): Phrase | undefined;
  /** The bets that such a round takes. */
  spotsIn(played: Played): string[];
  /** Settles the round's bets, in their order. */
  replay(played: Played, draw: () => number): Settled[];
  /** What the draws showed, as a sentence. */
  describe(draws: number[]): Phrase;
}

export class Registry {
  readonly all: GameDefinition[];
  readonly ids: string[];
  readonly kinds: AnyGame[];
  /** Every badge that can be earned with these games. */
  readonly badges: Badge[];

  constructor(all: GameDefinition[]) {
    this.all = all;
    this.ids = all.map(({ id }) => id);
    this.kinds = all.flatMap(({ kinds }) => kinds);
    this.badges = badgesIn([...all, STREAKS]);
  }

  find(id: string): GameDefinition | undefined {
    return this.all.find((game) => game.id === id);
  }

  /** The kind of session that goes by this name. */
  kind(name: string): AnyGame | undefined {
    return this.kinds.find((kind) => kind.name === name);
  }

  /** A game that is not here is called by its id. */
  titleOf(id: string): Phrase | string {
    const game = this.find(id);
    return game ? { code: game.title } : id;
  }

  /** Whether any game is played for money: in this edition, or among those that a server has left on. */
  hasMoney(settings: { gamesOff: string[] } = { gamesOff: [] }): boolean {
    return this.on(settings).some(({ money }) => money);
  }

  /** The games that a server's managers have left on. */
  on({ gamesOff }: { gamesOff: string[] }): GameDefinition[] {
    return this.all.filter(({ id }) => !gamesOff.includes(id));
  }
}

import type { Phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { MAX_NIGHT_GAMES, MAX_SCORE } from '../../games/league/rules.ts';
import { unguarded } from '../open/text.ts';
import type { Field } from './columns.ts';
import type { Table } from './tables.ts';
import { isBlank, numberIn, type Words } from './words.ts';

/** One row's cells, by what they hold. */
export class RowCells {
  readonly where: Phrase;
  readonly #cells: string[];
  readonly #table: Table;

  constructor(table: Table, at: number, cells: string[]) {
    this.where = table.where(at);
    this.#cells = cells;
    this.#table = table;
  }

  text(field: Field): string {
    const column = this.#table.columns.at[field];
    const text = column === undefined ? '' : (this.#cells[column] ?? '');
    return isBlank(text) ? '' : unguarded(text);
  }

  /** The bowler's name, which may be in two columns. */
  name(): string {
    const [first, name, last] = [this.text('firstName'), this.text('bowler'), this.text('surname')];
    if (!first && !last) return name;
    return [name.includes(first) ? '' : first, name, name.includes(last) ? '' : last].join(' ').trim();
  }

  /** A handicap or an average, with its fraction dropped. */
  pins(field: Field): number | undefined {
    const typed = this.text(field);
    if (/^(?:n\/?a|new|none|)$/i.test(typed)) return undefined;
    const pins = numberIn(typed);
    if (pins !== undefined && pins <= MAX_SCORE) return Math.floor(pins);
    refuse('league-file.bad-number', { where: this.where, typed, headingTyped: this.#heading(field), most: MAX_SCORE });
  }

  isTicked(words: Words, field: Field): boolean {
    const typed = this.text(field);
    return (
      words.tick(typed) ??
      refuse('league-file.bad-tick', { where: this.where, typed, headingTyped: this.#heading(field) })
    );
  }

  #heading(field: Field): string {
    return this.#table.header.cells[this.#table.columns.at[field] ?? -1] ?? '';
  }

  /** The text of each game's score, from game 1 on. */
  games(): { texts: string[]; game?: number } {
    const { games, isByGame } = this.#table.columns;
    if (!isByGame) {
      const texts = Array<string>(Math.max(...games.keys())).fill('');
      for (const [game, column] of games) texts[game - 1] = this.#cells[column] ?? '';
      return { texts };
    }
    const [typed, score] = [this.text('game'), this.text('score')];
    if (this.#table.columns.at.game === undefined) return { texts: [score], game: 0 };
    const game = Number(/^\D*(\d\d?)(?:[.,]0+)?\D*$/.exec(typed)?.[1] ?? 0);
    if (game === 0 && (typed || score))
      refuse('league-file.bad-game', { where: this.where, typed, most: MAX_NIGHT_GAMES });
    return { texts: Array<string>(game).fill('').fill(score, -1), game };
  }
}

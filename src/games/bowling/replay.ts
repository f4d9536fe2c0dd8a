import { z } from 'zod';
import { type Phrase, StoredPhrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import {
  BaseState,
  type Game,
  LONG_IDLE_MS,
  type MoveContext,
  Person,
  type Step,
  withNameOf,
} from '../engines/game.ts';
import { type Ball, type Bowler, ballsThrough, framesOf } from './score.ts';

const AUTO_PLAY_MS = 2500;
/** A ball is stored as one letter, since a file may hold 5,000 games: its pins, its pins with a split, or a foul. */
const LETTERS = 'abcdefghijkABCDEFGHIJK!';

/** The games in a score file. */
export interface Reading {
  games: Bowler[][];
  /** One sentence that says how the input was read. */
  readAs: Phrase;
  notes: Phrase[];
}

export const Replay = BaseState.extend({
  opener: Person,
  games: z.array(z.array(z.tuple([z.string(), z.string()]))).min(1),
  /** Release 1.0 kept English text here. */
  readAs: z.array(z.union([StoredPhrase, z.string()])),
  game: z.int(),
  frame: z.int(),
  isAutoPlaying: z.boolean(),
});
export type Replay = z.infer<typeof Replay>;

export const replay: Game<Replay> = {
  name: 'replay',
  gameId: 'bowling',
  State: Replay,
  isForOne: () => true,
  // The turn stays as frames go by, so that Pause still works when it is pressed.
  timeout: (state, context) =>
    state.isAutoPlaying ? at(state, state.frame + 1, true, context) : { state: ended(state) },
  renamed: (state, person) => ({ ...state, opener: withNameOf(person, state.opener) }),
};

const letterOf = ({ pins, split, foul }: Ball): string => (foul ? '!' : LETTERS.charAt(pins + (split ? 11 : 0)));

function ballOf(letter: string): Ball {
  const index = LETTERS.indexOf(letter);
  if (letter === '!') return { pins: 0, foul: true };
  return index > 10 ? { pins: index - 11, split: true } : { pins: index };
}

/** All that a replay keeps of a file. */
export type Packed = Pick<Replay, 'games' | 'readAs'>;

export const pack = ({ games, readAs, notes }: Reading): Packed => ({
  games: games.map((game) => game.map(({ name, balls }) => [name, balls.map(letterOf).join('')])),
  readAs: [readAs, ...notes],
});

export function openReplay(opener: Person, packed: Packed, context: MoveContext): Step<Replay> {
  const start = { turn: 0, dueMs: null, game: 0, frame: 1, isAutoPlaying: false };
  return at({ ...start, ...packed, opener }, 1, false, context);
}

/** A replay that is over needs only the game on its board. */
export const ended = (state: Replay): Replay => ({
  ...state,
  games: state.games.map((game, index) => (index === state.game ? game : [])),
  dueMs: null,
});

export const bowlersOf = ({ games }: Replay, game: number): Bowler[] =>
  games[game]?.map(([name, letters]) => ({ name, balls: [...letters].map(ballOf) })) ?? [];

export const lastFrameOf = (state: Replay): number =>
  Math.max(1, ...bowlersOf(state, state.game).map(({ balls }) => framesOf(balls).length));

/** The game as it stood after the frame on show. */
export const soFar = (state: Replay): Bowler[] =>
  bowlersOf(state, state.game).map(({ name, balls }) => ({ name, balls: ballsThrough(balls, state.frame) }));

export type Destination = Pick<Replay, 'frame'> & Partial<Pick<Replay, 'game' | 'isAutoPlaying'>>;

export function goTo(state: Replay, person: Person, to: Destination, context: MoveContext): Step<Replay> {
  if (person.id !== state.opener.id) refuse('replay.not-yours', { name: state.opener.name });
  const { frame, game = state.game, isAutoPlaying = false } = to;
  if (!state.games[game]) refuse('replay.no-such-game');
  return at({ ...state, game, turn: state.turn + 1 }, frame, isAutoPlaying, context);
}

function at(state: Replay, wanted: number, goesOn: boolean, { nowMs }: MoveContext): Step<Replay> {
  const last = lastFrameOf(state);
  const frame = Math.min(Math.max(wanted, 1), last);
  const isAutoPlaying = goesOn && frame < last;
  return { state: { ...state, frame, isAutoPlaying, dueMs: nowMs + (isAutoPlaying ? AUTO_PLAY_MS : LONG_IDLE_MS) } };
}

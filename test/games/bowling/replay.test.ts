import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bowlersOf, goTo, openReplay, pack, Replay, replay, soFar } from '../../../src/games/bowling/replay.ts';
import { totalsOf } from '../../../src/games/bowling/score.ts';
import { anyGame, ballsOf } from '../../support/bowling.ts';
import { refusal } from '../../support/refusal.ts';

const ann = { id: '1', name: 'Ann' };
const context = { nowMs: 0 };
const opened = (...games) => openReplay(ann, pack({ games, readAs: '', notes: [] }), context).state;
const threeFrames = opened([{ name: 'Ann', balls: ballsOf(10, 7, 3, 4, 2) }]);

test('balls, splits and fouls survive being stored', () => {
  fc.assert(
    fc.property(fc.array(fc.record({ name: fc.string(), balls: anyGame }), { minLength: 1 }), (bowlers) => {
      expect(bowlersOf(Replay.parse(JSON.parse(JSON.stringify(opened(bowlers)))), 0)).toEqual(bowlers);
    }),
  );
});

test('a frame gives away no later ball, and the frames stop at the ends of the game', () => {
  const totalsAt = (frame) => totalsOf(soFar(goTo(threeFrames, ann, { frame }, context).state)[0].balls);
  expect([0, 1, 2, 3, 10].map(totalsAt)).toEqual([[], [], [20], [20, 34, 40], [20, 34, 40]]);
  expect(() => goTo(threeFrames, ann, { frame: 1, game: 1 }, context)).toThrow(refusal('replay.no-such-game'));
});

test('auto-play stops at the last frame, and the next timeout ends the replay', () => {
  const playing = goTo(threeFrames, ann, { frame: 2, isAutoPlaying: true }, context).state;
  const stopped = replay.timeout(playing, context).state;
  expect(stopped).toMatchObject({ frame: 3, isAutoPlaying: false, turn: playing.turn });
  expect(replay.timeout(stopped, context).state).toMatchObject({ frame: 3, dueMs: null });
});

test('a replay that has ended keeps only the game on its board', () => {
  const games = [3, 4, 5].map((pins) => [{ name: 'Ann', balls: ballsOf(pins, 1) }]);
  const { state } = replay.timeout(goTo(opened(...games), ann, { frame: 1, game: 1 }, context).state, context);
  expect([0, 1, 2].map((game) => bowlersOf(state, game))).toEqual([[], games[1], []]);
});

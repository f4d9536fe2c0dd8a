import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../src/common/time.ts';
import {
  bowl,
  join,
  lane,
  leave,
  openLane,
  start,
  startAgainstComputer,
  takeAim,
} from '../../../src/games/bowling/lane.ts';
import { bowlerUp, isFinished, Lane } from '../../../src/games/bowling/lane-state.ts';
import { framesOf, nextBall } from '../../../src/games/bowling/score.ts';
import { IDLE_MS } from '../../../src/games/engines/game.ts';
import { refusal } from '../../support/refusal.ts';
import { runs } from '../../support/runs.ts';
import { seeded } from '../../support/seeded.ts';

const token = { shape: 'star', color: 'red', size: 'small' };
const [ann, bo, cy, di, ed] = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => ({ id: name, name, token }));

/** A lane whose moves follow one another, each state stored and read back. */
function laneOf([opener, ...others], seed = 1) {
  const context = { nowMs: 0, upSinceMs: 0, draw: seeded(seed) };
  const game = {
    context,
    ...openLane(opener, context),
    make(move, ...what) {
      const { state, results = [] } = move(game.state, ...what, context);
      return Object.assign(game, { results, state: Lane.parse(JSON.parse(JSON.stringify(state))) });
    },
    timeOut() {
      context.nowMs = Math.max(context.nowMs, game.state.dueMs);
      return game.make(lane.timeout);
    },
  };
  for (const other of others) game.make(join, other);
  return game;
}
const whose = ({ results }, kind) => results.filter((each) => each.kind === kind).map(({ personId }) => personId);
const framesEach = ({ state }) => state.bowlers.map(({ balls }) => framesOf(balls).length);

test('a lane takes four, until it starts, and closes when the last one leaves', () => {
  expect(() => laneOf([ann, bo, cy, di, ed])).toThrow(refusal('lane.full', { max: 4 }));
  expect(() => laneOf([ann]).make(start, ann).make(join, bo)).toThrow(refusal('lane.too-late-to-join'));
  expect(laneOf([ann, bo]).make(leave, ann).state.bowlers).toMatchObject([bo]);
  expect(laneOf([ann]).make(leave, ann).state.dueMs).toBeNull();
});

test('however people bowl, idle and leave, the pins match the score and the game ends', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), fc.nat(), (count, seed) => {
      const game = laneOf([ann, bo, cy, di].slice(0, count), seed).make(start, ann);
      const pick = seeded(seed + 1);
      while (game.state.dueMs !== null && !isFinished(game.state)) {
        const up = bowlerUp(game.state);
        expect(game.state.standing).toHaveLength(nextBall(up.balls).standing);
        const chance = pick(60);
        if (chance === 0)
          game.make(
            leave,
            game.state.bowlers.findLast(({ isDropped }) => !isDropped),
          );
        else if (chance < 4) game.timeOut();
        else game.make(takeAim, up, () => ({ line: pick(9) - 4, hook: 'straight' })).make(bowl, up);
      }
      const finishers = game.state.bowlers
        .filter(({ balls, absences }) => !nextBall(balls) && !absences)
        .map(({ id }) => id);
      if (game.state.dueMs !== null) expect(whose(game, 'played')).toEqual(finishers);
    }),
    { numRuns: runs(15) },
  );
});

test('an absent bowler is bowled for twice, then dropped, unless they come back', () => {
  const game = laneOf([ann, bo]).make(start, ann).timeOut();
  expect([game.context.nowMs, ...framesEach(game)]).toEqual([MINUTE_MS, 1, 0]);
  game.timeOut().timeOut();
  while (bowlerUp(game.state).id === bo.id) game.make(bowl, bo);
  expect(game.timeOut().state.bowlers).toMatchObject([{ isDropped: true }, { absences: 0 }]);
  expect(framesEach(game)).toEqual([2, 2]);
});

test('nobody is bowled for who bowls alone, or whose clock ran out while the bot was down', () => {
  const alone = laneOf([ann]).make(start, ann).timeOut();
  expect([alone.context.nowMs, alone.state.dueMs, ...framesEach(alone)]).toEqual([IDLE_MS, null, 0]);

  const game = laneOf([ann, bo]).make(start, ann);
  Object.assign(game.context, { nowMs: 2 * MINUTE_MS, upSinceMs: 2 * MINUTE_MS });
  expect([game.timeOut().state.dueMs, ...framesEach(game)]).toEqual([3 * MINUTE_MS, 0, 0]);
});

test('a lane that everyone has walked away from ends after 10 minutes', () => {
  const game = laneOf([ann, bo, cy, di]).make(start, ann);
  while (game.state.dueMs !== null) game.timeOut();
  expect([game.context.nowMs, game.results]).toEqual([IDLE_MS, []]);
});

const nudge = (aim) => ({ ...aim, line: 1 });

test('only a new turn starts the clock again', () => {
  const game = laneOf([ann, bo, cy, di]).make(start, ann);
  game.context.nowMs = 50_000;
  expect(game.make(takeAim, ann, nudge).make(leave, di).state.dueMs).toBe(MINUTE_MS);
  expect(() => game.make(start, ann)).toThrow(refusal('lane.started-already'));
  expect(game.make(leave, ann).state.dueMs).toBe(50_000 + MINUTE_MS);
  expect(game.make(leave, cy).state.dueMs).toBe(50_000 + IDLE_MS);
});

test('aiming holds no lane, and saves nobody from being dropped', () => {
  const alone = laneOf([ann]).make(start, ann);
  alone.context.nowMs = IDLE_MS - 1;
  expect(alone.make(takeAim, ann, nudge).state.dueMs).toBe(IDLE_MS);

  const game = laneOf([ann, bo]).make(start, ann);
  for (let frame = 0; frame < 3; frame++) {
    game.make(takeAim, ann, nudge).timeOut();
    while (frame < 2 && bowlerUp(game.state).id === bo.id) game.make(bowl, bo);
  }
  expect(game.state.bowlers[0].isDropped).toBe(true);
});

test('coming and going holds no lobby open', () => {
  const game = laneOf([ann]);
  game.context.nowMs = IDLE_MS - 1;
  expect(game.make(join, bo).make(leave, ann).make(join, ann).state.dueMs).toBe(IDLE_MS);
});

test('a game that was finished for someone counts only as started', () => {
  const game = laneOf([ann, bo]).make(start, ann);
  for (let up = bowlerUp(game.state); up; up = bowlerUp(game.state)) {
    if (up.id === bo.id && nextBall(up.balls).frame > 8) game.timeOut();
    else game.make(bowl, up);
  }
  expect([framesEach(game), whose(game, 'played'), whose(game, 'abandoned')]).toEqual([[10, 10], [ann.id], [bo.id]]);
});

test('a long outage ends no game', () => {
  for (const [people, clockMs] of [
    [[ann], IDLE_MS],
    [[ann, bo], MINUTE_MS],
  ]) {
    const game = laneOf(people).make(start, ann);
    Object.assign(game.context, { nowMs: 3 * IDLE_MS, upSinceMs: 3 * IDLE_MS });
    expect(game.timeOut().state.dueMs).toBe(3 * IDLE_MS + clockMs);
  }
});

test('the computer bowls its frame in the same move, sets no clock, and has no result', () => {
  const game = laneOf([ann]).make(startAgainstComputer, ann, 'pro');
  while (!isFinished(game.state)) {
    expect([bowlerUp(game.state).id, game.state.dueMs]).toEqual([ann.id, IDLE_MS]);
    expect(game.make(bowl, ann).state.last.bowler).toBe(0);
  }
  expect([framesEach(game), game.results.map(({ personId }) => personId)]).toEqual([[10, 10], [ann.id]]);
});

test('the computer is only for someone alone, and never bowls on by itself', () => {
  expect(() => laneOf([ann, bo]).make(startAgainstComputer, ann, 'pro')).toThrow(refusal('lane.not-alone'));
  const against = () => laneOf([ann]).make(startAgainstComputer, ann, 'rookie');
  for (const game of [against().make(leave, ann), against().timeOut()])
    expect([game.state.dueMs, ...framesEach(game)]).toEqual([null, 0, 0]);
});

test('after a spare attempt, a bowler is back at the aim of their strike ball', () => {
  const wide = { line: 10, hook: 'right' };
  const game = laneOf([ann])
    .make(start, ann)
    .make(takeAim, ann, () => wide)
    .make(bowl, ann);
  game.make(takeAim, ann, () => ({ line: 0, hook: 'straight' })).make(bowl, ann);
  expect(game.state.bowlers[0].aim).toEqual(wide);
});

test('a lane wears as fast for four as for one', () => {
  const wearAfterAFrame = (people) => {
    const game = laneOf(people).make(start, ann);
    for (let up = ann; nextBall(up.balls ?? []).frame === 1; up = bowlerUp(game.state))
      game.make(takeAim, up, () => ({ line: 0, hook: 'left' })).make(bowl, up);
    return game.state.wear;
  };
  const { left, right } = wearAfterAFrame([ann]);
  expect(left).toBeGreaterThan(right);
  expect(wearAfterAFrame([ann, bo, cy, di])).toEqual({ left: expect.closeTo(left), right: expect.closeTo(right) });
});

test('a lane as release 1.0 stored it plays on to its end', () => {
  const aim = { line: 2, hook: 'left' };
  const bowler = { ...ann, balls: [{ pins: 8 }], aim, thrown: [{ aim, arrivedAt: 2 }], absences: 0, isDropped: false };
  const last = { bowler: 0, standing: [2, 4], wasFresh: true };
  const stored = {
    turn: 2,
    dueMs: IDLE_MS,
    bowlers: [bowler],
    hasStarted: true,
    drift: 2.5,
    standing: [2, 4],
    last,
    movedMs: 0,
  };
  const game = Object.assign(laneOf([ann]), { state: Lane.parse(stored) });
  while (!isFinished(game.state)) game.make(bowl, ann);
  expect(game.state).toMatchObject({ drift: 2.5, pattern: 'house' });
  expect(game.results[0].details.balls[0]).toBe(8);
});

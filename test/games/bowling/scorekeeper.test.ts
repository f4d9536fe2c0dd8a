import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framesOf, nextBall, upNext } from '../../../src/games/bowling/score.ts';
import {
  ballFor,
  correct,
  enter,
  FOUL,
  isComplete,
  openSheet,
  Scoresheet,
  unconfirmed,
  undo,
} from '../../../src/games/bowling/scorekeeper.ts';
import { anyGame, wholeGame } from '../../support/bowling.ts';
import { refusal } from '../../support/refusal.ts';
import { runs } from '../../support/runs.ts';

const MARKS = [...'0123456789X/', FOUL];
const ann = { id: '1', name: 'Ann' };
const context = { nowMs: 0 };
const sheetFor = (count) =>
  openSheet(ann, [ann, ...Array.from({ length: count - 1 }, (_, i) => ({ id: '', name: `Guest ${i}` }))], context)
    .state;

test('every number of pins has exactly one mark, beside Foul', () => {
  for (const due of [{ standing: 10, fresh: true }, ...[1, 5, 10].map((standing) => ({ standing, fresh: false }))]) {
    const pins = MARKS.flatMap((mark) => ballFor(mark, due)?.pins ?? []);
    expect(pins).toEqual([...Array(due.standing + 1).keys(), 0]);
  }
});

test('Undo takes back exactly the last ball, anywhere in a game of any size', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10 }), fc.infiniteStream(fc.nat()), (count, picks) => {
      let step = { state: sheetFor(count) };
      while (!isComplete(step.state)) {
        const { bowlers } = step.state;
        const legal = MARKS.filter((mark) => ballFor(mark, nextBall(bowlers[upNext(bowlers)].balls)));
        step = enter(step.state, ann, legal.at(-1 - (picks.next().value % legal.length)), context);
        expect(undo(step.state, ann, context).state.bowlers.map(({ balls }) => balls)).toEqual(
          bowlers.map(({ balls }) => balls),
        );
      }
      expect(step.results).toMatchObject([{ personId: ann.id, kind: 'real' }]);
      expect(() => enter(step.state, ann, '0', context)).toThrow(refusal('scorekeeper.over'));
    }),
    { numRuns: runs(10) },
  );
});

test('an impossible ball, and an Undo of nothing, are refused', () => {
  const { state } = enter(sheetFor(1), ann, '7', context);
  for (const mark of ['X', '3', '4', '10', ''])
    expect(() => enter(state, ann, mark, context)).toThrow(
      refusal('scorekeeper.impossible-ball', { typed: mark, standing: 3 }),
    );
  expect(() => undo(sheetFor(2), ann, context)).toThrow(refusal('scorekeeper.nothing-to-undo'));
});

test('a sheet from release 1.0 keeps the games that it had counted, and asks for the others', () => {
  const bowlers = [
    { id: '2', name: 'Bo', balls: strikes(12) },
    { ...ann, balls: strikes(11) },
    { id: '3', name: 'Cy', balls: strikes(9) },
    { id: 'gone-4', name: 'Someone', balls: strikes(9) },
  ];
  let step = { state: Scoresheet.parse({ turn: 5, dueMs: 1, opener: ann, bowlers }) };
  while (!isComplete(step.state)) step = enter(step.state, bowlers[0], 'X', context);
  expect(step.results.map(({ personId }) => personId)).toEqual(['2', '1']);
  expect(unconfirmed(step.state)).toMatchObject([{ id: '3' }]);
  expect(Scoresheet.parse(JSON.parse(JSON.stringify(step.state)))).toEqual(step.state);
});

test("entering someone else's ball doesn't confirm a correction to a game in one's record", () => {
  const bo = { id: '2', name: 'Bo' };
  const bowlers = [
    { ...bo, balls: strikes(12), agreed: strikes(12) },
    { ...ann, balls: strikes(11), agreed: strikes(11) },
  ];
  const { state } = correct({ ...sheetFor(1), bowlers }, ann, { bowler: 0, frame: 1, balls: '--' }, context);
  const step = enter(state, bo, 'X', context);
  expect(step.results[0]).toMatchObject({ personId: bo.id, score: 300 });
  expect(unconfirmed(step.state)).toMatchObject([bo]);
});

const sheetOf = (balls) => ({ ...sheetFor(1), bowlers: [{ ...ann, balls, agreed: balls }] });
const marksOf = (balls) => framesOf(balls).map(({ marks }) => marks.join(''));
const corrected = (balls, frame, typed) =>
  marksOf(correct(sheetOf(balls), ann, { bowler: 0, frame, balls: typed }, context).state.bowlers[0].balls);
const strikes = (count) => Array(count).fill({ pins: 10 });

test('a correction puts any frame in place of any other, and keeps the rest', () => {
  fc.assert(
    fc.property(anyGame, wholeGame, fc.nat(), (balls, other, pick) => {
      const index = pick % framesOf(balls).length;
      const typed = marksOf(other)[index];
      fc.pre(typed !== marksOf(balls)[index]);
      expect(corrected(balls, index + 1, [...typed].join(' '))).toEqual(marksOf(balls).with(index, typed));
    }),
  );
});

test('Undo straight after a correction takes back the correction, and a second Undo a ball', () => {
  fc.assert(
    fc.property(anyGame, wholeGame, fc.nat(), (balls, other, pick) => {
      const index = pick % framesOf(balls).length;
      const typed = framesOf(other)[index].marks.join(' ');
      fc.pre(marksOf(other)[index] !== marksOf(balls)[index]);
      const fixed = correct(sheetOf(balls), ann, { bowler: 0, frame: index + 1, balls: typed }, context).state;
      const once = undo(fixed, ann, context).state;
      expect([once.bowlers[0].balls, once.bowlers[0].agreed].map(marksOf)).toEqual([balls, balls].map(marksOf));
      expect(undo(once, ann, context).state.bowlers[0].balls).toHaveLength(balls.length - 1);
    }),
  );
});

test.each([
  [2, ['9/', '9 /', '9 1', '9,1', '91', '９／', '٩ ١', ' 9、1 ', '9-1', '9–/', '9 Spare'], '9/'],
  [2, ['x', '10', '×', 'Ｘ', 'Strike'], 'X'],
  [2, ['1-', '1 0', '1–'], '10'],
  [2, ['F/', 'foul 10'], 'F/'],
  [10, ['XX8', '10 10 8', '10-10-8'], 'XX8'],
])('in frame %i, %j are all %s', (frame, ways, marks) => {
  for (const typed of ways) expect(corrected(Array(20).fill({ pins: 0 }), frame, typed)[frame - 1]).toBe(marks);
});

test.each([
  [2, '7 5', 'too-many-pins', { ball: 2, standing: 3 }],
  [2, '/', 'wrong-mark', { ball: 1, isStrike: false }],
  [2, '0X', 'wrong-mark', { ball: 2, isStrike: true }],
  [2, 'X 3', 'extra-ball', { count: 1 }],
  [2, '7-2-', 'extra-ball', { count: 2 }],
  [10, '10-7', 'missing-ball', { frame: 10 }],
  [10, '7 2 1', 'extra-ball', { count: 2 }],
  [2, '10', 'same-frame', { frame: 2 }],
  [2, '7', 'missing-ball', { frame: 2 }],
  [10, '9/', 'missing-ball', { frame: 10 }],
  [2, 'split', 'not-balls', {}],
  [2, '7.2', 'not-balls', {}],
  [2, ' ', 'not-balls', {}],
])('in frame %i, %j is refused as %s', (frame, typed, code, values) => {
  expect(() => corrected(strikes(12), frame, typed)).toThrow(refusal(`scorekeeper.${code}`, values));
});

test('the frame in hand may stay open or be finished, and a later one is refused', () => {
  const balls = [{ pins: 10 }, { pins: 3 }];
  expect([corrected(balls, 2, '4'), corrected(balls, 2, 'X')]).toEqual([
    ['X', '4'],
    ['X', 'X'],
  ]);
  expect(() => corrected(balls, 3, 'X')).toThrow(refusal('scorekeeper.not-bowled', { frame: 3, count: 2 }));
});

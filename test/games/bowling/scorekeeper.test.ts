import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextBall, upNext } from '../../../src/games/bowling/score.ts';
import {
  ballFor,
  enter,
  isComplete,
  MARKS,
  openSheet,
  Scoresheet,
  unconfirmed,
  undo,
} from '../../../src/games/bowling/scorekeeper.ts';
import { refusal } from '../../support/refusal.ts';
import { runs } from '../../support/runs.ts';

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
    fc.property(fc.integer({ min: 1, max: 8 }), fc.infiniteStream(fc.nat()), (count, picks) => {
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
  const strikes = (count) => Array(count).fill({ pins: 10 });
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

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextBall, upNext } from '../../../src/games/bowling/score.ts';
import { ballFor, enter, isComplete, MARKS, openSheet, undo } from '../../../src/games/bowling/scorekeeper.ts';
import { runs } from '../../support/runs.ts';

const ann = { id: '1', name: 'Ann' };
const world = { nowMs: 0 };
const sheetFor = (count) =>
  openSheet(ann, [ann, ...Array.from({ length: count - 1 }, (_, i) => ({ id: '', name: `Guest ${i}` }))], world).state;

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
        step = enter(step.state, ann, legal.at(-1 - (picks.next().value % legal.length)), world);
        expect(undo(step.state, ann, world).state.bowlers).toEqual(bowlers);
      }
      expect(step.bowled).toMatchObject([{ personId: ann.id, kind: 'real' }]);
      expect(() => enter(step.state, ann, '0', world)).toThrow(/over/);
    }),
    { numRuns: runs(10) },
  );
});

test('an impossible ball, and an Undo of nothing, are refused', () => {
  const { state } = enter(sheetFor(1), ann, '7', world);
  for (const mark of ['X', '3', '4', '10', '']) expect(() => enter(state, ann, mark, world)).toThrow(/3 pins/);
  expect(() => undo(sheetFor(2), ann, world)).toThrow(/No ball/);
});

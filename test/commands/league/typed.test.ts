import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOthers } from '../../../src/commands/league/typed.ts';
import { runs } from '../../support/runs.ts';

test.each(['Dee: 150 172', 'Dee 150 172', 'Dee, 150, 172', 'Dee = 150/172'])('%s is two games of Dee', (typed) => {
  expect(readOthers(typed, 3)).toEqual([{ name: 'Dee', scores: [150, 172] }]);
});

test.each(['Dee - 150 172', 'Dee — 150 172'])('%s is refused, since the dash may be a game', (typed) => {
  expect(() => readOthers(typed, 3)).toThrow(expect.objectContaining({ code: 'league.bad-line' }));
});

test('a line reads back as it was meant', () => {
  const score = fc.oneof(fc.integer({ min: 0, max: 300 }), fc.constantFrom('absent', null));
  const names = fc.constantFrom('Dee', 'Ann 2', 'Mr: T', 'Lee, Ann', 'Ann-Marie', '山田');
  const between = fc.constantFrom(' ', ',', ', ', ' / ', '，');
  fc.assert(
    fc.property(names, fc.array(score, { minLength: 2, maxLength: 6 }), between, (name, scores, separator) => {
      const typed = `${name}: ${scores.map((each) => each ?? '-').join(separator)}`;
      expect(readOthers(typed, 6)).toEqual([{ name, scores }]);
    }),
    { numRuns: runs(200) },
  );
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName } from '../../../src/common/text.ts';
import { decodeText } from '../../../src/score-files/open/file.ts';
import { readScores } from '../../../src/score-files/read.ts';
import { classicBox } from '../../../src/views/bowling/classic.ts';
import { scoreCsv } from '../../../src/views/bowling/csv.ts';
import { anyGame, ballsOf } from '../../support/bowling.ts';
import { runs } from '../../support/runs.ts';

const [reference] = readScores(readFileSync('assets/bowling.dat', 'utf8')).games;
const box = readFileSync('test/fixtures/bowling/bowling-box.txt', 'utf8').trimEnd();

const awkward = [
  'Ann',
  'ann',
  'X',
  '2',
  '10',
  'Total',
  'Score',
  'Player',
  '-',
  '=1+1',
  "'=1",
  '#1',
  'a|b',
  '"Bo", Jr',
  '1 = Bo',
  '🎳',
  '|1|2|3|4|5|6',
];
const anyName = fc
  .oneof(fc.constantFrom(...awkward), fc.string(), fc.string({ unit: 'grapheme' }))
  .map(cleanName)
  .filter(Boolean);
const anyBowlers = fc.array(fc.record({ name: anyName, balls: anyGame }), { minLength: 1, maxLength: 8 });

test('the reference game makes the classic box, to the character', () => {
  expect(classicBox(reference)).toBe(box);
});

test('a box after some frames keeps its header, and holds back totals that wait for a bonus', () => {
  const [header, rule] = box.split('\n');
  expect(classicBox(reference, 2).split('\n').slice(0, 5)).toEqual([
    header,
    rule,
    '   1  |  3  0|  X   |',
    '      |     3|      |',
    rule,
  ]);
});

test('a name that does not fit is given below the box', () => {
  const lines = classicBox([{ name: 'Ana María', balls: ballsOf(7) }]).split('\n');
  expect([lines[2], lines.at(-1)]).toEqual(['   1  |  7   |', '1 = Ana María']);
});

test('the box reads back to the same names, pins and fouls', () => {
  fc.assert(
    fc.property(anyBowlers, (bowlers) => {
      const unsplit = bowlers.map(({ name, balls }) => ({ name, balls: balls.map(({ split: _, ...ball }) => ball) }));
      expect(readScores(classicBox(bowlers))).toEqual({ games: [unsplit], readAs: expect.anything(), notes: [] });
    }),
    { numRuns: runs(100) },
  );
});

test('the CSV reads back to the same game', () => {
  fc.assert(
    fc.property(anyBowlers, (bowlers) => {
      const saved = decodeText(Buffer.from(scoreCsv(bowlers)));
      expect(readScores(saved)).toEqual({ games: [bowlers], readAs: expect.anything(), notes: [] });
    }),
    { numRuns: runs(100) },
  );
});

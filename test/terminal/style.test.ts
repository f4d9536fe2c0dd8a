import { expect, onTestFinished, test } from 'vitest';
import { packed, wrapped } from '../../src/terminal/style.ts';

function resize(width) {
  const { columns } = process.stdout;
  process.stdout.columns = width;
  onTestFinished(() => {
    process.stdout.columns = columns;
  });
}

test('text keeps its indent and fits beside the margin, and a wide letter counts twice', () => {
  resize(12);
  expect(wrapped('  one two3 four 五六七 八', 2)).toEqual(['  one two3', 'four', '五六七 八']);
});

test('a button is never broken', () => {
  resize(20);
  expect(packed(['[Bet again]', '[Change bet]', '[Go]'], 2)).toEqual(['[Bet again]', '[Change bet] [Go]']);
});

test('a pipe gets one line, with its spaces', () => {
  resize(undefined);
  expect(wrapped(`a  b${' c'.repeat(200)}`, 2)).toEqual([`a  b${' c'.repeat(200)}`]);
});

import { expect, test } from 'vitest';
import { standings } from '../../src/views/bowling/sheet.ts';

test('an unfinished game counts the pins of frames that are still open', () => {
  expect(standings([{ name: 'Ann', balls: [{ pins: 10 }, { pins: 8 }] }])).toBe('Unfinished: **Ann** (26)');
});

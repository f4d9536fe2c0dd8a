import { expect, test } from 'vitest';
import { english } from '../../src/locales/language.ts';
import { standings } from '../../src/views/bowling/sheet.ts';

test('an unfinished game counts the pins of frames that are still open', () => {
  expect(standings(english, [{ name: 'Ann', balls: [{ pins: 10 }, { pins: 8 }] }])).toContain('**Ann** (26)');
});

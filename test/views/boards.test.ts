import { expect, test } from 'vitest';
import { english } from '../../src/locales/language.ts';
import { result } from '../../src/views/bowling/result.ts';

test('an unfinished game counts the pins of frames that are still open', () => {
  expect(result(english, [{ name: 'Ann', balls: [{ pins: 10 }, { pins: 8 }] }])).toContain('**Ann** (26)');
});

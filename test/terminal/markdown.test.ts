import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/common/time.ts';
import { english, languageOf } from '../../src/locales/language.ts';
import { linesOf } from '../../src/terminal/markdown.ts';
import { newDirectory } from '../../src/terminal/names.ts';
import { bold, countdown, plain } from '../../src/views/message.ts';

const NOW_MS = 1_700_000_000_400;
const reader = { ...newDirectory(), t: english, now: () => NOW_MS };

test.each([
  ['**Ann** has `/craps bet` and *luck*', ['Ann has /craps bet and luck']],
  ['-# small\n## Big\n- item', ['small', 'Big', '• item']],
  ['above\n```\n| *.. \\_ |\n```\nbelow', ['above', '| *.. \\_ |', 'below']],
  [`<@${reader.people.named('Bob').id}> in <#${reader.channels.named('lobby').id}>`, ['@Bob in #lobby']],
  [`${countdown(NOW_MS + 30_000)}, ${countdown(NOW_MS - 120_000)}`, ['in 30 seconds, 2 minutes ago']],
  ['3 * 4 * 5 and snake_case_name', ['3 * 4 * 5 and snake_case_name']],
])('%j', (markdown, lines) => expect(linesOf(markdown, reader)).toEqual(lines));

test('a time to come or gone by has the grammar of its language', () => {
  const times = `${countdown(NOW_MS + 3 * DAY_MS)}, ${countdown(NOW_MS - 3 * DAY_MS)}`;
  expect(linesOf(times, { ...reader, t: languageOf('de') })).toEqual(['in 3 Tagen, vor 3 Tagen']);
});

test("people's text comes out as they typed it", () => {
  const text = fc.string({ unit: fc.constantFrom(...'\\*_~`|<>[]#@-+.:/a1'), minLength: 1 });
  fc.assert(
    fc.property(text, (typed) => {
      expect(linesOf(`${plain(typed)} ${bold(typed)}`, reader)).toEqual([`${typed} ${typed}`]);
    }),
    { numRuns: 2000 },
  );
});

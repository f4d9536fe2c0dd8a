import { expect, test } from 'vitest';
import { heightOf, wrappedRows } from './phone.ts';

const buttons = (...labels) => ({ components: [{ type: 1, components: labels.map((label) => ({ type: 2, label })) }] });
const text = (description) => ({ embeds: [{ description }] });

test('four digits fit a row, and five wrap onto a second line', async () => {
  expect([buttons(...'1234'), buttons(...'12345')].map(wrappedRows)).toEqual([[], ['1, 2, 3, 4, 5']]);
  expect((await heightOf(buttons(...'12345'))) - (await heightOf(buttons(...'1234')))).toBe(44);
});

test('each line of a box, each wrapped line of prose and a picture add height', async () => {
  const chart = { kind: 'chart', locale: 'en-GB', balancesCents: [1, 2] };
  const [one, two, short, long, pictured] = await Promise.all(
    [
      text('```\na\n```'),
      text('```\na\nb\n```'),
      text('word'),
      text('word '.repeat(10)),
      { picture: chart, ...text('word') },
    ].map(heightOf),
  );
  expect([two - one, long - short]).toEqual([18, 18]);
  expect(pictured - short).toBeGreaterThan(80);
});

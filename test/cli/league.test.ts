import { afterEach, expect, test, vi } from 'vitest';
import { league } from '../../src/cli/league.ts';

afterEach(() => vi.restoreAllMocks());

async function run(options) {
  const [out] = ['log', 'error'].map((stream) => vi.spyOn(console, stream).mockImplementation(() => {}));
  await league('test/fixtures/league/season.csv', options);
  return out.mock.calls.join('\n');
}

test('prints the sheet', async () => {
  expect(await run({})).toMatch(/^1 +Herons +14 +6 +12,898 +10,900$[\s\S]*^Ines Vance +3 +552 +184 +32 /m);
});

test('prints JSON, with the teams in order', async () => {
  const { teams, bowlers } = JSON.parse(await run({ json: true }));
  expect(teams[0]).toEqual({ name: 'Herons', won: 14, lost: 6, scratchPins: 10900, handicapPins: 12898 });
  expect(bowlers).toContainEqual({ name: 'Dov Vance', games: 12, pins: 1830, average: 152, handicap: 61 });
});

test('takes the rules as options', async () => {
  const { teams, bowlers } = JSON.parse(
    await run({ json: true, basis: '200', percent: '80%', gamePoints: '2.5', seriesPoints: '0' }),
  );
  expect(teams[0].won + teams[0].lost).toBe(5 * 3 * 2.5);
  expect(bowlers.find(({ name }) => name === 'Dov Vance').handicap).toBe(38);
});

test.each([{ basis: '301' }, { percent: '0.9' }, { gamePoints: '-1' }, { seriesPoints: 'one' }])(
  'refuses %j',
  async (options) => {
    await expect(run(options)).rejects.toMatchObject({ code: 'bad-option' });
  },
);

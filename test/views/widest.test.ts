// The bot in test/support holds every message to Discord's limits and to 27 columns, so showing a view tests its size.

import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { SPOTS } from '../../src/games/craps/spots.ts';
import { spotsOn } from '../../src/games/roulette/spots.ts';
import { definitionOf } from '../../src/interactions/definitions.ts';
import { selectSessions } from '../../src/store/sessions.ts';
import { slip } from '../../src/views/pad/slip.ts';
import { newBot } from '../support/bot.ts';
import { commandFaultsOf, faultsOf, textOf } from '../support/limits.ts';
import { HOSTILE_NAMES, markupIn } from '../support/names.ts';

const MOST_CENTS = 100_000_000;
const RICHEST_CENTS = 99_999_999_999_999;
/** The longest once escaped, in emoji, and in a box. Each of the 100 differs from the rest. */
const LONGEST = [(i) => `${i}`.padEnd(32, '`'), (i) => `${i}${'🎳'.repeat(30)}`, (i) => `${i}`.padEnd(32, 'W')];
const longestFirst = (spots) => [...spots].sort((a, b) => b.length - a.length);

describe.each([
  ['craps table', 'Field', 'Roll', [...SPOTS.keys()], 'left'],
  ['roulette multiplayer table', 'Red', 'Spin', spotsOn('american'), 'excused'],
])('/%s', (route, chip, play, allSpots, status) => {
  const betsOn = (count) =>
    longestFirst(allSpots)
      .slice(0, count)
      .map((spot) => ({ spot, cents: MOST_CENTS }));
  const resultsOf = (bets) => bets.map((bet) => ({ ...bet, netCents: 999 * MOST_CENTS }));

  test('fits 100 players with 40 bets each, shows some bankrolls, and counts the rest', async () => {
    const { bot, ann } = await newBot();
    await ann.slash(route, { seconds: 300 });
    for (let round = 0; round < 12; round++) for (const label of [chip, play]) await ann.press(label);
    const row = await selectSessions(bot.app.store).executeTakeFirst();
    const table = JSON.parse(row.state);
    const boardWith = (players, count, nameOf) => {
      const bets = betsOn(count);
      const decided = { round: table.recent.at(-1).round, results: resultsOf(bets) };
      const seat = { ...table.seats[0], bankrollCents: RICHEST_CENTS, bets, decided, status };
      const seats = Array.from({ length: players }, (_, i) => ({ ...seat, id: `${i}`, name: nameOf(i) }));
      return ROUTES.boardOf({ ...row, state: JSON.stringify({ ...table, seats }) });
    };
    for (const nameOf of LONGEST) {
      for (const players of [4, 20, 100])
        for (const count of [1, 3, 6, 40]) expect(faultsOf(boardWith(players, count, nameOf))).toEqual([]);
      const text = textOf(boardWith(100, 40, nameOf));
      const shown = text.match(/\$999,999,999,999\.99/g).length;
      expect([shown > 3, text.match(/(\d+) more players/)[1]]).toEqual([true, String(100 - shown)]);
    }
  });

  test.each([40, allSpots.length])("a player's private list has all of %i bets and results", (count) => {
    const bets = betsOn(count);
    const seat = { id: 'ann', bets, decided: { round: 1, results: resultsOf(bets) } };
    const session = { game: 'craps', state: { seats: [seat], recent: [{ round: 1 }], roundAtMs: null } };
    const list = slip(ROUTES.t, {}, { session, player: { id: 'ann', balanceCents: RICHEST_CENTS } });
    const whole = String(list.files?.[0].data ?? textOf(list));
    expect(faultsOf(list)).toEqual([]);
    expect([/ \$1,000,000\.00/g, /\+\$999,000,000\.00/g].map((sum) => whole.match(sum).length)).toEqual([count, count]);
  });
});

test('a solo spin of 40 bets, and a solo hand of 1,000 rolls', async () => {
  const { bot, boss } = await newBot();
  await boss.slash('settings set', { 'starting-bankroll': '1,000,000', 'max-bet': '1,000,000' });
  bot.spins('17');
  const on = longestFirst(spotsOn('american')).slice(0, 40).join();
  expect((await boss.slash('roulette bet', { amount: '25k', on })).text).toContain('$1,000,000.00');
  bot.dice(`3-3 ${'2-2 '.repeat(998)} 3-4`);
  const hand = await boss.slash('craps bet', { amount: '1' });
  expect(hand).toSay('craps.solo.skipped', { count: 980 });
  expect(hand).toSay('solo.lost-point', { point: 6 });
  expect((await boss.slash('fair verify')).files).toHaveProperty(['proof.json']);
});

test.each([[[...HOSTILE_NAMES, 'Ann', 'Ann']], ...LONGEST.map((nameOf) => [[...Array(10).keys()].map(nameOf)])])(
  '10 bowlers, at the last ball and after it (%#)',
  async (names) => {
    const { bot, ann } = await newBot();
    const people = names.map((name) => bot.person(name));
    await ann.slash('bowl score', { players: people.join() }, people);
    const [row] = await bot.rows('sessions');
    const sheet = JSON.parse(row.state);
    for (const thrown of [11, 12]) {
      const bowlers = sheet.bowlers.map((bowler, i) => ({
        ...bowler,
        balls: Array(i < 9 ? 12 : thrown).fill({ pins: 10 }),
      }));
      const board = ROUTES.boardOf({ ...row, state: JSON.stringify({ ...sheet, bowlers }) });
      expect([...faultsOf(board), ...markupIn(textOf(board))]).toEqual([]);
      expect(textOf(board).match(thrown === 12 ? / 270\|/g : / (290|300) \|/g)).toHaveLength(10);
    }
  },
);

test('the menu of a replay of 5,000 games leads to any of them in a few steps', async () => {
  const { ann } = await newBot();
  const bytes = Buffer.from(`${'漢'.repeat(32)} ${'X '.repeat(12)}\n`.repeat(5000));
  let board = await ann.slash('bowl replay', { file: { name: 'league.txt', size: bytes.length, bytes } });
  for (let steps = 0; !/game 3,?457 /.test(board.text); steps++) {
    expect(steps).toBeLessThan(10);
    const offered = board.controls.at(-1).options.map(({ value }) => value);
    board = await ann.choose(offered.sort((a, b) => Math.abs(a - 3456) - Math.abs(b - 3456))[0]);
  }
});

test.each(LONGEST)('the recap of a mad duel of nine points (%#)', async (nameOf) => {
  const { bot } = await newBot();
  const players = [0, 1].map((i) => bot.person(nameOf(i)));
  await players[0].slash('madmath challenge', { opponent: players[1], level: 'mad' });
  await players[1].press('Accept');
  for (let point = 0; point < 9; point++) {
    await players[point % 2].slash('madmath ask', { problem: `-999,999 ${point % 3 ? 'x' : '/'} -999,998` });
    await bot.wait(119_000);
    await players[1 - (point % 2)].slash('madmath answer', { value: `-${'9'.repeat(30)}.5` });
  }
  expect((await players[0].press('Rematch')).text.match(/119\.0/g)).toHaveLength(9);
});

test('every page of /help, with the most channels listed', async () => {
  const { boss } = await newBot();
  for (let i = 10; i < 60; i++) await boss.slash('settings channel', { action: 'allow', channel: `${i}`.repeat(10) });
  expect(await boss.slash('settings channel', { action: 'allow' })).toBeRefused('settings.too-many-channels', {
    most: 50,
  });
  const pages = [await boss.slash('help')];
  for (const page of pages) {
    for (const { label } of page.controls.filter(({ custom_id }) => custom_id.startsWith('help:'))) {
      const next = await boss.press(label, page);
      if (!pages.some(({ text }) => text === next.text)) pages.push(next);
    }
  }
  expect(pages.length).toBeGreaterThanOrEqual(7);
});

test('every command definition', () => {
  expect(ROUTES.commands.map((command) => definitionOf(ROUTES.t, command)).flatMap(commandFaultsOf)).toEqual([]);
});

test.each(HOSTILE_NAMES)('%s, as a name and as typed text, formats nothing in any view', async (name) => {
  const { bot, bo } = await newBot();
  const foe = bot.person(name, { isManager: true });
  const seen = [];
  const steps = [
    ...['craps bet', 'roulette bet'].flatMap((route) => [
      () => foe.slash(route, { amount: name, on: 'red' }),
      () => foe.slash(route, { amount: '1', on: name }),
      () => foe.slash(route, { amount: '1', on: route === 'craps bet' ? 'field' : 'red' }),
      () => bo.press('Stop'),
    ]),
    ...['craps table', 'roulette multiplayer table', 'bowl play'].map((route) => () => foe.slash(route)),
    ...['Roll', 'Join', 'Start', 'Bowl'].map((label) => () => bo.press(label)),
    ...['Bowl', 'More', 'Leave'].map((label) => () => foe.press(label)),
    () => foe.in('102').slash('bowl score', { players: `${foe}, ${name.replace('<@', '<')}!` }),
    () => bo.in('102').press('X'),
    ...Array(24).fill(() => foe.in('102').press('X')),
    () => foe.slash('bowl replay', { rolls: name }),
    () => foe.slash('bowl replay', { rolls: `${name}: X X 9/` }),
    () => bo.slash('madmath challenge', { opponent: foe }),
    () => foe.press('Accept'),
    () => bo.slash('madmath ask', { problem: name }),
    () => bo.slash('madmath ask', { problem: '2*3' }),
    () => foe.slash('madmath answer', { value: name }),
    () => foe.slash('madmath answer', { value: '6' }),
    () => bo.slash('madmath resign'),
    () => foe.slash('fair phrase', { text: name }),
    () => foe.slash('bankroll give', { user: bo, amount: '1' }),
    () => foe.slash('settings grant', { user: foe, amount: '1' }),
    () => foe.slash('settings reset', { user: foe }),
    ...['bankroll show', 'bankroll leaderboard', 'bowl stats', 'madmath rating', 'fair show', 'settings show'].map(
      (route) => () => foe.slash(route),
    ),
    () => foe.press('Confirm'),
    () => bo.slash('bankroll history'),
  ];
  for (const step of steps) seen.push((await step()).message);
  const markdown = seen.flatMap(({ embeds }) => embeds.flatMap(({ title = '', description }) => [title, description]));
  expect(markdown.filter((text) => markupIn(text).length > 0)).toEqual([]);
  expect(seen.flatMap(({ content }) => content ?? [])).toEqual([`${foe}`]);
});

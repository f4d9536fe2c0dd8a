import { describe, expect, test } from 'vitest';
import { SETS } from '../../src/games/craps/sets.ts';
import { SPOTS } from '../../src/games/craps/spots.ts';
import { MAX_LAYOUTS } from '../../src/games/engines/repeat.ts';
import { CALLS, spotsOn } from '../../src/games/roulette/spots.ts';
import { WHEELS } from '../../src/games/roulette/wheel.ts';
import { newBot } from '../support/bot.ts';
import { heightOf, SCREEN_PX, wrappedRows } from '../support/phone.ts';

const OPEN = { craps: 'craps table', roulette: 'roulette multiplayer table' };

async function atPad(game, options) {
  const all = await newBot();
  await all.ann.slash(OPEN[game], options);
  return { ...all, pad: await all.ann.press('My bets') };
}

const betsOf = async (bot) =>
  Object.fromEntries(
    JSON.parse((await bot.rows('seats')).at(-1).seat).bets.map(({ spot, cents }) => [spot, cents / 100]),
  );
const save = async (person, name) => person.submit(await person.choose('name'), { name });

/** What the keys and menus of every page would bet. Each page must fit a phone. */
async function reachable(person, pad) {
  const pages = pad.controls.find(({ options }) => options?.[0].value === 'home').options;
  const bets = [];
  for (const { value } of pages.filter(({ value }) => !['name', 'type'].includes(value))) {
    const { controls, message } = await person.choose(value, pad);
    expect([wrappedRows(message), (await heightOf(message)) <= SCREEN_PX], value).toEqual([[], true]);
    for (const { custom_id: id, options } of controls.filter(({ custom_id }) => custom_id.includes(':pad-bet:')))
      bets.push(...(options?.map((option) => option.value) ?? [id.split('/')[1]]));
  }
  return bets;
}

describe('every bet is reached by tapping', () => {
  test.each(['american', 'european'])('on the %s wheel', async (wheel) => {
    const { ann, pad } = await atPad('roulette', { wheel });
    const calls = [...(wheel === 'european' ? Object.keys(CALLS) : []), ...WHEELS[wheel].map((n) => `neighbours ${n}`)];
    expect((await reachable(ann, pad)).sort()).toEqual([...spotsOn(wheel), ...calls].sort());
  });

  test('at craps', async () => {
    const { bot, ann, pad } = await atPad('craps');
    const seen = await reachable(ann, pad);
    // The line bets get a point, and come and don't come bets travel to each other number.
    for (const dice of ['2-2', '2-3', '3-3', '4-4', '4-5', '5-5', '2-2']) {
      await ann.slash('craps bet', {
        amount: '1',
        on: seen.includes('come') ? "come, don't come" : "pass, don't pass",
      });
      bot.dice(dice);
      await ann.press('Roll');
      seen.push(...(await reachable(ann, pad)));
    }
    const takesChips = [...SPOTS].filter(([, { opens }]) => opens !== 'never').map(([spot]) => spot);
    expect(new Set(seen)).toEqual(new Set([...takesChips, ...SETS.keys()]));
  });
});

test('a tap redraws the one private pad and the board, in proper units, across rolls', async () => {
  const { bot, ann, pad } = await atPad('craps');
  const tapped = await ann.tap('Place 6');
  expect(tapped).toMatchObject({ id: pad.id, isPrivate: true });
  expect(tapped).toSay('slip.placed', { cents: 1200 });
  expect(ann.board.text).toContain('$488.00');
  await ann.tap('Chip…');
  await ann.tap('$25');
  await ann.tap('Pass');
  bot.dice('2-2');
  await ann.press('Roll');
  const behind = await ann.tap('Pass');
  expect(behind).toBeRefused('craps.closed-by-point');
  expect([behind.id, behind.labels[0]]).toEqual([pad.id, 'Come']);
  for (const label of ['Place 8', 'Place 5', 'Full odds']) await ann.tap(label);
  await ann.choose('more');
  await ann.choose('outside');
  expect(await betsOf(bot)).toEqual({
    pass: 25,
    'pass odds': 75,
    ...{ 'place 4': 25, 'place 5': 50, 'place 6': 12, 'place 8': 30, 'place 9': 25, 'place 10': 25 },
  });
});

test('Undo takes back one tap at a time, with its vig, and nothing from before a roll', async () => {
  const { bot, ann } = await atPad('craps');
  await ann.tap('Pass');
  await ann.choose('more');
  await ann.choose('buy 4');
  const twice = await ann.choose('buy 4');
  expect(await ann.press('Undo', twice)).toSay('slip.taken', { cents: 1000 });
  expect(await ann.press('Undo', twice)).toBeRefused('input.double-click');
  expect(await ann.money()).toEqual([479.5, 20.5]);
  bot.dice('3-3');
  await ann.press('Roll');
  expect(await ann.tap('Undo')).toBeRefused('table.nothing-to-undo');
});

test('one bet comes down, then all, and the last to leave closes the pad', async () => {
  const { bot, ann } = await atPad('roulette');
  await ann.submit(await ann.tap('Bet…'), { amount: '5', on: 'red, 17, $1 0/00' });
  await ann.choose('down');
  await ann.choose('17');
  expect(await betsOf(bot)).toEqual({ red: 5, '0-00': 1 });
  expect(await ann.tap('Clear')).toSay('slip.taken', { cents: 600 });
  expect((await ann.tap('Leave')).labels).toEqual([]);
  expect([await ann.money(), ann.board.labels]).toEqual([[500, 0], []]);
});

test('bets are pressed, and called off', async () => {
  const { bot, ann } = await atPad('craps');
  await ann.tap('Place 6');
  await ann.choose('calls');
  await ann.choose('place 6');
  expect(await ann.tap('On')).not.toSay('slip.off');
  expect(await ann.tap('Off')).toSay('slip.off', { spot: 'place 6' });
  bot.dice('2-2 3-4');
  for (const _ of [1, 2]) await ann.press('Roll');
  expect(await ann.money()).toEqual([476, 24]);
});

describe('saved layouts', () => {
  test('one tap puts a layout down at another table, and its odds follow', async () => {
    const { bot, ann } = await atPad('craps');
    bot.dice('2-2 3-3');
    await ann.tap('Pass');
    await ann.press('Roll');
    for (const label of ['Full odds', 'Place 8']) await ann.tap(label);
    await ann.submit(await ann.tap('Save…'), { name: ' My  usual ' });
    const there = ann.in('102');
    await there.slash('craps table');
    await there.press('My bets');
    await there.tap('My usual');
    await there.press('Roll');
    expect(await betsOf(bot)).toEqual({ pass: 10, 'pass odds': 30, 'place 8': 12 });
  });

  test('there is a limit, a name replaces its namesake, and one can be deleted', async () => {
    const { bot, ann, bo } = await atPad('roulette');
    expect(await ann.choose('name')).toBeRefused('pad.nothing-to-save');
    await ann.tap('Red');
    expect(await save(ann, ' \u200b')).toBeRefused('pad.no-name');
    for (const name of ['W'.repeat(20), '🎳'.repeat(10), '**@everyone** `a:b`', 'שלום'])
      expect(wrappedRows((await save(ann, name)).message)).toEqual([]);
    expect(await save(ann, 'fifth')).toBeRefused('pad.too-many-layouts', { most: MAX_LAYOUTS });
    const page = await save(ann, 'w'.repeat(20));
    const [{ id }, ...others] = await bot.rows('layouts');
    expect(others.map(({ name }) => name)).toEqual(['**@everyone** `a:b`', 'שלום', 'w'.repeat(20)]);
    expect(await bo.choose(id, page)).toBeRefused('pad.layout-gone');
    await ann.choose(id, page);
    expect(await bot.rows('layouts')).toEqual(others);
  });

  test("a layout with 00 doesn't go on the European wheel", async () => {
    const { ann } = await atPad('roulette');
    await ann.slash('roulette bet', { amount: '1', on: 'red, 00' });
    await save(ann, 'zeros');
    const there = ann.in('102');
    await there.slash('roulette multiplayer table', { wheel: 'european' });
    await there.press('My bets');
    expect(await there.tap('zeros')).toBeRefused('roulette.other-wheel', { spot: '00' });
  });

  test("they are in a person's export, and go with their deletion", async () => {
    const { bot, ann } = await atPad('roulette');
    await ann.tap('Red');
    await save(ann, 'lucky socks');
    await ann.tap('Undo');
    expect(Object.values((await ann.slash('privacy export')).files).join()).toContain('lucky socks');
    await ann.slash('privacy delete');
    await ann.press('Confirm');
    expect(await bot.dump()).not.toContain('lucky socks');
  });
});

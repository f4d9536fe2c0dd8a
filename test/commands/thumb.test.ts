// What a regular's evening costs in taps. Nothing is typed once the table is open, and a menu's choice counts as two.
import { expect, test } from 'vitest';
import { newBot } from '../support/bot.ts';

/** Thirty rolls, with seven hits on the 6 or 8, points made, seven-outs, a natural and a craps. */
const ROLLS = `2-2 3-3 4-5 2-6 1-4 5-6 1-3 3-4 1-1 4-5 4-4 2-3 1-2 2-5 5-5
  1-5 3-6 3-5 6-6 4-6 1-4 2-4 4-5 1-6 2-3 2-2 5-3 4-6 6-5 4-3`.split(/\s+/);

function thumbOf(person) {
  const thumb = { taps: 0 };
  const counted = (taps, use) => async (what) => {
    thumb.taps += taps;
    expect((await use(what)).refusal, what).toBeUndefined();
  };
  thumb.board = counted(1, (label) => person.press(label, person.board));
  thumb.pad = counted(1, (label) => person.tap(label));
  thumb.menu = counted(2, (choice) => person.choose(choice));
  return thumb;
}

const seatOf = async (bot) => JSON.parse((await bot.rows('seats'))[0].seat);
const spotsOf = async (bot) => (await seatOf(bot)).bets.map(({ spot }) => spot).sort();

test('thirty rolls of pass, odds, 6 and 8, pressing on hits, take 48 taps', async () => {
  const { bot, ann } = await newBot();
  await ann.slash('craps table');
  const thumb = thumbOf(ann);
  await thumb.board('My bets');
  for (const label of ['Pass', 'Place 6', 'Place 8']) await thumb.pad(label);
  let presses = 0;
  for (const [i, dice] of ROLLS.entries()) {
    if (!(await spotsOf(bot)).includes('pass')) await thumb.board('Repeat');
    if (i === 1) await thumb.board('Full odds');
    if (ann.board.labels.includes('Press')) await thumb.board('Press').then(() => presses++);
    const { point } = JSON.parse((await bot.rows('sessions'))[0].state);
    expect(await spotsOf(bot), `roll ${i + 1}`).toEqual([
      'pass',
      ...(point ? ['pass odds'] : []),
      'place 6',
      'place 8',
    ]);
    bot.dice(dice);
    await thumb.board('Roll');
  }
  expect({ rolls: ROLLS.length, presses, taps: thumb.taps }).toEqual({ rolls: 30, presses: 7, taps: 48 });
});

test('a six-spot roulette layout takes 15 taps to set, and then two a spin', async () => {
  const { bot, ann } = await newBot();
  await ann.slash('roulette multiplayer table');
  const thumb = thumbOf(ann);
  await thumb.board('My bets');
  await thumb.pad('Red');
  await thumb.menu('dozen 2');
  for (const label of ['1–12 ›', '7', '13–24 ›', '17', '25–36 ›', '32']) await thumb.pad(label);
  for (const choice of ['splits', '8-11']) await thumb.menu(choice);
  await thumb.board('Spin');
  expect(thumb.taps).toBe(15);
  for (let spin = 0; spin < 5; spin++) {
    await thumb.board('Repeat');
    expect(await spotsOf(bot)).toEqual(['17', '32', '7', '8-11', 'dozen 2', 'red']);
    await thumb.board('Spin');
  }
  expect([thumb.taps, (await bot.rows('rounds')).filter(({ played }) => played).length]).toEqual([15 + 2 * 5, 6]);
});

import { expect, test } from 'vitest';
import { textOf } from '../support/limits.ts';
import { pinwheel, withBot } from '../support/process.ts';
import { until } from '../support/until.ts';

const balanceOf = async (person) => (await person.slash('bankroll show')).text.match(/Balance +(\S+)/)[1];

async function replay(ann) {
  const board = await ann.slash('bowl replay');
  await ann.press('Next frame');
  await ann.press('Final score');
  expect(board.text).toMatch(/108.*135.*112/s);
  // A picture that is slow to draw is dropped, so the last frame is asked for until it comes with one.
  const askAgain = async () => {
    await ann.press('Back');
    await ann.press('Final score');
  };
  const picture = await until(() => board.files[0] ?? askAgain(), 'a picture', 40_000);
  expect(String(picture.bytes.subarray(1, 4))).toBe('PNG');
  expect(board.messages[0].attachments[0].description).toMatch(/108.*135.*112/);

  const file = (await ann.press('Score files')).files.find(({ name }) => name.endsWith('.csv'));
  await ann.slash('bowl replay', { file });
  expect((await ann.press('Final score')).text).toMatch(/108.*135.*112/s);
}

async function correctedSheet(ann) {
  const sheet = await ann.slash('bowl score', { players: 'Ann' });
  for (let ball = 0; ball < 12; ball++) await ann.press('X');
  await ann.submit(await ann.press('Correct'), ['Ann', '10', 'XX9']);
  expect(sheet.text).toContain('299');
  expect((await ann.slash('bowl correct', { player: 'Ann', frame: 10, balls: 'XX8' })).text).toContain('298');
  await until(() => !sheet.text.includes('\n'), 'the old board to shrink');
  expect(sheet.messages[0]).toMatchObject({ embeds: [], attachments: [], components: [] });
}

async function craps(person) {
  const { text } = await person.slash('craps bet', { amount: 100 });
  expect(text).toMatch(/natural|craps|made it|going for \d/);
  const balance = await balanceOf(person);
  expect(['$400.00', '$600.00']).toContain(balance);
  expect(text).toContain(balance);
  await person.press('Stop');
  expect(person.sees('Bet again')).toBeUndefined();
}

async function roulette(ann, bo) {
  const table = await ann.slash('roulette multiplayer table');
  await ann.press('Red');
  expect((await bo.slash('roulette bet', { amount: 25, on: 'black' })).private).toBe(true);
  await until(() => table.text.includes('$475.00'), "the board to show Bo's bet");
  for (const person of [ann, bo]) await person.press('Spin');
  const balances = [await balanceOf(ann), await balanceOf(bo)];
  expect(balances.join()).toMatch(/^(\$510.00,\$475.00|\$490.00,\$525.00|\$490.00,\$475.00)$/);
  await until(() => balances.every((balance) => table.text.includes(balance)), 'the result');
}

async function madMath(ann, bo) {
  const { history } = ann.discord;
  const since = history.length;
  await ann.slash('madmath challenge', { opponent: bo });
  await bo.press('Accept');
  await ann.submit(await ann.press('Ask'), '12 x 7');
  await bo.slash('madmath answer', { value: '84' });
  await ann.press('Resign');
  expect(textOf(ann.sees('Rematch'))).toMatch(/Bo\W* wins/);
  expect(history.slice(since).flatMap(({ mentions }) => mentions)).toEqual([bo.user]);
}

test('the four games play through discord.js, in a channel, a thread and DMs', () =>
  withBot(async (discord, { env }) => {
    const [ann, bo, cy] = ['Ann', 'Bo', '@everyone'].map((name) => discord.person(name));
    await replay(ann);
    await correctedSheet(ann);
    await craps(cy);
    await craps(cy.inDm());
    await roulette(ann.inThread(), bo.inThread());
    await madMath(ann, bo);
    const { status, out } = await pinwheel(['audit'], { env });
    expect([status, out]).toEqual([0, expect.stringMatching(/^The books balance: .* \$0.00 in play/)]);
  }));

test('a table shows the dice in motion, with the money settled and its buttons on, and then the result', () =>
  withBot(async (discord) => {
    const ann = discord.person('Ann');
    const table = await ann.slash('craps table', { seconds: 300 });
    const isMoving = ({ attachments }) => attachments[0]?.filename === 'throw.gif';
    // The show is dropped when its picture is slow to draw, so the dice roll until there has been one.
    const play = async () => {
      for (const label of ['Field', 'Roll']) await ann.press(label);
      const balance = await balanceOf(ann);
      await until(() => table.text.includes(balance), 'the result');
    };
    const moving = await until(() => discord.history.find(isMoving) ?? play(), 'the dice in motion', 40_000);
    expect(textOf(moving)).not.toContain('$');
    expect(moving.components[0].components[0].label).toBe('Roll');
    expect(isMoving(table.messages[0])).toBe(false);
  }));

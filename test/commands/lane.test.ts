import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/common/time.ts';
import { newBot } from '../support/bot.ts';
import { heightOf, SCREEN_PX, wrappedRows } from '../support/phone.ts';

const isLive = ({ board }) => board.labels.includes('Bowl');

async function expectOneScreen({ message, text }) {
  expect(wrappedRows(message)).toEqual([]);
  expect(message.components.length).toBeLessThanOrEqual(3);
  expect(await heightOf(message), text).toBeLessThanOrEqual(SCREEN_PX);
}

test('every board of a game for four fits one screen', async () => {
  const { bot } = await newBot();
  const people = ['Christopher', 'Christina', 'Maximiliana von Hohenzollern', 'Dee'].map((name) => bot.person(name));
  await expectOneScreen(await people[0].slash('bowl play'));
  for (const person of people.slice(1)) await person.press('Join');
  await people[0].press('Start');
  await bot.wait(MINUTE_MS);
  for (let ball = 0; isLive(people[0]); ball++) {
    await expectOneScreen(people[0].board);
    const up = people.find(({ name }) =>
      people[0].board.said.some((said) => said.code === 'lane.up-on-clock' && said.values.name.includes(name)),
    );
    await up.press(up.board.labels[3 + (ball % 2)]);
    await up.choose(String((ball % 9) - 4));
    await up.press('Bowl');
  }
});

test.each(['Start', 'Rookie', 'Regular', 'Pro'])(
  'a game that begins with %s fits too, and is in one record',
  async (label) => {
    const { bot, ann } = await newBot();
    await ann.slash('bowl play');
    await ann.press(label);
    while (isLive(ann)) {
      await expectOneScreen(ann.board);
      await ann.press('Bowl');
    }
    expect(ann.board).toSay(label === 'Start' ? 'bowling.bowls' : 'bowling.wins');
    expect([(await bot.rows('accounts')).length, (await bot.rows('results')).length]).toEqual([1, 1]);
  },
);

test('the computer is offered only to someone alone', async () => {
  const { ann, bo } = await newBot();
  const alone = await ann.slash('bowl play');
  expect((await bo.press('Join')).labels).not.toContain('Pro');
  expect(await ann.press('Pro', alone)).toBeRefused('lane.not-alone');
});

test.each(['Hook left', 'Hook right'])(
  'with %s, the menu, the sentence and the picture give the same line',
  async (hook) => {
    const { ann } = await newBot();
    await ann.slash('bowl play');
    await ann.press('Start');
    await ann.choose('4');
    await ann.press('Left');
    const { controls, said, message } = await ann.press(hook);
    const chosen = controls.find(({ options }) => options).options.find((option) => option.default);
    const [line] = chosen.label.match(/3 \w+/);
    expect([chosen.value, message.picture.next.aim.line]).toEqual(['3', 3]);
    expect(said.find(({ code }) => code === 'lane.up').values.aim).toContain(line);
  },
);

test('the board says what a hook did, and draws the pins that it felled', async () => {
  const { bot, ann } = await newBot();
  await ann.slash('bowl play');
  for (const label of ['Start', 'Hook left']) await ann.press(label);
  const board = await ann.press('Bowl');
  const [{ thrown, balls }] = JSON.parse((await bot.rows('sessions'))[0].state).bowlers;
  const { standing, fallen, ball } = board.message.picture;
  expect(board).toSay('lane.ball', { grip: thrown[0].grip });
  expect([fallen.length, standing.length, ball.arrivedAt]).toEqual([
    balls[0].pins,
    10 - balls[0].pins,
    thrown[0].arrivedAt,
  ]);
});

test('More is private, and its Leave changes the board for everyone', async () => {
  const { ann, bo, cy } = await newBot();
  await ann.slash('bowl play');
  for (const label of ['Join', 'Start']) await bo.press(label);
  expect(await cy.press('More')).toMatchObject({ isPrivate: true, labels: expect.not.arrayContaining(['Leave']) });
  await ann.press('More');
  expect(await ann.press('Leave')).toMatchObject({ isPrivate: true, labels: [], hasChanged: true });
  expect(bo.board).toSay('lane.up', { name: '**Bo**' });
});

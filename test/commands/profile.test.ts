import { expect, test } from 'vitest';
import { GAMES, routesFor } from '../../src/commands/list.ts';
import { DAY_MS, MINUTE_MS } from '../../src/common/time.ts';
import { newBot } from '../support/bot.ts';

/** Each tile of a person's card, as its figures by their labels. */
async function figuresOf(person, user) {
  const { tiles } = (await person.slash('profile', user ? { user } : {})).message.picture;
  return Object.fromEntries(tiles.map(({ title, figures }) => [title, Object.fromEntries(figures)]));
}

async function spin(person, amount, pocket) {
  person.bot.spins(pocket);
  await person.slash('roulette bet', { amount, on: 'red' });
}

test('it counts real rounds and the biggest win, for anyone in this server only', async () => {
  const { ann, bo } = await newBot();
  for (const [amount, pocket] of [
    ['10', '1'],
    ['25', '1'],
    ['90', '2'],
    ['0', '1'],
  ])
    await spin(ann, amount, pocket);
  await spin(bo, '5', '2');
  expect(await figuresOf(bo, ann)).toEqual({ Roulette: { Rounds: '3', 'Biggest win': '$25' } });
  expect(await figuresOf(bo)).toEqual({ Roulette: { Rounds: '1' } });
  expect(await figuresOf(ann.inServer('200'))).toEqual({});
});

test('the card is public, has the widget and the streak, and gives anyone their own', async () => {
  const { bot, ann, bo } = await newBot();
  await ann.slash('widget', { shape: 'star', color: 'teal' });
  for (const waitMs of [0, DAY_MS]) await bot.wait(waitMs).then(() => ann.slash('bankroll daily'));
  const card = await ann.slash('profile');
  expect(card).toMatchObject({ isPrivate: false, message: { picture: { token: { shape: 'star', color: 'teal' } } } });
  expect(card).toSay('profile.summary', { streak: 2, count: 0 });
  expect(await bo.press('Badges', card)).toSay('badges.summary', { name: '**Ann**' });
  expect(await bo.press('My profile', card)).toSay('profile.new', { name: '**Bo**' });
  expect(await bot.rows('accounts')).toHaveLength(1);
  expect(await ann.slash('profile', { user: bot.person('Beep', { isBot: true }) })).toBeRefused('profile.bot');
});

test('a game that is left, or left idle, counts as started and in no average', async () => {
  const { bot, ann } = await newBot();
  const play = async (...labels) => {
    await ann.slash('bowl play');
    for (const label of labels) await ann.press(label);
  };
  await play('Start', 'More', 'Leave');
  expect(await figuresOf(ann)).toEqual({});
  await play('Start', 'Bowl', 'More', 'Leave');
  await play('Pro', 'Bowl');
  await bot.wait(10 * MINUTE_MS);
  await play('Start');
  while (ann.board.labels.includes('Bowl')) await ann.press('Bowl');
  const score = String((await bot.rows('results')).find(({ kind }) => kind === 'played').score);
  expect(await figuresOf(ann)).toEqual({
    Bowling: { Average: score, 'High game': score, Games: '1', 'Games started': '3' },
  });
  expect((await ann.slash('bowl stats')).text).toMatch(new RegExp(`started +3 .*Games +1 .*Average +${score} `, 's'));
});

test('someone who never threw a ball has started no game', async () => {
  const { bot, ann, bo } = await newBot();
  await ann.slash('bowl play');
  await bo.press('Join');
  for (const label of ['Start', 'Bowl']) await ann.press(label);
  await ann.press('Bowl');
  while (!ann.board.said.some(({ code }) => code === 'lane.up')) {
    await bot.wait(MINUTE_MS);
    for (const _ball of [1, 2]) await ann.press('Bowl');
  }
  await bot.wait(10 * MINUTE_MS);
  expect([await figuresOf(ann), await figuresOf(bo)]).toEqual([{ Bowling: { 'Games started': '1' } }, {}]);
});

test('a typed-in 300 earns no badge, and it and its title are marked as self-reported', async () => {
  const { bot, ann, bo } = await newBot();
  await ann.slash('bowl score', { players: `${ann}` }, [ann]);
  for (let ball = 0; ball < 12; ball++) await ann.press('X');
  expect(await figuresOf(ann)).toEqual({
    'Bowling, self-reported': { Average: '300', 'High game': '300', Games: '1' },
  });
  await spin(bo, '10', '1');
  await bot.wait(7 * DAY_MS);
  const [anns, bos] = [await ann.slash('profile'), await bo.slash('profile')];
  expect(anns).toSay('profile.summary', { count: 0 });
  expect(anns).toSay('profile.typed-title', { count: 1 });
  expect(bos).not.toSay('profile.typed-title');
  expect(bos.message.picture.titles).toHaveLength(1);
});

test('a game that is off, or not in the edition, leaves no figure, badge or style', async () => {
  const { ann, boss } = await newBot();
  await spin(ann, '10', '1');
  await boss.slash('settings game', { game: 'roulette', enabled: false });
  expect(await figuresOf(ann)).toEqual({});
  for (const label of ['Badges', 'Styles to earn'])
    expect((await ann.press(label)).text).toMatch(/^(?!.*Straight up).*Hot hand/s);

  const { bo } = await newBot({ routes: routesFor(GAMES.filter(({ game }) => !game.money)) });
  await bo.slash('profile');
  const texts = [(await bo.press('Badges')).text, (await bo.press('Styles to earn')).text];
  for (const text of texts) expect(text).toMatch(/^(?!.*(\bbet|roulette|craps|\$)).*Turkey/is);
  expect(await bo.slash('widget', { shape: 'die' })).toBeRefused('input.not-a-choice');
});

test('a rating reads as it does on the ladder', async () => {
  const { ann, bo } = await newBot();
  await ann.slash('madmath challenge', { opponent: bo });
  await bo.press('Accept');
  await ann.slash('madmath ask', { problem: '2 + 2' });
  await bo.slash('madmath answer', { value: '4' });
  await bo.slash('madmath resign');
  expect(await figuresOf(ann)).toEqual({ 'Mad Math': { Rating: '1016', Duels: '1' } });
  expect((await ann.slash('madmath rating')).text).toMatch(/Ann +1016/);
});

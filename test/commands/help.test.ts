import { expect, test } from 'vitest';
import { GAMES, ROUTES, routesFor } from '../../src/commands/list.ts';
import { CODES, languageOf } from '../../src/locales/language.ts';
import { parseLine } from '../../src/terminal/line.ts';
import { newDirectory } from '../../src/terminal/names.ts';
import { newBot } from '../support/bot.ts';
import { heightOf, SCREEN_PX } from '../support/phone.ts';

const subsetsOf = ([first, ...rest]) =>
  first ? subsetsOf(rest).flatMap((others) => [[first, ...others], others]) : [[]];

/** Every choice of one or more games, with its name. */
const CHOICES = subsetsOf(GAMES)
  .filter(({ length }) => length > 0)
  .map((games) => [games.map(({ game }) => game.id).join(), games]);

/** A button that shows only once play has begun, and never while a game waits for its players. */
const IN_PLAY = { bowling: 'Bowl', craps: 'Bet again', roulette: 'Bet again', madmath: 'Ask' };

/** `newcomer` gives someone who has never played, in a channel where nothing is open. */
async function expectTwoTapsToEach(games, newcomer) {
  for (const [i, { game }] of games.entries()) {
    const person = newcomer();
    const { labels } = await person.slash('help');
    expect(labels).toEqual([...games.map(({ game }) => ROUTES.t(game.title)), 'More', 'Privacy policy']);
    const lesson = await person.press(labels[i]);
    expect((await person.press(lesson.labels[0])).labels).toContain(IN_PLAY[game.id]);
  }
}

const inNewChannel = (bot) => bot.person('New').in(bot.nextId());

test.each(CHOICES)('with GAMES=%s, each game is two taps away in a server, a DM and a chat', async (_, games) => {
  const { bot } = await newBot({ routes: routesFor(games) });
  await expectTwoTapsToEach(games, () => inNewChannel(bot));
  await expectTwoTapsToEach(games, () => bot.person('New').inDm());
  await expectTwoTapsToEach(games, () => bot.person('New').inChat(bot.nextId()));
});

test('whichever games a server leaves on, each is two taps away', async () => {
  const { bot, boss } = await newBot();
  for (const [, games] of CHOICES) {
    for (const each of GAMES) await boss.slash('settings game', { game: each.game.id, enabled: games.includes(each) });
    await expectTwoTapsToEach(games, () => inNewChannel(bot));
  }
});

test('/help opens with the four commands, on one screen, and the others are one press away', async () => {
  const { boss } = await newBot();
  const { text, message } = await boss.slash('help');
  expect(text.match(/(?<=`)\/[^`]+/g)).toEqual([
    '/bowl replay',
    '/craps bet 100',
    '/roulette multiplayer table',
    '/madmath challenge @user',
    '/today',
  ]);
  expect(await heightOf(message)).toBeLessThanOrEqual(SCREEN_PX);
  const more = await boss.press('More');
  const unnamed = ROUTES.commands.filter(({ name }) => !(text + more.text).includes(`/${name}`));
  expect(unnamed.map(({ name }) => name)).toEqual(['help', 'privacy']);
});

test.each(CODES)("in %s, each game's example can be typed as it stands", async (code) => {
  const { ann } = await newBot();
  for (const { example } of ROUTES.games.all) {
    const { route, values } = parseLine(ROUTES, languageOf(code)(example), newDirectory());
    expect(await ann.slash(route, values)).toMatchObject({ refusal: undefined, isPrivate: false });
  }
});

test('in a channel without games, /help and its lessons say where to go', async () => {
  const { ann, boss } = await newBot();
  await boss.slash('settings channel', { action: 'allow' });
  for (const values of [{}, { game: 'craps' }]) {
    expect(await ann.in('102').slash('help', values)).toSay('help.channels', { channelList: ['<#101>'] });
    expect(await ann.slash('help', values)).not.toSay('help.channels');
  }
});

test.each([
  ['bowling', 'Bowling', /300/, 'Bowl'],
  ['craps', 'Craps', /1:1.*1\.41%/s, 'Change bet'],
  ['roulette', 'Roulette', /35:1 +5\.26%.*6:1 +7\.89%/s, 'Change bet'],
  ['madmath', 'Mad Math', /30 s.*60 s.*120 s/s, 'Ask'],
])(
  'the lesson on %s has its figures, and a button that starts a game for nothing',
  async (game, title, figures, next) => {
    const { ann } = await newBot();
    const { text } = await ann.slash('help', { game });
    await ann.slash('help');
    const lesson = await ann.press(title);
    expect(lesson).toMatchObject({ text, isPrivate: true });
    expect(text).toMatch(figures);
    expect(await ann.press(lesson.labels[0])).toMatchObject({
      isPrivate: false,
      labels: expect.arrayContaining([next]),
    });
    expect(await ann.money()).toEqual([500, 0]);
  },
);

test("the roulette lesson is for the server's wheel", async () => {
  const { boss } = await newBot();
  await boss.slash('settings set', { wheel: 'european' });
  expect((await boss.slash('help', { game: 'roulette' })).text).toMatch(/35:1 +2\.70%/);
});

test('the privacy policy is one press away', async () => {
  const { ann } = await newBot();
  await ann.inDm().slash('help');
  expect((await ann.inDm().press('Privacy policy')).text).toContain('Discord user id');
  expect((await ann.inDm().press('Next')).text).toContain('/privacy delete');
});

test("in a Brazilian server, a member's English lessons and refusals name each button as the board does", async () => {
  const { ann, bo } = await newBot();
  const member = Object.assign(bo, { place: { ...bo.place, serverLocale: 'pt-BR', locale: 'en-US' } });
  const local = Object.assign(ann, { place: { ...member.place, locale: 'pt-BR' } });
  expect((await member.slash('help', { game: 'bowling' })).text).toContain('and press **Jogar**');
  await local.slash('bowl play');
  expect((await member.press('Começar')).text).toBe('Press Entrar first.');
  expect((await member.press('Entrar')).text).toContain('Bo');
});

import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/common/time.ts';
import { hostLanguage } from '../../src/locales/host.ts';
import { languageOf } from '../../src/locales/language.ts';
import { newBot } from '../support/bot.ts';

/** Each language writes money in its own way, which tells them apart whatever their sentences. */
const languagesOf = ({ text }) => ['en', 'pt-BR', 'de'].filter((code) => MONEY[code].test(text));
const MONEY = { en: /\$\d+\.\d\d/, 'pt-BR': /\$\s\d+,\d\d(?!\s\$)/, de: /\d,\d\d\s\$/ };

/** A person whose Discord is in `locale`, on a server that Discord has down as `serverLocale`, or in a private chat. */
const speaker = (bot, name, locale, serverLocale, traits) =>
  bot.person(name, {
    place: { serverId: serverLocale ? '100' : 'chat', channelId: '101', locale, serverLocale },
    ...traits,
  });

test.each([
  ['es-419', 'es-419'],
  ['es_ES', 'es'],
  ['pt_PT.UTF-8', 'pt-BR'],
  ['de_AT@euro', 'de'],
  ['ja', 'en'],
  ['C', 'en'],
])('the locale %s is served in %s', (locale, code) => expect(languageOf(locale).code).toBe(code));

test('a server in Latin America has Spanish boards with its own numbers', async () => {
  const { bot } = await newBot();
  const ann = speaker(bot, 'Ann', 'de', 'es-419');
  bot.spins('1');
  const { text } = await ann.slash('roulette bet', { amount: '2,50', on: '2. Dutzend, rojo' });
  expect(text).toMatch(/\| 2ª docena +-\$2\.50 \|/);
});

test("a recap is headed by its day in the server's language", async () => {
  const { bot } = await newBot();
  const ann = speaker(bot, 'Ann', 'de', 'pt-BR', { isManager: true });
  await ann.slash('settings announce', { channel: '101' });
  bot.spins('1');
  await ann.slash('roulette bet', { amount: '1', on: 'rot' });
  await bot.wait(DAY_MS);
  expect(ann.board.text).toContain('Terça-feira, 1º de janeiro');
});

test('at the keyboard, LC_ALL comes before LANG', () => {
  expect(
    [{ LANG: 'fr_FR.UTF-8' }, { LANG: 'fr_FR', LC_ALL: 'de_DE' }, {}].map((env) => hostLanguage(env).code),
  ).toEqual(['fr', 'de', 'en']);
});

test("a private answer follows Discord until the person chooses, and a public one is the server's", async () => {
  const { bot } = await newBot();
  const ann = speaker(bot, 'Ann', 'de', 'en-US');
  expect(languagesOf(await ann.slash('bankroll history'))).toEqual(['de']);
  expect(languagesOf(await ann.slash('bankroll show'))).toEqual(['en']);
  await ann.slash('preferences', { language: 'pt-BR' });
  expect(languagesOf(await ann.slash('bankroll history'))).toEqual(['pt-BR']);
  await ann.slash('preferences', { language: 'auto' });
  expect(languagesOf(await ann.slash('bankroll history'))).toEqual(['de']);
});

test('a choice that this process has not heard of is found by the next bet, which is made once', async () => {
  const { bot } = await newBot();
  const ann = speaker(bot, 'Ann', 'en-US', 'en-US');
  await ann.slash('preferences', { language: 'de' });
  for (const amount of ['1', '2']) {
    bot.app.preferences.clear();
    await ann.slash('roulette bet', { amount, on: amount === '1' ? 'rot' : 'red' });
  }
  expect((await bot.rows('ledger')).filter(({ kind }) => kind === 'roulette')).toHaveLength(2);
});

test('the choice is in an export, and goes with a deletion', async () => {
  const { ann } = await newBot();
  await ann.slash('preferences', { language: 'de' });
  expect((await ann.slash('privacy export')).files['pinwheel-data.json']).toContain('"language": "de"');
  const question = await ann.slash('privacy delete');
  await ann.press(question.labels[0], question);
  expect(await ann.inServer('200').slash('roulette bet', { amount: '1', on: 'rot' })).toBeRefused(
    'roulette.unknown-bet',
  );
});

test("a board that a clock paints keeps the server's language, and a manager's choice repaints it", async () => {
  const { bot } = await newBot();
  const boss = speaker(bot, 'Boss', 'en-US', 'de', { isManager: true });
  await boss.slash('roulette multiplayer table', { seconds: 5 });
  await boss.slash('roulette bet', { amount: '1', on: 'schwarz' });
  await bot.wait(6000);
  expect(languagesOf(boss.board)).toEqual(['de']);
  await boss.slash('settings set', { language: 'pt-BR' });
  expect(languagesOf(boss.board)).toEqual(['pt-BR']);
  await boss.slash('settings set', { language: 'auto' });
  expect(languagesOf(boss.board)).toEqual(['de']);
});

test("in a private chat a board is in its opener's language, in which anyone there may bet", async () => {
  const { bot } = await newBot();
  const [ann, bo] = [speaker(bot, 'Ann', 'de'), speaker(bot, 'Bo', 'pt-BR')];
  await ann.slash('roulette multiplayer table');
  expect(languagesOf(await bo.slash('roulette bet', { amount: '2,50', on: 'rot, preto, odd' }))).toEqual(['pt-BR']);
  expect(languagesOf(bo.board)).toEqual(['de']);
  expect(await bot.rows('stakes')).toMatchObject([{ cents: 750 }]);
});

test('a refusal quotes what was typed, and not its English', async () => {
  const { bot } = await newBot();
  const ann = speaker(bot, 'Ann', 'es-ES', 'en-US');
  expect(await ann.slash('roulette bet', { amount: '1', on: 'verde' })).toBeRefused('roulette.green', {
    typed: 'verde',
  });
});

test.each([
  ['roulette bet', 'neg', 'black'],
  ['craps bet', 'camp', 'field'],
])('/%s completes "%s" in the language that it is typed in', async (route, start, spot) => {
  const { bot } = await newBot();
  const choices = await speaker(bot, 'Ann', 'es-ES', 'en-US').suggestions(route, 'on', start);
  expect(choices.map(({ value }) => value)).toEqual([languageOf('es').spot(spot)]);
});

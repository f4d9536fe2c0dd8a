// Nothing in src/ knows of this game. test/games/contract.test.ts runs over it too.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { flawIn, parseProof } from '../../src/games/proof.ts';
import { router } from '../../src/interactions/router.ts';
import { newBot } from '../support/bot.ts';
import { routes } from './routes.ts';

const bet = (person, amount, on) => person.slash('sicbo bet', { amount, on });

test.each([
  ['1-3-6', 'small', 510],
  ['1-4-6', 'small', 490],
  ['1-4-6', 'big', 510],
  ['5-5-5', 'big', 490],
  ['5-5-5', 'triple', 800],
  ['5-5-6', 'triple', 490],
])('%s leaves $10 on %s with a bankroll of %i', async (dice, on, balance) => {
  const { bot, ann } = await newBot({ routes });
  bot.dice(dice);
  expect((await bet(ann, '10', on)).text).toContain(dice.replaceAll('-', ' '));
  expect(await ann.money()).toEqual([balance, 0]);
});

test('its winnings earn a rank, and each decided bet is a result', async () => {
  const { bot, ann, bo } = await newBot({ routes });
  bot.dice('2-2-2 1-2-3 1-2-3 1-2-3');
  await bet(ann, '10', 'triple');
  await ann.press('Bet again');
  await bet(bo, '20', 'small');
  await bet(bo, '0', 'small');
  expect((await ann.slash('bankroll show')).text).toMatch(/\+\$290\.00.*#1/s);
  expect((await bo.slash('bankroll show')).text).toMatch(/\+\$20\.00.*#2/s);
  expect((await bo.slash('bankroll leaderboard')).text).toMatch(/1 Ann +\+\$290\.00.*2 Bo +\+\$20\.00/s);
  const results = (await bot.rows('results')).map(({ game, kind, score }) => `${game} ${kind} ${score}`);
  expect(results.sort()).toEqual(['sicbo bet -1000', 'sicbo bet 2000', 'sicbo bet 30000']);
});

test('a changed bet is read by its rules', async () => {
  const { bot, ann } = await newBot({ routes });
  bot.dice('1-2-3 4-5-6');
  await bet(ann, '10', 'small');
  const form = await ann.press('Change bet');
  expect(await ann.submit(form, { amount: '5', on: 'red' })).toBeRefused('sicbo.no-such-bet', { typed: 'red' });
  await ann.submit(form, { amount: '5', on: ' Big ' });
  expect(await ann.money()).toEqual([515, 0]);
});

test('the audit reads its live game, and finds forged winnings', async () => {
  const { bot, ann } = await newBot({ routes });
  await bet(ann, '10', 'big');
  expect(await bot.audit()).toMatchObject({ findings: [], liveGames: 1 });
  const negate = () =>
    bot.app.store.transact('100', (db) => sql`update accounts set net_cents = -net_cents`.execute(db.kysely));
  await negate();
  expect((await bot.audit()).findings).toEqual([expect.stringContaining('net winnings')]);
  await negate();
});

test('its honest proof holds, and a forged one does not', async () => {
  const { ann } = await newBot({ routes });
  await bet(ann, '10', 'big');
  const card = await ann.slash('fair verify');
  const proof = parseProof(card.files['proof.json']);
  expect(card).toSay('fair.holds');
  expect(card.said).toContainEqual({ code: 'proof.sicbo.rolled', values: { diceList: proof.draws.map((n) => n + 1) } });

  const flawWith = (change) => flawIn(routes.games, { ...proof, ...change })?.code;
  const [placed] = proof.bets;
  expect(flawWith({})).toBeUndefined();
  expect(flawWith({ draws: proof.draws.map((n) => (n + 1) % 6) })).toBe('proof.wrong-draws');
  expect(flawWith({ bets: [{ ...placed, paidCents: 31_000, netCents: 30_000 }] })).toBe('proof.wrong-payout');
  expect(flawWith({ bets: [{ ...placed, spot: 'pass' }] })).toBe('proof.stray-bet');
  expect(flawWith({ table: { point: 4, staysUp: true } })).toBe('proof.stray-table');
});

test('it has a lesson and an off switch', async () => {
  const { ann, boss } = await newBot({ routes });
  await ann.slash('help');
  expect((await ann.press('Sic Bo')).text).toContain('30:1');
  expect((await boss.slash('settings game', { game: 'sicbo', enabled: false })).text).toMatch(/Sic Bo +off/);
  expect(await bet(ann, '10', 'big')).toBeRefused('settings.game-off', { game: { code: 'game.sicbo' } });
  expect((await ann.slash('help')).labels).not.toContain('Sic Bo');
  await boss.slash('settings game', { game: 'sicbo', enabled: true });
  expect((await bet(ann, '10', 'big')).labels).toContain('Bet again');
});

test('a Pinwheel without it still reads the settings that name it, and declines its proofs', async () => {
  const { bot, ann, boss } = await newBot({ routes });
  await bet(ann, '10', 'big');
  await boss.slash('settings game', { game: 'sicbo', enabled: false });
  const handle = router({ ...bot.app, games: ROUTES.games }, ROUTES, 0);
  const { id, name, place } = ann;
  const slash = (route) =>
    handle({ id: bot.nextId(), kind: 'command', route, values: {}, ...place, person: { id, name }, isManager: true });
  expect((await slash('settings show')).refusal).toBeUndefined();
  expect((await slash('fair verify')).refusal).toEqual({ code: 'proof.unknown-game', values: { typed: 'sicbo' } });
});

// What every game must do. A game joins these tests by joining the list in src/commands/list.ts.
import { describe, expect, test } from 'vitest';
import { HOUR_MS } from '../../src/common/time.ts';
import { flawIn, parseProof } from '../../src/games/proof.ts';
import { isGame } from '../../src/store/ledger.ts';
import { parseLine } from '../../src/terminal/line.ts';
import { routes } from '../example-game/routes.ts';
import { newBot } from '../support/bot.ts';

const { games } = routes;

test('no two games share an id, and no two kinds of session a name', () => {
  for (const names of [games.ids, games.kinds.map(({ name }) => name)]) expect(names).toEqual([...new Set(names)]);
});

describe.each(games.all)('$id', (game) => {
  const { id, title, kinds, money } = game;

  /** Opens the lesson, and gives a way to press its first button. */
  async function startOf(person) {
    const lesson = await person.slash('help', { game: id });
    return () => person.press(lesson.labels[0], lesson);
  }

  test("its id fits in a button's id, and is none of the bank's kinds", () => {
    expect(id).toMatch(/^[a-z]+$/);
    expect(isGame(id)).toBe(true);
  });

  test('each kind of session is its own, has a board, and holds stakes only in a game for money', () => {
    const { boards } = routes.commands.find((command) => command.game === game);
    expect(new Set(boards.map((board) => board.game))).toEqual(new Set(kinds));
    for (const kind of kinds) expect([kind.gameId, 'stakes' in kind]).toEqual([id, Boolean(money)]);
  });

  test('its lesson starts a game that costs nothing, and ends by itself', async () => {
    const { bot, ann } = await newBot({ routes });
    await (await startOf(ann))();
    const [session] = await bot.rows('sessions');
    expect(games.kind(session.game).gameId).toBe(id);
    expect(await bot.audit()).toMatchObject({ findings: [], liveGames: 1 });
    await bot.wait(HOUR_MS);
    expect(await bot.audit()).toMatchObject({ liveGames: 0 });
    expect(await ann.money()).toEqual([500, 0]);
  });

  test('turned off, it leaves /help and does not start', async () => {
    const { ann, boss } = await newBot({ routes });
    const start = await startOf(ann);
    expect((await ann.slash('help')).labels).toContain(routes.t(title));
    await boss.slash('settings game', { game: id, enabled: false });
    expect((await ann.slash('help')).labels).not.toContain(routes.t(title));
    expect(await ann.slash('help', { game: id })).toSay('help.game-off');
    expect(await start()).toBeRefused('settings.game-off', { game: { code: title } });
  });

  if (!money) return;

  test('its first bet is committed to, counted as winnings, and proved', async () => {
    const { bot, ann } = await newBot({ routes });
    const sealed = await ann.slash('fair show');
    const { route, values } = parseLine(routes, money.firstBet(10), {});
    await ann.slash(route, values);
    const proof = parseProof((await ann.slash('fair verify')).files['proof.json']);
    const [bet] = proof.bets;

    expect(proof).toMatchObject({ game: id, bets: [{ cents: 1000 }] });
    expect(sealed.text).toContain(proof.commitment);
    expect(await bot.rows('accounts')).toMatchObject([{ balanceCents: 50_000 + bet.netCents, netCents: bet.netCents }]);
    expect(await bot.rows('results')).toMatchObject([{ game: id, kind: 'bet', score: bet.netCents }]);

    expect(flawIn(games, proof)).toBeUndefined();
    const forgeries = [
      { sides: Math.max(...money.sides) + 1 },
      { draws: proof.draws.map((draw) => (draw + 1) % proof.sides) },
      { bets: [{ ...bet, spot: 'constructor' }] },
      { bets: [{ ...bet, paidCents: bet.paidCents + 1 }] },
    ];
    expect(forgeries.map((change) => flawIn(games, { ...proof, ...change })?.code)).toEqual([
      'proof.wrong-sides',
      'proof.wrong-draws',
      'proof.stray-bet',
      'proof.wrong-payout',
    ]);
  });
});

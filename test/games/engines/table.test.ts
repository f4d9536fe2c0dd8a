// Random play at both tables, legal or not, with the books checked after every move.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROUTES } from '../../../src/commands/list.ts';
import { sum } from '../../../src/common/money.ts';
import { fullOdds } from '../../../src/games/craps/betting.ts';
import { press } from '../../../src/games/craps/press.ts';
import { SPOTS } from '../../../src/games/craps/spots.ts';
import * as craps from '../../../src/games/craps/table.ts';
import { undo } from '../../../src/games/engines/chips.ts';
import { double, repeat } from '../../../src/games/engines/repeat.ts';
import { seatOf } from '../../../src/games/engines/table.ts';
import { flawIn } from '../../../src/games/proof.ts';
import * as roulette from '../../../src/games/roulette/table.ts';
import { Craps, Roulette, refusalOf } from '../../support/casino.ts';
import { runs } from '../../support/runs.ts';
import { seeded } from '../../support/seeded.ts';

const NAMES = ['Ann', 'Bo', 'Cy'];
const AMOUNTS = [1, 1, 2, 5, 5, 7.77, 10, 13.01, 0, 0.5, '3%', 'half', 'all', '11k', 'lots'];
const CRAPS_BETS = [...SPOTS.keys(), ...Array(12).fill(['pass', 'come', 'odds', 'dont', 'dont come']).flat(), 'hard 5'];
const ROULETTE_BETS = ['red', '17', '0/00', '4-6', 'voisins', 'neighbours 0', 'odd, odd, 1-2-4-5', 'dozen 2', '37'];

const crapsMoves = (table, name, pick) => [
  ...Array(6).fill(() => table.bet(pick(AMOUNTS), pick(CRAPS_BETS), name)),
  ...Array(5).fill(() => table.move(name, craps.roll)),
  () => table.place(name, fullOdds),
  ...[repeat, repeat, double].map((how) => () => table.again(how, name)),
  () => table.place(name, (state) => press(state, seatOf(state, name), pick([undefined, '6']))),
  () => table.move(name, craps.callBets, pick([true, false, undefined])),
  () => table.move(name, undo, table.layout()),
  () => table.move(name, craps.remove, pick([undefined, 'odds', ...Object.keys(table.bets(name))])),
  () => table.move(name, pick([craps.hold, craps.leave])),
  () => table.wait(pick([5, 30, 100])),
];

const rouletteMoves = (table, name, pick) => [
  ...Array(4).fill(() => table.bet(pick(AMOUNTS), pick(ROULETTE_BETS), name)),
  ...[repeat, double].map((how) => () => table.again(how, name)),
  () => table.move(name, roulette.undoLast),
  () => table.move(name, roulette.callSpin),
  () => table.move(name, roulette.remove, pick([undefined, 'red'])),
  () => table.move(name, roulette.leave),
  () => table.wait(pick([5, 30])),
];

function audit(table) {
  const { state, game, proofs } = table;
  const players = NAMES.map((name) => table.player(name));
  const wonCents = sum(proofs, ({ bets }) => sum(bets, ({ netCents }) => netCents));
  expect(sum(players, (player) => player.balanceCents + player.inPlayCents)).toBe(150_000 + wonCents);
  expect(players.every(({ balanceCents }) => Number.isInteger(balanceCents) && balanceCents >= 0)).toBe(true);
  const inPlay = players.filter(({ inPlayCents }) => inPlayCents).map(({ id, inPlayCents }) => [id, inPlayCents]);
  expect(game.stakes(state).sort()).toEqual(inPlay);
  expect(game.State.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
  expect(state.roundAtMs !== null, 'the clock runs while there are bets').toBe(inPlay.length > 0);
  expect(
    sum(state.seats, ({ netCents = 0 }) => netCents),
    'the seats keep every net',
  ).toBe(wonCents);
  for (const { bets } of state.seats) {
    const spots = bets.map(({ spot }) => spot);
    expect(new Set(spots).size).toBe(spots.length);
    for (const behind of spots.flatMap((spot) => SPOTS.get(spot)?.behind ?? [])) expect(spots).toContain(behind.flat);
  }
}

test.each([
  ['craps', (pick) => new Craps({ seconds: pick([5, 30, 300]), staysUp: pick([true, false]) }), crapsMoves, 10],
  ['roulette', (pick) => new Roulette(pick(['american', 'european'])), rouletteMoves, 26],
])('money is conserved at %s', (_, open, movesOf, tables) => {
  const seen = { rounds: 0, refusals: 0 };
  const play = (seed) => {
    const draw = seeded(seed);
    const pick = (items) => items[draw(items.length)];
    const table = open(pick);
    for (let move = 0; move < 150 && table.state.dueMs !== null; move++) {
      const [before, saved] = [table.state, JSON.stringify(table.state)];
      if (refusalOf(pick(movesOf(table, pick(NAMES), pick)))) seen.refusals++;
      expect(JSON.stringify(before), 'a move leaves the old state alone').toBe(saved);
      audit(table);
    }
    audit(table.wait(600));
    expect([table.state.dueMs, table.game.stakes(table.state)]).toEqual([null, []]);
    expect(table.proofs.flatMap((proof) => flawIn(ROUTES.games, proof) ?? [])).toEqual([]);
    seen.rounds += table.proofs.length;
  };
  fc.assert(fc.property(fc.noShrink(fc.integer()), play), { numRuns: runs(tables) });
  expect(Math.min(seen.rounds, seen.refusals)).toBeGreaterThan(100);
});

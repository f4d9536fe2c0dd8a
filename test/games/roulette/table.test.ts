import { expect, test } from 'vitest';
import { double, repeat } from '../../../src/games/engines/repeat.ts';
import { seatOf } from '../../../src/games/engines/table.ts';
import { callSpin, leave, remove, undoLast, waitedFor } from '../../../src/games/roulette/table.ts';
import { Roulette, refusalOf } from '../../support/casino.ts';

const clear = (table, player, context) => remove(table, player, undefined, context);
const twoBetting = () => new Roulette().ball('1').bet(10, 'red').bet(20, 'black', 'Bo');

test("the wheel spins 30 seconds after a round's first bet", () => {
  const table = new Roulette().ball('1').wait(100).bet(10, 'red').wait(20).bet(20, 'black', 'Bo');
  expect(table.wait(9.999).proofs).toEqual([]);
  expect([table.wait(0.001).money(), table.money('Bo')]).toEqual([
    [510, 0],
    [480, 0],
  ]);
  expect(seatOf(table.state, 'Bo')).toMatchObject({
    bankrollCents: 48_000,
    decided: { results: [{ netCents: -2000 }] },
  });
});

test('it spins once everyone with a bet has pressed Spin, and a new bet takes a press back', () => {
  const table = twoBetting().move('Ann', callSpin);
  expect(refusalOf(() => table.move('Ann', callSpin))).toMatchObject({ code: 'roulette.already-ready' });
  expect(refusalOf(() => table.move('Cy', callSpin))).toMatchObject({ code: 'roulette.nothing-to-spin' });
  expect(table.bet(1, '1').move('Bo', callSpin).proofs).toEqual([]);
  expect(table.move('Ann', callSpin).money()).toEqual([545, 0]);
});

test.each([clear, leave, undoLast])('it spins when the last unready player takes their bets back: %o', (move) => {
  const table = twoBetting().move('Ann', callSpin).move('Bo', move);
  expect([table.money(), table.money('Bo')]).toEqual([
    [510, 0],
    [500, 0],
  ]);
  expect(table.state.seats.map(({ bankrollCents }) => bankrollCents)).toEqual(
    move === leave ? [51_000] : [51_000, 50_000],
  );
});

test('clearing the last bet stops the clock, and the last to leave closes the table', () => {
  const table = twoBetting().move('Bo', leave).move('Ann', clear).wait(60);
  expect([table.proofs, table.money(), table.state.seats.length]).toEqual([[], [500, 0], 1]);
  expect(refusalOf(() => table.move('Bo', leave))).toMatchObject({ code: 'table.not-seated' });
  expect(table.move('Ann', leave).state.dueMs).toBeNull();
});

test("Repeat puts down the last spin's bets once, whatever was bet or cleared since", () => {
  const table = new Roulette().bet(10, 'red, 17');
  expect(refusalOf(() => table.again(repeat))).toMatchObject({ code: 'table.nothing-to-repeat' });
  table.wait(30).bet(5, 'odd').move('Ann', clear).bet(3, 'red, low');
  expect(table.again(repeat).bets()).toEqual({ red: 10, 17: 10, low: 3 });
  expect(refusalOf(() => table.again(repeat))).toMatchObject({ code: 'table.already-repeated' });
  expect(table.again(double).wait(30).again(repeat).bets()).toEqual({ red: 20, 17: 20, low: 6 });
});

test('a limit counts the whole spot, however it was bet, and refuses all of a command', () => {
  const table = new Roulette('european');
  table.limits.maxBetCents = 1000;
  table.bet(6, '12-15');
  for (const on of ['15/12', 'red, 12-15', 'voisins', 'odd, odd, odd'])
    expect(
      refusalOf(() => table.bet(5, on)),
      on,
    ).toMatchObject({ why: { code: 'bet.over-limit' } });
  expect(refusalOf(() => table.again(double))).toMatchObject({ why: { code: 'bet.over-limit' } });
  expect(table.bet(10, '12-15', 'Bo').bet(4, '15-12').bets()).toEqual({ '12-15': 10 });
});

test('a player who loses everything is excused, even after leaving with a new bankroll', () => {
  const table = twoBetting().bet('all', '17', 'Bo').wait(30);
  expect(table.state.seats.map(({ status }) => status)).toEqual(['playing', 'excused']);
  table.player('Bo').balanceCents = 50_000;
  expect(refusalOf(() => table.move('Bo', leave).bet(5, 'red', 'Bo'))).toMatchObject({ code: 'table.excused' });
  expect(table.move('Ann', leave).state.dueMs, 'the excused keep no table open').toBeNull();
});

test('money in play at another table is not lost yet', () => {
  const table = new Roulette().ball('0').bet('all', 'red');
  table.player('Ann').inPlayCents += 500;
  expect(table.wait(30).state.seats[0].status).toBe('playing');
});

test('the table keeps the last dozen results, and closes 10 minutes after the last move', () => {
  const table = new Roulette();
  for (let pocket = 1; pocket <= 13; pocket++) table.ball(String(pocket)).bet(1, 'red').wait(30);
  expect(table.state.recent.flatMap(({ draws }) => draws)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  expect(table.wait(569).state.dueMs).not.toBeNull();
  expect(table.wait(1).state.dueMs).toBeNull();
});

test("Spin waits for the opener and the last round's players, who may sit a spin out", () => {
  const table = new Roulette().bet(1, 'red', 'Bo').bet(1, 'red', 'Cy');
  const waited = () => waitedFor(table.state).map(({ id }) => id);
  expect(table.move('Bo', callSpin).move('Cy', callSpin).proofs).toHaveLength(0);
  expect(table.move('Ann', callSpin).proofs).toHaveLength(1);
  expect([table.bet(1, 'red', 'Bo').move('Bo', callSpin).proofs.length, waited()]).toEqual([1, ['Ann', 'Cy']]);
  expect([table.move('Ann', leave).move('Cy', callSpin).proofs.length, waited()]).toEqual([2, ['Bo']]);
});

test('Double puts down twice the last spin', () => {
  expect(new Roulette().bet(10, 'red, $1 17').wait(30).again(double).bets()).toEqual({ red: 20, 17: 2 });
});

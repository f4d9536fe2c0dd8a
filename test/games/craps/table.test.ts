import { expect, test } from 'vitest';
import { fullOdds } from '../../../src/games/craps/betting.ts';
import { crapsTable, hold, leave, remove, roll } from '../../../src/games/craps/table.ts';
import { repeat } from '../../../src/games/engines/repeat.ts';
import { namesOf } from '../../../src/games/engines/wagers.ts';
import { Craps, refusalOf } from '../../support/casino.ts';

const threePlaying = () => new Craps().bet(5, 'pass').bet(5, 'pass', 'Bo').bet(5, 'pass', 'Cy');

/** The point is 4, and Ann has some of everything. */
function busy() {
  const table = new Craps().bet(10, 'pass').bet(1, 'fire').roll('2-2').bet(10, 'come').roll('3-3');
  table.bet(10, 'dont come').roll('4-4').bet(5, 'odds').bet(5, 'odds 6').bet(5, 'odds 8');
  return table.bet(5, 'come').bet(5, 'place 5').bet(5, 'place 9').bet(20, 'buy 10').bet(40, 'lay 10');
}

test('the dice roll by themselves after the first bet or the last roll, while there are bets', () => {
  const table = new Craps().dice('2-2 6-6 3-1').wait(100).bet(5, 'pass').wait(20).bet(5, 'pass', 'Bo');
  const rollsAfter = (seconds) => table.wait(seconds).proofs.length;
  expect([9, 1, 20].map(rollsAfter)).toEqual([0, 1, 1]);
  table.move('Ann', roll);
  expect([29, 1, 300].map(rollsAfter)).toEqual([2, 3, 3]);
});

test('only the shooter rolls, and needs no bet', () => {
  const table = new Craps().bet(5, 'pass', 'Bo');
  expect(refusalOf(() => table.move('Bo', roll))).toMatchObject({ code: 'craps.not-shooter', name: 'Ann' });
  expect(table.roll('6-5').money('Bo')).toEqual([505, 0]);
});

test('the dice pass round the table at a seven-out, and at no other roll', () => {
  const table = threePlaying();
  const shooters = ['2-2 2-2 4-3 1-1', '2-2 4-3', '2-2 4-3', '2-2 4-3'].map((rolls) => table.roll(rolls).shooter());
  expect(shooters).toEqual(['Ann', 'Bo', 'Cy', 'Ann']);
  expect(table.bet(5, 'pass', 'Cy').roll('2-2 4-3').shooter(), 'Bo has no bet').toBe('Cy');
});

test('a shooter who leaves hands the dice on, and does not take them back by returning', () => {
  const table = threePlaying().roll('2-2').move('Ann', leave);
  expect(table.bet(5, 'field').shooter()).toBe('Bo');
  const emptied = new Craps().bet(5, 'pass').roll('2-2').move('Ann', leave);
  expect(refusalOf(() => emptied.move('Ann', roll))).toMatchObject({ code: 'craps.no-shooter' });
  expect(emptied.bet(5, 'come', 'Bo').roll('3-3').bet(5, 'field').shooter()).toBe('Bo');
});

test('a shooter who asks to be forgotten leaves no trace', () => {
  const state = crapsTable.without(new Craps().bet(5, 'pass', 'Bo').state, 'Ann');
  expect(JSON.stringify(state)).not.toContain('Ann');
  expect(state.shooterId).toBe('Bo');
});

test("another player's Wait holds the dice for 10 seconds, once a roll", () => {
  const table = threePlaying();
  expect(refusalOf(() => table.move('Ann', hold))).toMatchObject({ code: 'craps.own-dice' });
  table.move('Bo', hold).wait(9);
  expect(refusalOf(() => table.move('Ann', roll))).toMatchObject({ code: 'craps.dice-held', waitMs: 1000 });
  expect(refusalOf(() => table.wait(1).move('Cy', hold))).toMatchObject({ code: 'craps.already-held' });
  expect(table.roll('2-2').move('Cy', hold).state.heldUntilMs).toBe(table.nowMs + 10_000);
});

test('Wait holds the clock too, even one that starts after it', () => {
  const betFirst = new Craps({ seconds: 5 }).bet(5, 'field').move('Bo', hold);
  const waitFirst = new Craps({ seconds: 5 }).move('Bo', hold).bet(5, 'field', 'Bo');
  for (const table of [betFirst, waitFirst])
    expect([9, 1].map((seconds) => table.wait(seconds).proofs.length)).toEqual([0, 1]);
});

test.each([
  ['place 5', ['place 5'], 5],
  ['place', ['place 5', 'place 9'], 10],
  ['buy 10', ['buy 10'], 21],
  ['lay 10', ['lay 10'], 41],
  ['come', ['come'], 5],
  ['dont come', ["don't come 8", "don't come odds 8"], 15],
  ['odds', ['pass odds', 'come odds 6', "don't come odds 8"], 15],
])('removing %s takes down %j and returns $%i', (on, spots, returned) => {
  const table = busy();
  const [before, [balance]] = [table.bets(), table.money()];
  const after = table.move('Ann', remove, on).bets();
  expect(Object.keys(before).filter((spot) => !after[spot])).toEqual(spots);
  expect(table.money()[0] - balance).toBe(returned);
});

test('contract bets stay when the rest comes down', () => {
  for (const on of [undefined, 'all'])
    expect(busy().move('Ann', remove, on).bets()).toEqual({ pass: 10, fire: 1, 'come 6': 10 });
  for (const on of ['pass', 'come 6', 'fire'])
    expect(refusalOf(() => busy().move('Ann', remove, on))).toMatchObject({ code: 'craps.contract-bet' });
  expect(refusalOf(() => busy().move('Ann', remove, 'field'))).toMatchObject({
    code: 'craps.no-such-bet',
    list: namesOf(Object.keys(busy().bets())),
  });
});

test('a bet is no contract until the dice have made it one', () => {
  const table = new Craps().bet(5, 'pass').bet(5, 'fire').bet(5, 'all');
  expect(table.move('Ann', remove, 'all').bets()).toEqual({ pass: 5, fire: 5 });
  expect(table.move('Ann', remove, undefined).money()).toEqual([500, 0]);
});

test("a leaver's contract bets ride to their decision, and then the empty table closes", () => {
  const table = busy().move('Ann', leave);
  expect(table.money()).toEqual([479, 21]);
  expect(table.dice('3-3 4-3').wait(60).money()).toEqual([499, 0]);
  expect(table.state.dueMs).toBeNull();
});

test('an idle table returns what may come down, and rolls out the rest', () => {
  const table = busy().dice('6-6 '.repeat(19)).move('Ann', remove, 'come').wait(599);
  expect(table.bets()).toHaveProperty('place 5');
  expect(table.dice('3-3 2-2 5-5 4-3').wait(1).money()).toEqual([519, 0]);
  expect([table.state.dueMs, table.script]).toEqual([null, []]);
});

test('Full odds fills every flat bet, the line first, as far as the bankroll goes', () => {
  const table = busy().place('Ann', fullOdds);
  expect(table.bets()).toMatchObject({ 'pass odds': 30, 'come odds 6': 50, "don't come odds 8": 60 });
  expect(refusalOf(() => table.place('Ann', fullOdds))).toMatchObject({ code: 'craps.has-full-odds' });
  expect(refusalOf(() => table.place('Bo', fullOdds))).toMatchObject({ code: 'craps.no-point-bet' });
  const short = busy();
  short.player('Ann').balanceCents = 3000;
  expect(short.place('Ann', fullOdds).bets()).toMatchObject({
    'pass odds': 30,
    'come odds 6': 10,
    "don't come odds 8": 5,
  });
});

test('Repeat replaces what the last roll took, where it may', () => {
  const table = new Craps().bet(5, 'pass').bet(6, 'place 6').bet(7, 'field').roll('2-3');
  expect(table.again(repeat).bets()).toEqual({ pass: 5, 'place 6': 6, field: 7 });
  expect(refusalOf(() => table.again(repeat))).toMatchObject({ code: 'table.already-repeated' });
});

import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../../src/commands/list.ts';
import { press } from '../../../src/games/craps/press.ts';
import { crapsRules } from '../../../src/games/craps/solo.ts';
import { callBets, leave, remove } from '../../../src/games/craps/table.ts';
import { stopFollowing, undo } from '../../../src/games/engines/chips.ts';
import { double, repeat } from '../../../src/games/engines/repeat.ts';
import { seatOf, seatsShown } from '../../../src/games/engines/table.ts';
import { flawIn, parseProof } from '../../../src/games/proof.ts';
import { Craps, FakeCasino, refusalOf } from '../../support/casino.ts';

const pressed = (table, on) => table.place('Ann', (state) => press(state, seatOf(state, 'Ann'), on));
const flawOf = (proof) => flawIn(ROUTES.games, parseProof(JSON.stringify(proof)))?.code;

describe('press', () => {
  const hit = (options) => new Craps(options).roll('2-2').bet(12, 'place 6, place 8, $5 hard 8, field');

  test('doubles what has just won, once', () => {
    const table = pressed(hit().roll('4-4'));
    expect(table.bets()).toEqual({ 'place 6': 12, 'place 8': 24, 'hard 8': 10 });
    expect(refusalOf(() => pressed(table)).code).toBe('craps.press-which');
  });

  test.each([
    ['8', 'place 8', 24],
    ['Six', 'place 6', 24],
    ['hard eight', 'hard 8', 10],
  ])('%s doubles %s', (on, spot, dollars) => {
    expect(pressed(hit(), on).bets()).toEqual({ ...hit().bets(), [spot]: dollars });
  });

  test('puts a winner that came down back up at twice its size', () => {
    expect(pressed(hit({ staysUp: false }).roll('1-5')).bets()['place 6']).toBe(24);
    expect(pressed(new Craps().roll('3-3').bet(20, 'buy 4').roll('2-2')).money()).toEqual([497, 42]);
  });

  test('takes no other bet', () => {
    for (const on of ['field', '9', 'sideways'])
      expect(refusalOf(() => pressed(hit(), on)).code).toBe('craps.cannot-press');
    expect(refusalOf(() => pressed(new Craps().bet(5, 'pass'))).code).toBe('craps.nothing-to-press');
  });
});

describe('working', () => {
  const called = (working) => new Craps().bet(20, 'place 6, buy 6, hard 6').move('Ann', callBets, working);

  test.each([
    [undefined, '3-3', [619, 61]],
    [true, '3-3', [686.33, 40]],
    [true, '3-4', [439, 0]],
    [false, '3-3', [439, 61]],
    [false, '2-2 3-3 3-4', [439, 61]],
  ])('called %s, %s leaves %j', (working, rolls, money) => {
    expect(called(working).roll(rolls).money()).toEqual(money);
  });

  test.each([
    [true, '2-2 3-3', 522],
    [undefined, '2-2 3-3', 510],
    [false, '3-4', 490],
  ])('come odds called %s, after %s', (working, rolls, balance) => {
    const table = new Craps().roll('2-2').bet(10, 'come').roll('3-3').bet(10, 'odds').move('Ann', callBets, working);
    expect(table.roll(rolls).money()).toEqual([balance, 0]);
  });

  test("a proof holds each bet's call, and fails without it", () => {
    const table = called(false).bet(5, 'field');
    for (let i = 0; i < 40; i++) table.bet(1, 'hard 6').wait(30);
    expect(table.proofs.flatMap((proof) => flawOf(proof) ?? [])).toEqual([]);
    expect(table.proofs[0].bets.map(({ working }) => working)).toEqual([false, false, false, undefined]);
    const seven = table.proofs.find(({ draws: [a, b] }) => a + b === 5);
    expect(flawOf({ ...seven, bets: seven.bets.map((bet) => ({ ...bet, working: undefined })) })).toBe(
      'proof.wrong-payout',
    );
    const [solo] = new FakeCasino('craps').alone(crapsRules, 6, 'place 6').proofs;
    for (const proof of [table.proofs[0], solo])
      expect(
        flawOf({ ...proof, bets: proof.bets.map((bet) => ({ working: true, ...JSON.parse(JSON.stringify(bet)) })) }),
      ).toBe('proof.stray-working');
  });
});

describe('Repeat and Double', () => {
  const sevenedOut = () =>
    new Craps().bet(10, 'pass').roll('3-3').bet(50, 'odds, $12 place 8').roll('4-5').bet(1, 'yo').roll('3-4');

  test.each([
    [repeat, '4-4', { pass: 10, 'place 8': 12, eleven: 1 }, 50],
    [repeat, '2-2', { pass: 10, 'place 8': 12, eleven: 1 }, 30],
    [double, '4-4', { pass: 20, 'place 8': 24, eleven: 2 }, 100],
  ])('%o puts the layout back, and after %s as much of its odds as fit', (how, dice, bets, odds) => {
    const table = sevenedOut().again(how);
    expect(table.bets()).toEqual(bets);
    expect(table.roll('1-1').again(repeat).bets().pass).toBe(bets.pass);
    expect(sevenedOut().again(how).roll(dice).bets()['pass odds']).toBe(odds);
  });

  test('a layout with no bet that is open now is refused', () => {
    const table = new Craps().bet(5, 'pass').roll('2-2 3-4 3-3');
    expect(refusalOf(() => table.again(repeat))).toEqual({ code: 'craps.layout-closed', spot: 'come' });
    expect(table.bet(6, 'place 8').again(repeat).roll('3-3').bets()).toEqual({ 'place 8': 6, pass: 5 });
  });

  test('come bets follow one a roll, each with its odds', () => {
    const table = new Craps().bet(5, 'pass').roll('2-2').bet(5, 'come').roll('3-3').bet(25, 'come odds 6, $5 come');
    table.roll('4-4 3-4').again(repeat).roll('5-5');
    expect(table.bets()).toEqual({ pass: 5, come: 5 });
    expect(table.roll('2-3 4-5 1-2').bets()).toEqual({ pass: 5, 'come 5': 5, 'come odds 5': 20, 'come 9': 5 });
  });

  test.each([
    ['a break', (table) => Object.assign(table.player('Ann'), { breakUntilMs: table.nowMs + 1 })],
    ['too little money', (table) => Object.assign(table.player('Ann'), { balanceCents: 100 })],
    ['Undo', (table) => table.move('Ann', undo, table.layout()).bet(10, 'pass')],
    [
      'calling them off, and an Undo of another bet',
      (table) => table.bet(5, 'field').move('Ann', stopFollowing).move('Ann', undo, table.layout()),
    ],
    ['Clear', (table) => table.move('Ann', remove, undefined).bet(10, 'pass')],
  ])('no odds follow after %s', (_, happen) => {
    const table = sevenedOut().again(repeat);
    happen(table);
    expect(table.roll('4-4').bets()).not.toHaveProperty('pass odds');
    expect(seatOf(table.state, 'Ann').follows).toBeUndefined();
  });

  test('odds still follow when other bets are taken down and undone', () => {
    const table = sevenedOut().again(repeat).bet(5, 'field').move('Ann', remove, 'yo');
    expect(table.move('Ann', undo, table.layout()).roll('4-4').bets()['pass odds']).toBe(50);
  });

  test('a bet that is refused takes no other that follows with it', () => {
    const table = new Craps().bet(10, 'pass').roll('3-3').bet(50, 'odds, $5 come').roll('3-4').again(repeat);
    table.player('Ann').balanceCents = 1000;
    expect(table.roll('4-4').bets()).toEqual({ pass: 10, come: 5 });
    expect(table.money()).toEqual([5, 15]);
  });
});

test("a leaver's net is kept for the summary, and their seat is not shown", () => {
  const table = new Craps().bet(10, 'field', 'Bo').roll('6-6').move('Bo', leave);
  expect([seatOf(table.state, 'Bo').netCents, seatsShown(table.state).length]).toEqual([3000, 1]);
  expect(refusalOf(() => table.move('Bo', leave)).code).toBe('table.not-seated');
});

test('several bets are pressed at once, each only once, and none by an amount', () => {
  const table = new Craps().bet(22, 'inside');
  expect(pressed(table, '6, place 8, 6').bets()).toEqual({ 'place 5': 5, 'place 6': 12, 'place 8': 12, 'place 9': 5 });
  for (const on of ['5, 4', '$1 5']) expect(refusalOf(() => pressed(table, on)).code).toBe('craps.cannot-press');
});

import { expect, test } from 'vitest';
import { crapsRules } from '../../../src/games/craps/solo.ts';
import { namesOf } from '../../../src/games/engines/wagers.ts';
import { Craps, FakeCasino, refusalOf } from '../../support/casino.ts';

/** Plays bets and rolls in turn: "10 pass, 2-2, 30 odds, 3-1 4-3". */
function played(story, options) {
  const table = new Craps(options);
  for (const step of story.split(', ').filter(Boolean)) {
    const [amount, ...on] = step.split(' ');
    if (/^\d-\d/.test(step)) table.roll(step);
    else table.bet(amount, on.join(' '));
  }
  return table;
}
const netOf = (context) => (context.player('Ann').balanceCents + context.player('Ann').inPlayCents - 50_000) / 100;
const FOUR_POINTS = '2-2 2-2 2-3 2-3 3-3 3-3 4-4 4-4';

test.each([
  ['the 12 is barred', '10 dont pass, 6-6', 0, {}],
  ['the 12 is barred for a come bet too', '2-2, 10 dont come, 6-6', 0, {}],
  ['a 12 loses the pass line', '10 pass, 6-6', -10, {}],
  ['odds pay true', '10 pass, 2-3, 40 odds, 6-6 4-1', 70, {}],
  ['odds fall with their bet', '10 pass, 2-3, 40 odds, 4-3', -50, {}],
  ["don't odds are the sum risked", '10 dont pass, 2-2, 60 odds, 4-3', 40, {}],
  ['come odds work while a point is on', '2-2, 10 come, 3-3, 50 odds, 5-1', 70, {}],
  ['come odds come back on a come-out 7', '2-2, 10 come, 3-3, 50 odds, 2-2 4-3', -10, {}],
  ['come odds come back when their bet wins on a come-out', '2-2, 10 come, 3-3, 50 odds, 2-2 3-3', 10, {}],
  ["don't come odds win on a come-out", '2-2, 10 dont come, 3-3, 60 odds, 2-2 4-3', 60, {}],
  ["don't come odds lose on a come-out", '2-2, 10 dont come, 3-3, 60 odds, 2-2 3-3', -70, {}],
  ['a new come bet follows a winner, without its odds', '2-2, 10 come, 3-3, 50 odds, 5 come, 3-3', 70, { 'come 6': 5 }],
  ['a 7 wins a new come bet and loses an old one', '2-2, 10 come, 3-3, 5 come, 4-3', -5, {}],
  ['place and buy are off on a come-out', '6 place 6, 20 buy 6, 4-3 3-3', 0, { 'place 6': 6, 'buy 6': 20 }],
  ['lay, hard and big work on a come-out', '40 lay 4, 1 hard 8, 2 big 6, 4-3', 16, {}],
  ["a buy's vig is on its stake", '2-3, 20 buy 4, 2-2', 39, {}],
  ["a lay's vig is on its win", '40 lay 4, 2-2', -41, {}],
  ['a fraction of a cent of vig goes to the house', '2-3, 1.01 buy 4, 4-3', -1.07, {}],
  ['a fraction of a cent won goes to the house', '2-3, 1 place 6, 3-3', 1.16, { 'place 6': 1 }],
  ['hard and big winners stay up', '1 hard 8, 2 big 8, 4-4', 11, { 'hard 8': 1, 'big 8': 2 }],
  ['an easy way loses', '1 hard 8, 5-3', -1, {}],
  ['a hop wins either way round', '1 hop 2-4, 1 hop 3-3, 4-2', 14, {}],
  ['a come-out 7 does fire no harm', `1 fire, 4-3 ${FOUR_POINTS} 4-3 5-5 4-3`, 24, {}],
  ['a point counts once for fire', '1 fire, 2-2 2-2 2-2 2-2 2-3 2-3 3-3 3-3 5-5 4-3', -1, {}],
  ['five points of fire', `1 fire, ${FOUR_POINTS} 4-5 4-5 5-5 4-3`, 249, {}],
  ['six points of fire', `1 fire, ${FOUR_POINTS} 4-5 4-5 5-5 5-5`, 999, {}],
  ['small wins alone', '1 small, 1 all, 1-1 1-2 1-3 1-4 1-5', 30, { all: 1 }],
  ['a come-out 7 loses tall, which may be bet again', '1 tall, 6-6 4-3, 2 tall', -1, { tall: 2 }],
])('%s', (_, story, net, standing) => {
  const table = played(story);
  expect([netOf(table), table.bets()]).toEqual([net, standing]);
});

test('winners come down at a table that says so', () => {
  const table = played('2-2, 6 place 8, 1 hard 8, 2 big 8, 4-4', { staysUp: false });
  expect([table.money(), table.bets()]).toEqual([[518, 0], {}]);
});

test.each([
  ['field', 1, [2, 1, 1, -1, -1, -1, -1, 1, 1, 1, 3]],
  ['horn', 4, [27, 12, -4, -4, -4, -4, -4, -4, -4, 12, 27]],
  ['horn', 1.01, [6.81, 3.03, ...Array(7).fill(-1.01), 3.03, 6.81]],
  ['world', 5, [26, 11, -5, -5, -5, 0, -5, -5, -5, 11, 26]],
  ['c and e', 2, [6, 6, -2, -2, -2, -2, -2, -2, -2, 14, 6]],
])('%s for $%d, on each total from 2 to 12', (on, amount, nets) => {
  const rolls = '1-1 1-2 1-3 1-4 1-5 1-6 2-6 3-6 4-6 5-6 6-6'.split(' ');
  expect(rolls.map((roll) => netOf(played(`${amount} ${on}, ${roll}`)))).toEqual(nets);
});

test.each([
  ['2-2', 30],
  ['2-3', 40],
  ['3-3', 50],
  ['4-4', 50],
  ['4-5', 40],
  ['5-5', 30],
])('full odds on %s are $%i behind $10, or $60 against', (roll, most) => {
  const story = `10 pass, 10 dont pass, ${roll}, max pass odds, max dont pass odds`;
  expect(played(story).bets()).toMatchObject({ 'pass odds': most, "don't pass odds": 60 });
  const comes = played(`2-2, 10 come, 10 dont come, ${roll}, max come odds, max dont come odds`).bets();
  expect(Object.values(comes)).toEqual([10, 10, most, 60]);
});

test.each([
  ['2-2, 5 pass', 'craps.closed-by-point', { otherSpot: 'come' }],
  ['2-2, 5 dont pass', 'craps.closed-by-point', { otherSpot: "don't come" }],
  ['5 come', 'craps.closed-until-point', { otherSpot: 'pass' }],
  ['5 dont come', 'craps.closed-until-point', { otherSpot: "don't pass" }],
  ['2-2, 5 come 6', 'craps.closed-always', { otherSpot: 'place 6' }],
  ['5 pass, 5 odds', 'craps.no-point-bet', { spot: 'pass' }],
  ['5 pass, 2-2, 5 dont pass odds', 'craps.no-flat-bet', { otherSpot: 'lay 4' }],
  ['5 pass, 2-2, 5 come odds 6', 'craps.no-flat-bet', { otherSpot: 'buy 6' }],
  ['2-2, 5 come, 3-3, 5 come, 4-4, 5 odds', 'craps.which-odds', { choices: namesOf(['come odds 6', 'come odds 8']) }],
  ['4-3, 5 fire', 'craps.closed-until-shooter', { otherSpot: 'pass' }],
  ['6-6, 5 small', 'craps.closed-until-seven', { spot: 'small' }],
])('%s is refused: %s', (story, code, values) => {
  expect(refusalOf(() => played(story))).toMatchObject({ code, ...values });
});

test.each([
  ['5 pass, 2-2, 5 come, 3-3, 5 odds', 'pass odds'],
  ['5 pass, 2-2, 5 come, 3-3, 5 odds 4', 'pass odds'],
  ['5 pass, 2-2, 5 come, 3-3, 5 odds on 6', 'come odds 6'],
  ['2-2, 5 dont come, 3-3, 5 dont odds', "don't come odds 6"],
  ['2-2 4-3, 5 fire', 'fire'],
])('%s goes on %s', (story, spot) => {
  expect(Object.keys(played(story).bets()).at(-1)).toBe(spot);
});

test.each([
  ['pass', '6-5', 60],
  ['pass', '5-1 4-5 5-2', -60],
  ['dont pass', '6-6', 0],
  ['place 6', '3-3', 70],
  ['buy 4', '6-6 4-3', -63],
  ['lay 10', '4-3', 28.5],
  ['fire', '4-3 2-2 4-3', -60],
])('alone, $60 on %s works from the first roll and ends with %s', (on, rolls, net) => {
  const context = new FakeCasino('craps').dice(rolls).alone(crapsRules, 60, on);
  expect(context.money()).toEqual([500 + net, 0]);
  expect(context.state).toMatchObject({ bankrollCents: 50_000 + 100 * net, busted: false });
  expect(context.state.receipt.draws).toHaveLength(2 * rolls.split(' ').length);
});

test('alone, losing everything is busted', () => {
  expect(new FakeCasino('craps').dice('1-1').alone(crapsRules, 'all', 'pass').state.busted).toBe(true);
});

test.each(['come', 'dont come', 'odds', 'pass odds', 'dont come odds 6'])('alone, %s points to a table', (on) => {
  expect(refusalOf(() => new FakeCasino('craps').alone(crapsRules, 5, on))).toEqual({ code: 'craps.needs-table' });
});

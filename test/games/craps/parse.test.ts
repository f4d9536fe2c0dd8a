import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setNamed, spotsMeant } from '../../../src/games/craps/parse.ts';
import { SPOTS } from '../../../src/games/craps/spots.ts';
import { namesOf } from '../../../src/games/engines/wagers.ts';
import { refusalOf } from '../../support/casino.ts';
import { runs } from '../../support/runs.ts';

test('every spot may be typed in any case, with any apostrophes or hyphens', () => {
  for (const spot of SPOTS.keys()) {
    const forms = [
      spot.toUpperCase(),
      spot.replaceAll(' ', '-'),
      ...['', '’', 'ʼ', '`'].map((mark) => spot.replace("'", mark)),
    ];
    for (const typed of forms) expect(spotsMeant(typed), typed).toEqual([spot]);
  }
});

test.each([
  ['pass', ['Pass Line', 'passline', 'the pass line bet']],
  ["don't pass", ['dont', 'dontpass', 'do not pass', 'DP']],
  ["don't come", ['dc']],
  ['pass odds', ['odds on the pass line', 'pass odds 6']],
  ['come odds 8', ['come 8 odds', 'odds on come eight']],
  ["don't come odds 8", ['dont odds 8', 'lay odds on 8']],
  ['place 6', ['place six', 'place6', 'place the 6']],
  ['hard 8', ['hard eight', 'hardway 8', 'ｈａｒｄ　８', 'hard ٨', 'hard ८']],
  ['eleven', ['yo', '11']],
  ['any seven', ['any 7', 'big red']],
  ['c and e', ['C&E', 'c & e', 'ce']],
  ['hop 2-4', ['hop 4-2', 'hop 2 4', 'hop 42']],
])('%s is also %j', (spot, forms) => {
  for (const typed of forms) expect(spotsMeant(typed, 6), typed).toEqual([spot]);
});

test.each([
  ['place 7', 'place 6 or place 8'],
  ['place 11', 'place 10'],
  ['hard 5', 'hard 4 or hard 6'],
  ['big 9', 'big 8'],
  ['6', 'place 6'],
  ['hop 7-1', 'hop 1-6'],
  ['hop 11', 'hop 1-1 or hop 5-6'],
  ['hop twelve', 'hop 1-2 or hop 6-6'],
  ['1 bet 2', 'hop 1-2'],
  ['1-2', 'hop 1-2'],
  ['1 1', 'hop 1-1'],
  ['come 7', 'come'],
  ['feild', 'field'],
  ['elevn', 'eleven'],
])('%s is refused, and the nearest is %s', (typed, nearest) => {
  expect(refusalOf(() => spotsMeant(typed))).toEqual({
    code: 'craps.near-bet',
    typed,
    choices: namesOf(nearest.split(' or ')),
  });
});

test.each(['purple', 'zzz', 'red', 'banana', 'place 99', '500', '', '漢字'])('nothing is close to "%s"', (typed) => {
  expect(refusalOf(() => spotsMeant(typed))).toEqual({ code: 'craps.unknown-bet', typed });
});

test.each([
  ['6 and 8', 'place 6, place 8'],
  ['place the six & eight', 'place 6, place 8'],
  ['buy 4 10', 'buy 4, buy 10'],
  ['hardways', 'hard 4, hard 6, hard 8, hard 10'],
])('%s is refused, and spelt out as %s', (typed, spots) => {
  expect(refusalOf(() => spotsMeant(typed))).toEqual({ code: 'craps.several-bets', typed, spots: spots.split(', ') });
});

test.each(['1²', '2%', '12€', '% field', '5× odds', `inside${' '.repeat(60)}8`])(
  'no part of "%s" is passed over',
  (typed) => {
    expect(refusalOf(() => setNamed(typed) ?? spotsMeant(typed))).toBeDefined();
  },
);

test('any text is spots, or a refusal that offers only real bets', () => {
  const words = fc.constantFrom(..."don't pass come odds lay hop hard 1 4 6 10 - constructor".split(' '), ' ');
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: words, maxLength: 5 }), fc.string({ unit: 'binary' })), (typed) => {
      const refusal = refusalOf(() => spotsMeant(typed));
      if (refusal && !refusal.choices) return;
      const spots = refusal?.choices.map(({ values }) => values.spot) ?? spotsMeant(typed);
      expect(spots.length > 0 && spots.every((spot) => SPOTS.has(spot))).toBe(true);
    }),
    { numRuns: runs(400) },
  );
  expect(refusalOf(() => spotsMeant('pass'.repeat(16)))).toMatchObject({ code: 'craps.bet-too-long' });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unlessRefused } from '../../src/common/refusal.ts';
import { setNamed, spotsMeant } from '../../src/games/craps/parse.ts';
import { SETS } from '../../src/games/craps/sets.ts';
import { SPOTS } from '../../src/games/craps/spots.ts';
import { isRight } from '../../src/games/madmath/answer.ts';
import { parseProblem } from '../../src/games/madmath/problem.ts';
import { namedBets, parseSpots } from '../../src/games/roulette/parse.ts';
import { readAmount, readMath, readProblem } from '../../src/interactions/reading.ts';
import { readBet, readEntry, writeBets } from '../../src/interactions/reading-bets.ts';
import { CODES, languageOf, WORD_CODES } from '../../src/locales/language.ts';
import { folded } from '../../src/locales/vocabulary.ts';

const speaking = (locale, serverLocale = 'en') => ({ t: languageOf(locale), publicT: languageOf(serverLocale) });
const refusalOf = (read) => {
  try {
    return read();
  } catch ({ code }) {
    return code;
  }
};

const MEANINGS = {
  craps: (bet) => setNamed(bet) ?? unlessRefused(() => spotsMeant(bet)),
  roulette: (bet) =>
    unlessRefused(() => parseSpots(bet, 'european')) ?? unlessRefused(() => parseSpots(bet, 'american')),
};
const NAMES = {
  craps: [...SPOTS.keys(), ...SETS.keys()],
  roulette: [...namedBets('american'), ...namedBets('european'), 'neighbours 17', '17-18'],
};
const typingOf = (topic) => ({ topic, isBet: (bet) => Boolean(MEANINGS[topic](bet)) });
const meaningOf = (context, topic, typed) => MEANINGS[topic](readBet(context, typingOf(topic), typed));

describe.each([...CODES, 'es-419'])('in %s', (code) => {
  const t = languageOf(code);

  test.each(['craps', 'roulette'])(
    'each bet of %s can be typed as it is shown, on a server of any language',
    (topic) => {
      for (const context of CODES.map((server) => speaking(code, server)))
        for (const name of NAMES[topic])
          expect(meaningOf(context, topic, t.spot(name)), t.spot(name)).toEqual(MEANINGS[topic](name));
    },
  );

  test('the examples that the form shows can be typed', () => {
    const context = speaking(code);
    for (const topic of ['craps', 'roulette'])
      for (const bet of t(`${topic}.examples`).split(', ')) expect(meaningOf(context, topic, bet), bet).toBeDefined();
    for (const amount of t('bet.form.amount-examples').split(/[,;] /))
      expect(
        refusalOf(() => readAmount(context, amount) && 'read'),
        amount,
      ).toBe('read');
  });

  test('no typed word has two meanings', () => {
    const meanings = new Map();
    for (const key of WORD_CODES)
      for (const word of t(key).split(',')) {
        const topicAndWord = `${key.split('.')[1]} ${folded(word)}`;
        expect(meanings.get(topicAndWord) ?? key, word).toBe(key);
        meanings.set(topicAndWord, key);
      }
  });

  test('money reads back as it is shown, alone and beside a bet', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 10 ** 9 }), (cents) => {
        const on = `$${cents / 100} red, 17, $${cents / 100} 0`;
        const entry = readEntry(speaking(code), typingOf('roulette'), t.money(cents), writeBets(t, on));
        expect(entry).toEqual([{ cents }, on]);
      }),
    );
  });
});

test.each([
  ['de', '1.000', { cents: 100_000 }],
  ['de', '2,50 $', { cents: 250 }],
  ['de', '1,5k', { cents: 150_000 }],
  ['de', '1,000', 'amount.ambiguous'],
  ['de', 'die Haelfte', readAmount(speaking('en'), 'half')],
  ['de', '1234.500', 'amount.unreadable'],
  ['pt-BR', '5 a 100', 'amount.unreadable'],
  ['es', '2 mil', { cents: 200_000 }],
  ['es', '12.50', { cents: 1250 }],
  ['es-419', '1,000', { cents: 100_000 }],
  ['es-419', '1.000', 'amount.ambiguous'],
  ['es-419', '2,50', { cents: 250 }],
  ['pt-BR', 'Tudo', 'all'],
  ['pt-BR', 'US$ 1.234,50', { cents: 123_450 }],
  ['fr', '1 000', { cents: 100_000 }],
  ['fr', '1.000', 'amount.ambiguous'],
  ['fr', '1,000', 'amount.ambiguous'],
  ['en', '1,000', { cents: 100_000 }],
  ['en', '1.000', 'amount.ambiguous'],
  ['en', 'todo', 'amount.unreadable'],
])('in %s the amount %s is %j', (locale, typed, read) =>
  expect(refusalOf(() => readAmount(speaking(locale), typed))).toEqual(read),
);

test.each([
  ['es', 'roulette', 'al rojo', 'red'],
  ['es', 'roulette', '2ª docena', 'dozen 2'],
  ['es', 'roulette', 'del 1 al 18', 'low'],
  ['es', 'craps', '8 duro', 'hard 8'],
  ['es', 'craps', 'línea de no pase', "don't pass"],
  ['pt-BR', 'roulette', 'terceira coluna', 'column 3'],
  ['de', 'roulette', '1. Dutzend', 'dozen 1'],
  ['fr', 'roulette', 'passe', 'high'],
  ['fr', 'craps', 'passe', 'pass'],
])('in %s at %s, "%s" is %s', (locale, topic, typed, bet) => {
  for (const context of [speaking(locale), speaking('en', locale)])
    expect(meaningOf(context, topic, typed)).toEqual(MEANINGS[topic](bet));
});

test.each([
  ['es', 'craps', '$5 hard 8, place 6, hard 4', '5\u00a0$ 8 duro, place 6, 4 duro'],
  ['es-419', 'craps', '$5 hard 8, hard 10', '$5 8 duro, 10 duro'],
  ['pt-BR', 'roulette', '$5 dozen 2, 17, column 3', '$\u00a05 2ª dúzia, 17, 3ª coluna'],
  ['de', 'roulette', '$5 dozen 1, column 2', '5\u00a0$ 1. Dutzend, 2. Kolonne'],
])('in %s at %s, "%s" is written "%s" and read back', (locale, topic, on, written) => {
  expect(writeBets(languageOf(locale), on)).toBe(written);
  expect(readEntry(speaking(locale), typingOf(topic), '1', written)[1]).toBe(on);
});

test.each([
  ['2,50 $ rot, 17', '$2.5 red, 17'],
  ['rot,17,20 $ schwarz', 'bet.comma-unclear'],
  ['$1,000 rot', 'amount.ambiguous'],
  ['schwartz', 'bet.near-word'],
])('a German who types the bets "%s" gets %s', (on, read) =>
  expect(refusalOf(() => readEntry(speaking('de'), typingOf('roulette'), '1', on)[1])).toBe(read),
);

test.each([
  ['es', '¿Cuánto es 12 por 7?', '12 x 7'],
  ['pt-BR', '7 dividido por 2', '7 / 2'],
  ['de', '1.234 mal 5', '1234 x 5'],
  ['fr', '1 234 moins 5', '1234 - 5'],
])('in %s the problem "%s" is %s', (locale, typed, problem) =>
  expect(parseProblem(readProblem(speaking(locale), typed), 'mad')).toEqual(parseProblem(problem, 'mad')),
);

test.each(['de', 'fr', 'pt-BR'])('in %s a problem with a decimal comma is not read as thousands', (locale) =>
  expect(refusalOf(() => parseProblem(readProblem(speaking(locale), '2,500 x 2'), 'mad'))).toBe('madmath.not-whole'),
);

test.each([
  ['10 / 3', ['3.333', '= 3.333', '３．３３３', 'etwa 3,333']],
  ['10000 / 3', ['3.333,33', '3.333 Rest 1', '3.3\u200b33 1/3']],
])('a German answers %s with either mark, however the answer is dressed', (problem, answers) => {
  const isAccepted = (typed) => isRight(parseProblem(problem, 'mad'), readMath(speaking('de'), typed));
  expect(answers.filter(isAccepted)).toEqual(answers);
});

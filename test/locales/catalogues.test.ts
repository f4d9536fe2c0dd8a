import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { flawsIn, problemsIn, unusedIn } from '../../scripts/sentences.mjs';
import { CATALOGUES } from '../../src/locales/generated.ts';
import { CODES, createLanguage, english, languageOf } from '../../src/locales/language.ts';
import { policyIn, policySentences } from '../../src/locales/policy.ts';
import { policyPage } from '../../src/views/policy.ts';
import { controlsOf, faultsOf } from '../support/limits.ts';

const ENGLISH =
  '{name} has {count, plural, one {# bet} other {# bets}} of {cents}{isOff, select, true { (off)} other {}}. Try /craps.';
const SOUND =
  '{name}: {count, plural, one {# Wette} other {# Wetten}} zu {cents}{isOff, select, true { (aus)} other {}}. /craps';

test.each([
  ['is sound', SOUND, 0],
  ['renames a value', SOUND.replace('{name}', '{nom}'), 2],
  ['drops a value', SOUND.replace('{cents}', ''), 1],
  ['counts money', SOUND.replace('{cents}', '{cents, number}'), 1],
  ['translates a case', SOUND.replace('true', 'wahr'), 1],
  ['translates a command', SOUND.replace('/craps', '/würfeln'), 1],
  ['lacks a brace', SOUND.replace('}}', '}'), 1],
  ['is blank', ' ', 1],
])('a translation that %s', (_, translation, count) => expect(flawsIn(translation, ENGLISH)).toHaveLength(count));

test('keys that are missing, stale or unused are found', () => {
  const problems = Object.values(problemsIn({ kept: 'a', stale: 'b' }, { kept: 'a', missing: 'c' }));
  expect(problems).toEqual([['stale'], [], ['"missing": "c",']]);
  expect(unusedIn({ 'a.used': '', 'a.idle': '', 'b.made': '' }, `t('a.used'); t(\`b.\${id}\`)`)).toEqual(['a.idle']);
});

test('each button that a sentence names has a plain label, and every language names the same ones', () => {
  const labelsIn = (sentence) => (sentence.match(/(?<=\[\[).+?(?=\]\])/g) ?? []).sort();
  for (const catalogue of Object.values(CATALOGUES)) {
    const naming = Object.entries(catalogue).filter(([code, text]) => `${text}${CATALOGUES.en[code]}`.includes('[['));
    expect(naming.length).toBeGreaterThan(10);
    for (const [code, sentence] of naming) {
      expect(labelsIn(sentence), code).toEqual(labelsIn(CATALOGUES.en[code]));
      for (const label of labelsIn(sentence)) expect(catalogue[label], label).toMatch(/^[^{]+$/);
    }
  }
});

const POLICY = readFileSync('docs/privacy.md', 'utf8');

test('with no game for money, the policy says nothing of money', () => {
  const money = /money|bankroll|\bbets?\b|chip|gift|proof|<!--/gi;
  expect(policyIn(english, POLICY, false).match(money)).toBeNull();
  expect(policyIn(english, POLICY, true)).toBe(POLICY.replaceAll(' <!-- money -->', ''));
});

test('a line of the policy that has changed is shown in English', () => {
  const [code] = Object.keys(policySentences('Kept for a day.'));
  const german = createLanguage('de', { [code]: 'Einen Tag.' });
  expect(policyIn(german, 'Kept for a day.\nKept for a week.', true)).toBe('Einen Tag.\nKept for a week.');
});

test.each([...CODES.map((code) => [code, 1]), ['en', 4]])(
  'the policy in %s, %i times over, is all on pages that fit',
  (code, times) => {
    const t = languageOf(code);
    const policy = policyIn(t, POLICY, true).repeat(times);
    const pages = [policyPage(t, policy, Number.NaN)];
    while (controlsOf(pages.at(-1)).some(({ custom_id }) => custom_id === `help:privacy:${pages.length}`))
      pages.push(policyPage(t, policy, pages.length));
    expect(pages.flatMap(faultsOf)).toEqual([]);
    const lettersOf = (text) => text.replace(/[#\s]/g, '');
    expect(lettersOf(pages[0].embeds[0].title + pages.map(({ embeds }) => embeds[0].description).join(''))).toBe(
      lettersOf(policy),
    );
  },
);

import { expect, test } from 'vitest';
import { playsSolo } from '../../src/games/craps/solo.ts';
import { SPOTS } from '../../src/games/craps/spots.ts';
import { namedBets } from '../../src/games/roulette/parse.ts';
import { spotsOn } from '../../src/games/roulette/spots.ts';
import { CATALOGUES } from '../../src/locales/generated.ts';
import { createLanguage, english } from '../../src/locales/language.ts';
import { explain, ruleOf } from '../../src/views/craps/explain.ts';

/** Every sentence of this language is the same word. */
const t = createLanguage('de', Object.fromEntries(Object.keys(CATALOGUES.en).map((code) => [code, 'WORT'])));

test('the catalogue names every bet, and English names it as it is typed', () => {
  const roulette = ['american', 'european'].flatMap((wheel) => [...spotsOn(wheel), ...namedBets(wheel)]);
  for (const spot of [...SPOTS.keys(), ...roulette, 'neighbours 17']) {
    expect(t.spot(spot), spot).toMatch(/^(WORT ?)?[\d-]*$/);
    expect(english.spot(spot)).toBe(spot);
  }
});

test('the catalogue explains every craps bet', () => {
  for (const spot of SPOTS.keys()) {
    expect(explain(t, spot), spot).toBe('WORT');
    if (playsSolo(spot) && spot !== 'pass') expect(ruleOf(t, spot), spot).toBe('WORT');
  }
});

import { Words } from '../score-files/league/words.ts';
import { CODES, languageOf } from './language.ts';
import { vocabularyOf } from './vocabulary.ts';

/** A league's headings and words, in every language at once, since a file may come from anywhere. */
export const leagueWords = new Words(
  CODES.filter((code) => code !== 'en').map(
    (code) => (text) => vocabularyOf('league', [languageOf(code)]).translate(text),
  ),
);

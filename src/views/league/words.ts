// What the sheet's boxes, pictures and CSV all say in the same way.

import type { PlainCode } from '../../common/phrase.ts';
import type { Award } from '../../games/league/awards.ts';
import { total } from '../../games/league/lines.ts';
import type { Rules } from '../../games/league/rules.ts';
import type { Match } from '../../games/league/season.ts';
import type { Sheet } from '../../games/league/sheet.ts';
import type { Language } from '../../locales/language.ts';

const FRACTIONS = ['', '¼', '½', '¾'];

/** "4½". Points are in halves, which a tie halves again. */
export function pointsText(t: Language, points: number): string {
  const [whole, fraction] = [Math.floor(points), FRACTIONS[(points % 1) * 4]];
  return fraction === undefined ? t.number(points) : `${whole || !fraction ? whole : ''}${fraction}`;
}

export function rulesLine(t: Language, { percent, basis, gamePoints: game, seriesPoints: series }: Rules): string {
  return t('sheet.rules', { percent, basis, gamePoints: pointsText(t, game), seriesPoints: pointsText(t, series) });
}

/** "Week 5 of 30" */
export function weekLine(t: Language, { week, weeks, isFinal }: Sheet): string {
  if (isFinal) return t('sheet.final', { week });
  return weeks === null || week > weeks ? t('sheet.week', { week }) : t('sheet.week-of', { week, weeks });
}

/** A side's games, and then its series so far. */
export const withTotal = (pins: (number | null)[]): (number | null)[] => [...pins, total(pins) || null];

export const lanesText = ({ lane, away }: Match): string => (lane && away !== null ? `${lane}-${lane + 1}` : '');

export const awardTitle = (t: Language, { kind, of }: Award): string =>
  kind === 'champions' || kind === 'average' || kind === 'improved'
    ? t(`sheet.award.${kind}`)
    : t(`sheet.award.${kind}`, { isTeam: of === 'teams' });

export const awardFigure = (t: Language, { kind, figure }: Award): string =>
  `${kind === 'improved' ? '+' : ''}${pointsText(t, figure)}`;

export type Word = Extract<PlainCode, `words.league.${string}`> extends `words.league.${infer Name}` ? Name : never;

/** The first way that a language has to say a word, so that a form or a file is sure to read it back. */
export const leagueWord = (t: Language, word: Word): string => t(`words.league.${word}`).split(',')[0] ?? '';

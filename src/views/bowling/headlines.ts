// What just happened on a score sheet, in words.

import { type Ball, type Bowler, framesOf, kindOf, scoreSoFar } from '../../games/bowling/score.ts';
import type { Language } from '../../locales/language.ts';
import { bold, lines } from '../message.ts';
import { namesOf } from './sheet.ts';

/** A bowler's latest ball. `name` is as it is shown. */
export function ballHeadline(t: Language, name: string, balls: Ball[]): string {
  const marks = framesOf(balls).flatMap((frame) => frame.marks);
  const inARow = marks.length - 1 - marks.findLastIndex((mark) => mark !== 'X');
  if (inARow > 0) return t('bowling.news.strike', { name, inARow });
  if (marks.at(-1) === '/') return t('bowling.news.spare', { name });
  if (marks.at(-1) === 'F') return t('bowling.news.foul', { name });
  return t('bowling.news.pins', { name, pins: balls.at(-1)?.pins ?? 0 });
}

/** Who struck or spared in a frame, and who leads after it. */
export function frameHeadline(t: Language, bowlers: Bowler[], frame: number): string {
  const names = namesOf(t, bowlers).map(bold);
  const kinds = bowlers.map(({ balls }) => kindOf(framesOf(balls)[frame - 1]));
  const newsOf = (kind: 'strike' | 'spare'): string | false => {
    const nameList = names.filter((_, i) => kinds[i] === kind);
    return nameList.length > 0 && t(`replay.${kind}s`, { nameList, count: nameList.length });
  };
  const scores = bowlers.map(({ balls }) => scoreSoFar(balls));
  const score = Math.max(...scores);
  const leaders = names.filter((_, i) => scores[i] === score);
  return lines(
    [newsOf('strike'), newsOf('spare')].filter(Boolean).join(' ') || t('replay.open-frame'),
    bowlers.length > 1
      ? t('replay.lead', { nameList: leaders, count: leaders.length, score })
      : t('replay.alone', { nameList: leaders, score }),
  );
}

import { type Ball, type Bowler, type Frame, framesOf, nextBall, scoreOf } from '../../games/bowling/score.ts';
import type { Language } from '../../locales/language.ts';
import { COLUMNS, codeBlock } from '../box.ts';
import { bold, lines, type Message, notice, textFile } from '../message.ts';
import { distinctNames, nameTags } from '../names.ts';
import { classicBox } from './classic.ts';
import { scoreCsv } from './csv.ts';

/** Five frames fit across a phone. The last cell is wide enough for the tenth. */
const CELLS = [4, 4, 4, 4, 5];
const NAME_COLUMNS = 18;
/** Follows a ball that left a split. */
const SPLIT = 's';
const MEDALS = ['🥇', '🥈', '🥉'];

/** What to call each bowler. A file without names numbers them, and a bare number would read as part of a score. */
export const namesOf = (t: Language, bowlers: Bowler[]): string[] =>
  distinctNames(bowlers.map(({ name }) => name.replace(/^\d\d?$/, (number) => t('bowling.player', { number }))));

const cells = (cell: (index: number) => string, edge = '|'): string =>
  `${edge}${CELLS.map((width, i) => cell(i).padStart(width)).join(edge)}${edge}`;
const rule = (label = ''): string => `${`+${label}`.padEnd(COLUMNS - 1, '-')}+`;

const marksOf = ({ marks, balls }: Frame): string =>
  marks
    .map((mark, i) => mark + (balls[i]?.split ? SPLIT : ' '))
    .join('')
    .slice(0, Math.max(2 * marks.length - 1, 3))
    .padEnd(3);

/** Runs of five frames, each from one of `starts`, with each bowler's name above their marks. */
function framesFrom(t: Language, bowlers: Bowler[], starts: number[], up?: number): string {
  const { tags, legend } = nameTags(namesOf(t, bowlers), NAME_COLUMNS);
  const cards = bowlers.map(({ balls }) => framesOf(balls));
  const run = (from: number): string[] => [
    cells((i) => `${from + i + 1} `, ' ').trimEnd(),
    ...cards.flatMap((frames, bowler) => [
      rule(`${bowler === up ? '>' : '-'} ${tags[bowler]} `),
      cells((i) => frames.map(marksOf)[from + i] ?? ''),
      cells((i) => String(frames[from + i]?.total ?? '')),
    ]),
    rule(),
  ];
  const shown = cards.flatMap((frames) => frames.slice(starts[0]));
  const key = shown.some((frame) => marksOf(frame).includes(SPLIT)) && `-# ${t('bowling.split-key', { mark: SPLIT })}`;
  return lines(codeBlock(starts.flatMap(run)) + legend, key);
}

/** Every frame so far, five to a row. */
export function sheet(t: Language, bowlers: Bowler[]): string {
  const hasSecondHalf = bowlers.some(({ balls }) => framesOf(balls).length > CELLS.length);
  return framesFrom(t, bowlers, hasSecondHalf ? [0, CELLS.length] : [0]);
}

/** The final score if no more pins fall. The sheet's last total leaves out a frame that is still waiting on a ball. */
export const scoreSoFar = (balls: readonly Ball[]): number =>
  nextBall(balls) ? scoreSoFar([...balls, { pins: 0 }]) : scoreOf(balls);

/** The final scores, best first, and who has not finished. */
export function standings(t: Language, bowlers: Bowler[]): string {
  const names = namesOf(t, bowlers);
  const named = bowlers.map(({ balls }, i) => ({ name: bold(names[i] ?? ''), balls }));
  const scores = named
    .filter(({ balls }) => !nextBall(balls))
    .map(({ name, balls }) => ({ name, score: scoreOf(balls) }))
    .sort((a, b) => b.score - a.score);
  const medalFor = (score: number): string =>
    (scores.length > 1 && MEDALS[scores.findIndex((other) => other.score === score)]) || '🎳';
  const unfinished = named
    .filter(({ balls }) => nextBall(balls))
    .map(({ name, balls }) => `${name} (${scoreSoFar(balls)})`);
  return lines(
    ...scores.map(
      ({ name, score }) => `${medalFor(score)} ${t('bowling.standing', { name, score, isPerfect: score === 300 })}`,
    ),
    unfinished.length > 0 && t('bowling.unfinished', { nameList: unfinished }),
  );
}

export const scorecardPicture = (t: Language, bowlers: Bowler[]): Message['picture'] => ({
  kind: 'scorecard',
  locale: t.locale,
  bowlers: bowlers.map(({ balls }, i) => ({
    name: namesOf(t, bowlers)[i] ?? '',
    score: scoreOf(balls),
    frames: framesOf(balls).map(({ marks, total, balls: thrown }) => ({
      marks,
      total,
      splits: thrown.map(({ split }) => split === true),
    })),
  })),
  alt: t('bowling.scorecard-alt', {
    scores: bowlers.map(({ balls }, i) => `${namesOf(t, bowlers)[i]} ${scoreOf(balls)}`).join(', '),
  }),
});

export const scoreFiles = (t: Language, bowlers: Bowler[]): Message => ({
  ...notice(t('bowling.files')),
  files: [textFile('scorecard.txt', `${classicBox(bowlers)}\n`), textFile('scorecard.csv', scoreCsv(bowlers))],
});

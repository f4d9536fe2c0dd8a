import { type Ball, type Bowler, FRAMES, type Frame, framesOf, nextBall, scoreOf } from '../../games/bowling/score.ts';
import type { Language } from '../../locales/language.ts';
import { codeBlock, nameTags } from '../box.ts';
import { bold, lines, type Message, notice, textFile } from '../message.ts';
import { classicBox } from './classic.ts';
import { scoreCsv } from './csv.ts';

const NAME_COLUMNS = 6;
/** Five frames fit across a phone. The last cell is wide enough for the tenth. */
const CELLS = [3, 3, 3, 3, 5];
/** A file without names numbers its bowlers, and a bare number beside a score would read as part of it. */
const SEAT_NUMBER = /^\d$/;
const spoken = (t: Language, name: string): string =>
  name.replace(SEAT_NUMBER, (number) => t('bowling.player', { number }));
/** Follows a ball that left a split. */
const SPLIT = 's';
const MEDALS = ['🥇', '🥈', '🥉'];

const rowOf = (label: string, cell: (index: number, width: number) => string): string =>
  `${label.padEnd(NAME_COLUMNS)}|${CELLS.map((width, i) => cell(i, width).padEnd(width)).join('|')}|`;
const RULE = rowOf('', () => '')
  .replaceAll(' ', '-')
  .replaceAll('|', '+');

const marksOf = ({ marks, balls }: Frame): string =>
  marks
    .map((mark, i) => mark + (balls[i]?.split ? SPLIT : ' '))
    .join('')
    .slice(0, 2 * marks.length - 1 || 1);

/** Every frame so far, five to a row. */
export function sheet(t: Language, bowlers: Bowler[]): string {
  const { tags, legend } = nameTags(
    bowlers.map(({ name }) => name.replace(SEAT_NUMBER, (number) => t('bowling.player-tag', { number }))),
    NAME_COLUMNS,
  );
  const cards = bowlers.map(({ balls }) => framesOf(balls));
  const half = (from: number): string[] => [
    rowOf('', (i, width) => `${' '.repeat(from + i === FRAMES - 1 ? 1 : width >> 1)}${from + i + 1}`),
    RULE,
    ...cards.flatMap((frames, bowler) => [
      rowOf(tags[bowler] ?? '', (i) => {
        const frame = frames[from + i];
        return frame ? (from + i === CELLS.length - 1 ? ' ' : '') + marksOf(frame) : '';
      }),
      rowOf('', (i, width) => String(frames[from + i]?.total ?? '').padStart(width)),
      RULE,
    ]),
  ];
  const hasSecondHalf = cards.some((frames) => frames.length > CELLS.length);
  const hasSplit = cards.flat().some((frame) => marksOf(frame).includes(SPLIT));
  return (
    codeBlock([...half(0), ...(hasSecondHalf ? half(CELLS.length) : [])]) +
    lines(legend, hasSplit && `${legend ? '' : '\n'}-# ${t('bowling.split-key', { mark: SPLIT })}`)
  );
}

/** The final score if no more pins fall. The sheet's last total leaves out a frame that is still waiting on a ball. */
export const scoreSoFar = (balls: readonly Ball[]): number =>
  nextBall(balls) ? scoreSoFar([...balls, { pins: 0 }]) : scoreOf(balls);

/** The final scores, best first, and who has not finished. */
export function standings(t: Language, bowlers: Bowler[]): string {
  const scores = bowlers
    .filter(({ balls }) => !nextBall(balls))
    .map(({ name, balls }) => ({ name, score: scoreOf(balls) }))
    .sort((a, b) => b.score - a.score);
  const medalFor = (score: number): string =>
    (scores.length > 1 && MEDALS[scores.findIndex((other) => other.score === score)]) || '🎳';
  const unfinished = bowlers
    .filter(({ balls }) => nextBall(balls))
    .map(({ name, balls }) => `${bold(spoken(t, name))} (${scoreSoFar(balls)})`);
  return lines(
    ...scores.map(
      ({ name, score }) =>
        `${medalFor(score)} ${t('bowling.standing', { name: bold(spoken(t, name)), score, isPerfect: score === 300 })}`,
    ),
    unfinished.length > 0 && t('bowling.unfinished', { nameList: unfinished }),
  );
}

export const scorecardPicture = (t: Language, bowlers: Bowler[]): Message['picture'] => ({
  kind: 'scorecard',
  locale: t.locale,
  bowlers: bowlers.map(({ name, balls }) => ({
    name: spoken(t, name),
    score: scoreOf(balls),
    frames: framesOf(balls).map(({ marks, total, balls: thrown }) => ({
      marks,
      total,
      splits: thrown.map(({ split }) => split === true),
    })),
  })),
  alt: t('bowling.scorecard-alt', {
    scores: bowlers.map(({ name, balls }) => `${spoken(t, name)} ${scoreOf(balls)}`).join(', '),
  }),
});

export const scoreFiles = (t: Language, bowlers: Bowler[]): Message => ({
  ...notice(t('bowling.files')),
  files: [textFile('scorecard.txt', `${classicBox(bowlers)}\n`), textFile('scorecard.csv', scoreCsv(bowlers))],
});

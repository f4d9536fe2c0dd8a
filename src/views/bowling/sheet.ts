import { type Bowler, FRAMES, type Frame, framesOf, nextBall, scoreSoFar } from '../../games/bowling/score.ts';
import type { Language } from '../../locales/language.ts';
import { box, COLUMNS, codeBlock, type Row } from '../box.ts';
import { bold, lines } from '../message.ts';
import { distinctNames, nameTags } from '../names.ts';

/** Five frames fit across a phone. The last cell is wide enough for the tenth. */
const CELLS = [4, 4, 4, 4, 5];
export const NAME_COLUMNS = 18;
const TALLY_NAME_COLUMNS = 8;
/** Follows a ball that left a split. */
const SPLIT = 's';

/** What to call each bowler. A file without names numbers them, and a bare number would read as part of a score. */
export const namesOf = (t: Language, bowlers: Bowler[]): string[] =>
  distinctNames(bowlers.map(({ name }) => name.replace(/^\d\d?$/, (number) => t('bowling.player', { number }))));

export const boldName = (t: Language, bowlers: Bowler[], index: number): string =>
  bold(namesOf(t, bowlers)[index] ?? '');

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

/**
 * A game in play, where `up` is the index of whose ball it is. As many as `mostInFull` bowlers see the frame in hand
 * and the four before it, with running totals. More get a line each.
 */
export function liveSheet(t: Language, bowlers: Bowler[], up: number, mostInFull: number): string {
  if (bowlers.length > mostInFull) return tally(t, bowlers, up);
  return framesFrom(t, bowlers, [Math.max(frameOf(bowlers[up]) - CELLS.length, 0)], up);
}

/** A line a bowler: the frame that is being bowled, the two before it, and the score so far. */
function tally(t: Language, bowlers: Bowler[], up: number): string {
  const { tags, legend } = nameTags(namesOf(t, bowlers), TALLY_NAME_COLUMNS);
  const last = Math.max(frameOf(bowlers[up]), 3);
  const line = (label: string, cell: (frame: number) => string): string =>
    label.padEnd(TALLY_NAME_COLUMNS + 2) + [last - 2, last - 1, last].map((frame) => cell(frame).padEnd(3)).join('');
  const rows = bowlers.map(({ balls }, i): Row => {
    // With no room for a space between balls, 7 and a miss would look like seventy.
    const marks = framesOf(balls).map((frame) => frame.marks.join('').replaceAll('0', '-'));
    return [line(`${i === up ? '>' : ' '}${tags[i]}`, (frame) => marks[frame - 1] ?? ''), String(scoreSoFar(balls))];
  });
  return box([line(` ${t('bowling.frame')}`, String), ...rows]) + legend;
}

const frameOf = (bowler?: Bowler): number => (bowler && nextBall(bowler.balls)?.frame) ?? FRAMES;

import { type Bowler, FRAMES, type Frame, framesOf, nextBall, scoreOf, scoreSoFar } from '../../games/bowling/score.ts';
import type { Language } from '../../locales/language.ts';
import { box, COLUMNS, codeBlock, type Row } from '../box.ts';
import { bold, lines, type Message, notice, textFile, unbroken } from '../message.ts';
import { distinctNames, nameTags } from '../names.ts';
import { classicBox } from './classic.ts';
import { scoreCsv } from './csv.ts';

/** Five frames fit across a phone. The last cell is wide enough for the tenth. */
const CELLS = [4, 4, 4, 4, 5];
const NAME_COLUMNS = 18;
const TALLY_NAME_COLUMNS = 8;
/** Follows a ball that left a split. */
const SPLIT = 's';
const MEDALS = ['', '🥈 ', '🥉 '];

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

/** The frame that is being bowled and the four before it. `up` is the index of whose ball it is. */
export const recentFrames = (t: Language, bowlers: Bowler[], up: number): string =>
  framesFrom(t, bowlers, [Math.max(frameOf(bowlers[up]) - CELLS.length, 0)], up);

/** A line a bowler: the frame that is being bowled, the two before it, and the score so far. */
export function tally(t: Language, bowlers: Bowler[], up: number): string {
  const { tags, legend } = nameTags(namesOf(t, bowlers), TALLY_NAME_COLUMNS);
  const last = Math.max(frameOf(bowlers[up]), 3);
  const line = (label: string, cell: (frame: number) => string): string =>
    label.padEnd(TALLY_NAME_COLUMNS + 2) + [last - 2, last - 1, last].map((frame) => cell(frame).padEnd(3)).join('');
  const rows = bowlers.map(({ balls }, i): Row => {
    const marks = framesOf(balls).map((frame) => frame.marks.join(''));
    return [line(`${i === up ? '>' : ' '}${tags[i]}`, (frame) => marks[frame - 1] ?? ''), String(scoreSoFar(balls))];
  });
  return box([line(` ${t('bowling.frame')}`, String), ...rows]) + legend;
}

const frameOf = (bowler?: Bowler): number => (bowler && nextBall(bowler.balls)?.frame) ?? FRAMES;

/** Who won, the other final scores from the best down, and who has not finished. */
export function standings(t: Language, bowlers: Bowler[]): string {
  const names = namesOf(t, bowlers);
  const all = bowlers.map(({ balls }, i) => ({
    name: bold(names[i] ?? ''),
    score: scoreSoFar(balls),
    due: nextBall(balls),
  }));
  const finished = all.filter(({ due }) => !due).sort((a, b) => b.score - a.score);
  const unfinished = all.filter(({ due }) => due).map(({ name, score }) => `${name} (${score})`);
  const best = finished[0]?.score ?? 0;
  const winners = finished.filter(({ score }) => score === best).map(({ name }) => name);
  const medalFor = (score: number): string => MEDALS[finished.findIndex((other) => other.score === score)] ?? '';
  const others = finished
    .slice(winners.length)
    .map(({ name, score }) => unbroken(`${medalFor(score)}${name} ${score}`));
  const values = { nameList: winners, count: winners.length, score: best, isPerfect: best === 300 };
  return lines(
    winners.length > 0 && t(finished.length > 1 ? 'bowling.wins' : 'bowling.bowls', values),
    others.join(' · '),
    unfinished.length > 0 && t('bowling.unfinished', { nameList: unfinished }),
  );
}

export function scorecardPicture(t: Language, bowlers: Bowler[]): Message['picture'] {
  const names = namesOf(t, bowlers);
  const { tags } = nameTags(names, NAME_COLUMNS);
  const drawn = bowlers.map(({ balls }, i) => ({
    name: names[i] ?? '',
    tag: tags[i] ?? '',
    score: scoreOf(balls),
    frames: framesOf(balls).map(({ marks, total }) => ({ marks, total })),
  }));
  const scores = drawn.map(({ name, score }) => `${name} ${score}`).join(', ');
  return { kind: 'scorecard', bowlers: drawn, alt: t('bowling.scorecard-alt', { scores }) };
}

export const scoreFiles = (t: Language, bowlers: Bowler[]): Message => ({
  ...notice(t('bowling.files')),
  files: [textFile('scorecard.txt', `${classicBox(bowlers)}\n`), textFile('scorecard.csv', scoreCsv(bowlers))],
});

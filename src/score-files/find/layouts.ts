// Which columns hold the balls.
import { FRAMES, MAX_PLAYERS } from '../../games/bowling/score.ts';
import { BALL, COUNT, columnOf, columnsOf, FRAME, fieldsOf, GAME, whole } from './headings.ts';

/** Columns that hold `balls` in known frames, `rolls` that are only numbered, whole `frames`, or single `turns`. */
export interface Layout {
  kind: 'balls' | 'rolls' | 'frames' | 'turns';
  /** The columns of each frame, roll or turn, in the order bowled. */
  groups: number[][];
  /** Which game they hold, where a row has several. */
  game: string;
  /** The heading that is their bowler's name, if one is. */
  nameAt?: number;
}

const MAX_COLUMNS = 4 * FRAMES;
const NTH_BALL = whole(`(?:${BALL} [1-3]|[1-3](?: ${BALL})?|(?:bonus|extra|fill)(?: ${BALL})?)(?: ${COUNT})?`);
/** One ball, likeliest first. */
const PINFALL = [COUNT, 'count|marks?|result|score|value|display|symbol', BALL].map(whole);
const NTH = '(?<frame>\\d\\d?)';
const BONUS = whole(`(?:${FRAME} 10 )?(?:bonus|extra|fill)(?: ${BALL})?(?: [12])?`);
const numbered = (pattern: string): RegExp =>
  whole(`(?:${GAME} (?<game>\\d\\d?) )?${pattern}(?: (?<what>${COUNT}|count|score|total|result|marks?))?`);
const PATTERNS = [
  ['balls', numbered(`${FRAME}? ?${NTH} (?:${BALL} )?(?<ball>[1-3abc])(?: ${BALL})?`)],
  ['balls', numbered(`${BALL} (?<ball>[1-3]) ${FRAME} ${NTH}`)],
  ['rolls', numbered(`${BALL} ${NTH}`)],
  ['rolls', numbered(`${NTH} ${BALL}`)],
  ['frames', numbered(`(?:${FRAME} )?${NTH}(?: ${FRAME})?`)],
] as const;

/** Each set of numbered headings. An export may have several, such as the balls, the pins left and the scores. */
export function layoutsOf(headings: readonly string[]): Layout[] {
  const sets = new Map<string, Layout>();
  for (const [kind, pattern] of PATTERNS) {
    for (const [index, heading] of headings.entries()) {
      const { frame = '0', ball, game = '', what } = pattern.exec(heading)?.groups ?? {};
      const layout = sets.get(kind + game + what) ?? { kind, game, groups: [] };
      const group = layout.groups[Number(frame) - 1] ?? [];
      if (frame === '0' || group.length > MAX_COLUMNS) continue;
      // A heading that was merged over two or three cells leaves blanks after it.
      const width = kind === 'frames' && +frame <= FRAMES ? ([1, 2].find((step) => headings[index + step]) ?? 3) : 1;
      const others = ball ? group.filter((at) => (headings[at] ?? '') <= heading).length : group.length;
      layout.groups[Number(frame) - 1] = group.toSpliced(others, 0, ...[index, index + 1, index + 2].slice(0, width));
      sets.set(kind + game + what, layout);
    }
  }
  return [...sets.values()].flatMap(({ kind, game, groups }): Layout | [] => {
    const columns = groups.flat();
    // Bare numbers head columns only in order: a row of balls may well hold each of them.
    if (columns.some((at, nth) => at < (columns[nth - 1] ?? 0) && /^[\d ]+$/.test(headings[at] ?? ''))) return [];
    // A few cells such as "1 2" and "2 1" are more likely frames that were bowled.
    const isBare = columns.some((at) => /^\d \d$/.test(headings[at] ?? ''));
    const isEnough = kind === 'frames' || isBare ? groups.length >= 5 : groups.length >= 2 && columns.length >= 4;
    if (!isEnough || columns.length > MAX_COLUMNS || !Array.from(groups).every(Boolean)) return [];
    if (kind === 'rolls' || groups.length > FRAMES + 2) return { kind: 'rolls', game, groups };
    // The last balls may be headed as bonuses, or as frames 11 and 12.
    const tenth = groups.slice(FRAMES - 1).flat();
    const bonus = tenth.length > 2 ? [] : columnsOf(headings, BONUS);
    return { kind, game, groups: [...groups.slice(0, FRAMES - 1), [...tenth, ...bonus]] };
  });
}

/** The columns of a turn's balls: those that are numbered, in order, or else the likeliest one. */
export function ballColumns(headings: readonly string[]): number[] {
  const rank = (at: number): number => Number(/\d/.exec(headings[at] ?? '')?.[0] ?? 4);
  const numbered = columnsOf(headings, NTH_BALL).sort((a, b) => rank(a) - rank(b));
  return numbered.length > 0 ? numbered : [columnOf(headings, PINFALL)].filter((at) => at >= 0);
}

/** Where each row is a ball or a frame, the columns of each turn in it: one turn, or one for each bowler. */
export function turnLayoutsOf(headings: readonly string[]): Layout[] {
  const { name, frame } = fieldsOf(headings);
  const balls = ballColumns(headings).filter((at) => /\D/.test(headings[at] ?? ''));
  const turn = (columns: number[]): Layout => ({ kind: 'turns', game: '', groups: [columns] });
  if (frame >= 0 && balls.length > 1) return [turn(balls)];
  const isAlone = balls.every((at) => headings.lastIndexOf(headings[at] ?? '') === at) && !/\d/.test(headings.join());
  if (balls.length > 0) return isAlone && (name >= 0 || frame >= 0) ? [turn(balls)] : [];
  const bowlers = frame === 0 && name < 0 ? columnsOf(headings, /^\p{L}/u).slice(1) : [];
  return bowlers.length <= MAX_PLAYERS ? bowlers.map((nameAt) => ({ ...turn([nameAt]), nameAt })) : [];
}

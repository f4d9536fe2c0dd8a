import { FRAMES, MAX_PLAYERS } from '../../games/bowling/score.ts';

/** What a table's columns hold, by index. A missing column is -1. */
export interface Header {
  /** Columns of single balls in known frames, of whole frames, of numbered balls, of one turn's pins, or of bowlers. */
  kind: 'balls' | 'frames' | 'rolls' | 'turns' | 'bowlers';
  headings: readonly string[];
  /** In the order bowled. */
  columns: { index: number; frame: number }[];
  name: number;
  surname: number;
  seat: number;
  date: number;
  game: number;
  frame: number;
  total: number;
}

type Columns = Pick<Header, 'kind' | 'columns'>;

const MAX_BALL_COLUMNS = 36;
const FRAME = '(?:frame|frm|fr|f|round)';
const BALL = '(?:ball|throw|roll|shot|bowl|delivery|attempt|try|wurf|b|t|r|w)';
const FRAME_BALL = new RegExp(`^${FRAME}? ?(\\d\\d?) (?:${BALL} )?([1-3abc])(?: ${BALL})?(?: pins)?$`);
const BALL_FRAME = new RegExp(`^${BALL} ([1-3]) ${FRAME} (\\d\\d?)$`);
const FRAME_ALONE = new RegExp(`^(?:${FRAME} )?(\\d\\d?)(?: ${FRAME})?$`);
const BALL_ALONE = new RegExp(`^(?:${BALL} (\\d\\d?)|(\\d\\d?) ${BALL})$`);
const BONUS = new RegExp(`^(?:${FRAME} 10 )?(?:bonus|extra|fill)(?: ${BALL})?(?: [12])?$`);
const NAMES = [
  /^(?:player|bowler|athlete)s?(?: name)?$/,
  /^(?:(?:full|first|nick) ?)?name$/,
  /^(?:who|person|user|spieler|joueur|nom|nombre|jugador|naam)$/,
];
const PINS = [
  /^(?:pins?|pinfall)(?: (?:down|knocked down|knocked|hit|count))?$/,
  /^(?:count|mark|marks|result|score)$/,
  new RegExp(`^${BALL}$`),
];

/** "Frame_01-Throw#2", "frame1Throw2" and "1st frame" as plain lower-case words and numbers. */
function plain(heading: string): string {
  // 1- and 2/ are frames that were bowled.
  if (/^(?:-\d|\d[-/])$/.test(heading)) return '';
  const words = heading
    .slice(0, 60)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/(\d)(?:st|nd|rd|th)\b/g, '$1');
  return (words.match(/\p{L}+|\d+/gu) ?? []).map((word) => word.replace(/^0(?=\d)/, '')).join(' ');
}

type Place = { index: number; frame: number; ball: number };

function placed(headings: string[], place: (heading: string) => (string | undefined)[] | undefined): Place[] {
  const places = headings.flatMap((heading, index) => {
    const [frame, ball = '1'] = place(heading) ?? [];
    return frame ? { index, frame: Number(frame), ball: 'abc'.indexOf(ball) + 1 || Number(ball) } : [];
  });
  return places.sort((a, b) => a.frame - b.frame || a.ball - b.ball);
}

/** Whether the numbers count up from 1 to at least `least` of them. */
function countsUp(places: Place[], least: number): boolean {
  const numbers = [...new Set(places.map(({ frame }) => frame))];
  return numbers.length >= least && numbers.every((number, index) => number === index + 1);
}

function ballColumns(headings: string[]): Columns | undefined {
  const bonus = placed(headings, (heading) => (BONUS.test(heading) ? [String(FRAMES)] : undefined));
  // Some sheets call the bonus balls frames 11 and 12.
  const inFrames = (places: Place[]): Place[] =>
    [...places, ...bonus].map((place) => ({ ...place, frame: Math.min(FRAMES, place.frame) }));

  const balls = placed(
    headings,
    (heading) => FRAME_BALL.exec(heading)?.slice(1) ?? BALL_FRAME.exec(heading)?.slice(1).reverse(),
  );
  if (countsUp(balls, 2) && balls.length >= 4) {
    return { kind: 'balls', columns: balls.at(-1)?.ball === 3 ? balls : inFrames(balls) };
  }
  const rolls = placed(headings, (heading) => BALL_ALONE.exec(heading)?.slice(1).filter(Boolean));
  if (countsUp(rolls, 4)) return { kind: 'rolls', columns: rolls };
  if (countsUp(rolls, 2) && headings.includes('frame')) return { kind: 'turns', columns: rolls };

  const frames = placed(headings, (heading) => FRAME_ALONE.exec(heading)?.slice(1));
  // Bare numbers head columns only in order: a row of balls may well hold each of them.
  const bare = frames.some(({ index }) => /^\d+$/.test(headings[index] ?? ''));
  const ordered = frames.every(({ index }, at) => index > (frames[at - 1]?.index ?? -1));
  if (!countsUp(frames, 5) || (bare && !ordered)) return undefined;
  if ((frames.at(-1)?.frame ?? 0) > FRAMES + 2) return { kind: 'rolls', columns: frames };
  // A heading that was merged over two or three cells leaves blanks after it.
  const merged = frames.flatMap((place) => {
    const blanks = [1, 2].findIndex((step) => headings[place.index + step]);
    return Array.from({ length: blanks < 0 ? 3 : blanks + 1 }, (_, step) => ({ ...place, index: place.index + step }));
  });
  return { kind: 'frames', columns: inFrames(merged) };
}

/** The first column that matches, trying the patterns in order. */
const find = (headings: string[], ...patterns: RegExp[]): number =>
  patterns.map((pattern) => headings.findIndex((heading) => pattern.test(heading))).find((index) => index >= 0) ?? -1;

/** Where each row is a ball or a frame: a column of pins, or frame numbers and then a column for each bowler. */
function turnColumns(headings: string[], name: number, frame: number): Columns | undefined {
  const pins = find(headings, ...PINS);
  if (pins >= 0) {
    const alone = headings.lastIndexOf(headings[pins] ?? '') === pins && !/\d/.test(headings.join());
    return alone && (name >= 0 || frame >= 0) ? { kind: 'turns', columns: [{ index: pins, frame: 0 }] } : undefined;
  }
  if (frame !== 0 || name >= 0) return undefined;
  const columns = headings.flatMap((heading, index) => (index > 0 && /^\p{L}/u.test(heading) ? { index, frame } : []));
  return columns.length > 0 && columns.length <= MAX_PLAYERS ? { kind: 'bowlers', columns } : undefined;
}

/** Reads a row as headings, if it names the columns that hold the balls. */
export function headerOf(cells: readonly string[]): Header | undefined {
  const headings = cells.map(plain);
  const name = find(headings, ...NAMES);
  const frame = find(headings, /^frame(?: no| num| number)?$/);
  const found = ballColumns(headings) ?? turnColumns(headings, name, frame);
  if (!found || found.columns.length > MAX_BALL_COLUMNS) return undefined;
  return {
    ...found,
    headings: cells,
    name,
    frame,
    surname: find(headings, /^(?:last ?|sur|family )name$/),
    seat: find(headings, /^seat$/),
    date: find(headings, /^(?:date|datum|fecha)$/, /\bdate\b/, /^(?:day|played|when)$/),
    game: find(headings, /^game(?: no| num| number| id)?$/),
    // Beside a scratch score, the total includes a handicap.
    total: find(
      headings,
      /^scratch\b/,
      /^(?:(?:final|game|total) )?(?:total|score)$/,
      /^(?:tot|final|result|points|summe|gesamt)$/,
    ),
  };
}

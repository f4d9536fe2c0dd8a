import { FRAMES } from '../../games/bowling/score.ts';
import { wordOf } from '../score/words.ts';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const DATES = [
  String.raw`\d{4}([-/.])\d\d?\1\d\d?(?:T[\d:.]{5,12}Z?)?`,
  // 10-10-10 and 9-1-10 are tenth frames.
  String.raw`\d\d?([-/.])\d\d?\2(?:\d{4}|(?!(?<=-)10)[1-9]\d)`,
  String.raw`\d\d?[ -]${MONTH}[ -]\d{4}`,
  String.raw`${MONTH} \d\d?,? \d{4}`,
];
export const DATE = new RegExp(String.raw`(?<![\w/-])(?:${DATES.join('|')})(?![\w/-])`, 'i');

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
const FRAME = '(?:frame|frm|fr|f|round|cuadro|entrada|carreau)';
const BALL = '(?:ball|throw|roll|shot|bowl|delivery|attempt|try|wurf|tiro|bola|lancer|boule|worp|b|t|r|w)';
const GAME = '(?:game|gm|g|spiel|partie|partida|juego|linea)';
const COUNT = '(?:(?:pins?|pinfall)(?: (?:down|knocked|knocked down|hit|count))?|knocked(?: down| pins)?)';
const PERSON = '(?:player|bowler|athlete|spieler|joueur|jugador|jogador|giocatore|speler)';
const NUMBER = '(?: no| nr| num| number| id| index)?';

export const BOWLER = whole(`${PERSON}s?(?: name)?`);
export const NAME = whole('(?:(?:full|1|nick|display|user) ?)?name|who|person|user|nom|nombre|nome|naam');
/** A whole game's balls, or a frame's. */
export const BALLS = whole(`(?:\\w+ )?(?:frames|${BALL}(?<=...)s|deliveries|wurfe|marks|notation)(?: data| list)?`);
export const NTH_BALL = whole(`(?:${BALL} [1-3]|[1-3](?: ${BALL})?|(?:bonus|extra|fill)(?: ${BALL})?)(?: ${COUNT})?`);
/** One ball, likeliest first. */
export const PINFALL = [COUNT, 'count|marks?|result|score|value|display|symbol', BALL].map(whole);

const FIELDS = {
  name: [BOWLER, NAME],
  surname: [/^(?:last ?|sur|family )name$/],
  seat: [/^seat$/],
  date: [/^(?:date|datum|fecha)$/, /\bdate\b/, /^(?:day|played|when)$/],
  game: [whole(GAME + NUMBER)],
  frame: [whole(`frame${NUMBER}`)],
  // Beside a scratch score, the total includes a handicap.
  total: [/^scratch\b/, /^(?:(?:final|game|total) )?(?:total|score)$/, /^(?:tot|final|result|points|summe|gesamt)$/],
};

/** The index of each column that says something about a card, or -1. */
export type Fields = Record<keyof typeof FIELDS, number> & { bowlers: number[] };

const ORDINALS = ['first', 'second', 'third'];

/** "Frame_01-Throw#2", "frame1Throw2" and "1st frame" as plain lower-case words and numbers. */
export function plain(heading: string): string {
  // 1- and 2/ are frames that were bowled.
  if (/^(?:-\d|\d[-/])$/.test(heading)) return '';
  const spaced = heading.slice(0, 60).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const bare = spaced.normalize('NFD').replace(/\p{M}|(?<=\d)(?:st|nd|rd|th)\b|(?<!\d)0(?=\d)/giu, '');
  const words = bare.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  return words.map((word) => ORDINALS.indexOf(word) + 1 || word).join(' ');
}

/** The first column that matches, trying the patterns in order. */
export const columnOf = (headings: readonly string[], patterns: readonly RegExp[]): number =>
  patterns.map((pattern) => headings.findIndex((heading) => pattern.test(heading))).find((index) => index >= 0) ?? -1;

export function fieldsOf(headings: readonly string[]): Fields {
  const found = Object.entries(FIELDS).map(([field, patterns]) => [field, columnOf(headings, patterns)]);
  // A college's export names the bowler of each ball, since a team may share a game.
  const bowlers = headings.flatMap((heading, index) => (/\d (?:bowler|player)(?: name)?$/.test(heading) ? index : []));
  return { ...Object.fromEntries(found), bowlers };
}

export type Facts = Record<'name' | 'seat' | 'date' | 'game', string> & { frame: number; total: number | undefined };

/** What a row says about its card. */
export function factsOf(cells: readonly string[], fields: Fields): Facts {
  const cell = (index: number): string => cells[index]?.trim() ?? '';
  const team = [...new Set(fields.bowlers.map(cell))].filter(Boolean).join(', ');
  return {
    // The apostrophe that keeps a spreadsheet from running a name as a formula is no part of it.
    name: (`${cell(fields.name)} ${cell(fields.surname)}`.trim() || team).replace(/^'(?=['=+\-@＝＋－＠])/, ''),
    seat: cell(fields.seat),
    date: DATE.exec(cell(fields.date))?.[0].replace(/T\d.*/, '') ?? cell(fields.date),
    game: cell(fields.game),
    frame: Math.min(FRAMES, Number(cell(fields.frame))) || 0,
    total: wordOf(cell(fields.total)).number,
  };
}

/** Columns that may hold a game: single `balls` in known frames, `rolls` that are only numbered, or whole `frames`. */
export interface Layout {
  kind: 'balls' | 'rolls' | 'frames';
  /** In the order bowled. */
  columns: { index: number; frame: number }[];
  /** Which game they hold, where a row has several. */
  game: string;
}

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

function layoutOf({ kind, columns, game }: Layout, headings: readonly string[]): Layout | [] {
  const numbers = [...new Set(columns.map(({ frame }) => frame))];
  const isEnough = columns.length >= 4 && numbers.length >= { balls: 2, rolls: 4, frames: 5 }[kind];
  if (!isEnough || columns.length > 4 * FRAMES || numbers.some((number, at) => number !== at + 1)) return [];
  // Bare numbers head columns only in order: a row of balls may well hold each of them.
  const isBare = columns.some(({ index }) => /^\d+$/.test(headings[index] ?? ''));
  if (isBare && columns.some(({ index }, at) => index < (columns[at - 1]?.index ?? 0))) return [];
  // Some sheets call the bonus balls frames 11 and 12.
  if (kind === 'rolls' || numbers.length > FRAMES + 2) return { kind: 'rolls', columns, game };
  // A heading that was merged over two or three cells leaves blanks after it.
  const merged = columns.flatMap(({ index, frame }) => {
    const width = kind === 'frames' ? ([1, 2].find((step) => headings[index + step]) ?? 3) : 1;
    return Array.from({ length: width }, (_, step) => ({ index: index + step, frame: Math.min(FRAMES, frame) }));
  });
  const hasThird = columns.filter(({ frame }) => frame === FRAMES).length > 2;
  const bonus = headings.flatMap((heading, index) =>
    !hasThird && BONUS.test(heading) ? { index, frame: FRAMES } : [],
  );
  return { kind, columns: [...merged, ...bonus], game };
}

/** Each set of numbered headings. An export may have several, such as the balls, the pins left and the scores. */
export function layoutsOf(headings: readonly string[]): Layout[] {
  const places = PATTERNS.flatMap(([kind, pattern]) =>
    headings.flatMap((heading, index) => {
      const { frame, ball = '1', game = '', what = '' } = pattern.exec(heading)?.groups ?? {};
      const order = 'abc'.indexOf(ball) + 1 || Number(ball);
      return frame ? { kind, game, set: `${kind} ${game} ${what}`, index, frame: Number(frame), order } : [];
    }),
  );
  return [...new Map(places.map((place) => [place.set, place])).values()].flatMap(({ kind, game, set }) => {
    const columns = places.filter((place) => place.set === set).sort((a, b) => a.frame - b.frame || a.order - b.order);
    return layoutOf({ kind, columns, game }, headings);
  });
}

import { FRAMES, MAX_PLAYERS } from '../../games/bowling/score.ts';
import { unguarded } from '../open/text.ts';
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
const NTH_BALL = whole(`(?:${BALL} [1-3]|[1-3](?: ${BALL})?|(?:bonus|extra|fill)(?: ${BALL})?)(?: ${COUNT})?`);
/** One ball, likeliest first. */
const PINFALL = [COUNT, 'count|marks?|result|score|value|display|symbol', BALL].map(whole);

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

const MARKDOWN_BOLD = /^\*\*(.+)\*\*$/;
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

const columnsOf = (headings: readonly string[], pattern: RegExp): number[] =>
  headings.map((heading, index) => (pattern.test(heading) ? index : -1)).filter((index) => index >= 0);

/** The first column that matches, trying the patterns in order. */
const columnOf = (headings: readonly string[], patterns: readonly RegExp[]): number =>
  patterns.map((pattern) => headings.findIndex((heading) => pattern.test(heading))).find((index) => index >= 0) ?? -1;

export function fieldsOf(headings: readonly string[]): Fields {
  const found = Object.entries(FIELDS).map(([field, patterns]) => [field, columnOf(headings, patterns)]);
  // A college's export names the bowler of each ball, since a team may share a game.
  return { ...Object.fromEntries(found), bowlers: columnsOf(headings, /\d (?:bowler|player)(?: name)?$/) };
}

export type Facts = Record<'name' | 'seat' | 'date' | 'game', string> & { frame: number; total: number | undefined };

/** What a row says about its card. */
export function factsOf(cells: readonly string[], fields: Fields): Facts {
  const cell = (index: number): string => cells[index]?.trim() ?? '';
  const team = [...new Set(fields.bowlers.map(cell))].filter(Boolean).join(', ');
  const name = `${cell(fields.name)} ${cell(fields.surname)}`.trim() || team;
  return {
    name: unguarded(name.replace(MARKDOWN_BOLD, '$1')),
    seat: cell(fields.seat),
    date: DATE.exec(cell(fields.date))?.[0].replace(/T\d.*/, '') ?? cell(fields.date),
    game: cell(fields.game),
    frame: Math.min(FRAMES, Number(cell(fields.frame))) || 0,
    total: wordOf(cell(fields.total)).number,
  };
}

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

// What a heading or a key means, and what a row says about its bowler and game.
import { FRAMES } from '../../games/bowling/score.ts';
import { unguarded } from '../open/text.ts';
import { wordOf } from '../score/words.ts';

export const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?:${MONTHS.join('|')})[a-z]{0,6}`;
const DATES = [
  String.raw`\d{4}([-/.])\d\d?\1\d\d?(?:T[\d:.]{5,12}Z?)?`,
  // 10-10-10 and 9-1-10 are tenth frames.
  String.raw`\d\d?([-/.])\d\d?\2(?:\d{4}|(?!(?<=-)10)[1-9]\d)`,
  String.raw`\d\d?[ -]${MONTH}[ -]\d{4}`,
  String.raw`${MONTH} \d\d?,? \d{4}`,
];
export const DATE = new RegExp(String.raw`(?<![\w/-])(?:${DATES.join('|')})(?![\w/-])`, 'i');

export const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
export const FRAME = '(?:frame|frm|fr|f|round|cuadro|entrada|carreau)';
export const BALL = '(?:ball|throw|roll|shot|bowl|delivery|attempt|try|wurf|tiro|bola|lancer|boule|worp|b|t|r|w)';
export const GAME = '(?:game|gm|g|spiel|partie|partida|juego|linea)';
export const COUNT = '(?:(?:pins?|pinfall)(?: (?:down|knocked|knocked down|hit|count))?|knocked(?: down| pins)?)';
const PERSON = '(?:player|bowler|athlete|spieler|joueur|jugador|jogador|giocatore|speler)';
const NUMBER = '(?: no| nr| num| number| id| index)?';

export const BOWLER = whole(`${PERSON}s?(?: name)?`);
export const NAME = whole('(?:(?:full|1|nick|display|user) ?)?name|who|person|user|nom|nombre|nome|naam');
/** A whole game's balls, or a frame's. */
export const BALLS = whole(`(?:\\w+ )?(?:frames|${BALL}(?<=...)s|deliveries|wurfe|marks|notation)(?: data| list)?`);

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
type Fields = Record<keyof typeof FIELDS, number> & { bowlers: number[] };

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

export const columnsOf = (headings: readonly string[], pattern: RegExp): number[] =>
  headings.map((heading, index) => (pattern.test(heading) ? index : -1)).filter((index) => index >= 0);

/** The first column that matches, trying the patterns in order. */
export const columnOf = (headings: readonly string[], patterns: readonly RegExp[]): number =>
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

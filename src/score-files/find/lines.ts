import { FRAMES } from '../../games/bowling/score.ts';
import { cardOf } from '../score/card.ts';
import { isBall, isBalls, isNumber, isStrike, isWordy, REMARK, textOf, type Word, wordsOf } from '../score/words.ts';
import { countsUp, isMarked, type Row } from './evidence.ts';
import { DATE } from './headings.ts';

/** One bowler's worth of free text, taken apart. */
export interface Line extends Row {
  at: number;
  /** Whatever follows the unbroken run of `words` that could be balls. */
  tail: readonly Word[];
  /** More likely a title, such as "Tuesday league, week 4", than someone's balls. */
  title: boolean;
}

type Parts = Pick<Line, 'name' | 'words' | 'tail'>;

const TIME = /(?<!\w|player )\d\d?:[0-5]\d(?::\d\d)?(?: ?[ap]m)?(?![\w/-])/i;
const LEAD_IN =
  /^\s*(?:\d{1,3}[.)] |[*•>] |- (?=\p{L}{2})|frame ?\d\d?:|(?:rolls|balls|pins|frames|throws|marks)(?: ?[:=]| +(?=[\dX])))/iu;
const TOTAL_LABEL = /(?<=[\dX/-][ ,] {0,9}(?:total|score)):/i;
const UP_TO_NEXT_NAME = /:(?=[^:]*:)(?:[\s,|"]*[\dXFS()/\p{Pd}]+(?![^\s,|;"]))*(?:[^:;]*;|[\s,|]*)(?=[^:]+:)/giu;
const HEADING = /^(?:frame|game|round)(?: \d+)?$/i;
const NUMBERED = /^(?:player|bowler|team|game|lane)$/i;
const TITLE =
  /(?:^|\W)(?:week|game|lane|round|frame|night|day|season|league|match|session|date|player|bowler|page|of)s?\W*$/i;
const GIVEN_AND_SURNAME = /^([\p{L}\p{M}.'’ -]+) (?:day|lane|page|weeks|player|bowler)$/iu;
const WEEKDAY = /(?:mon|tues|wednes|thurs|fri|satur|sun)day$/i;
const YEAR = /^(?:19|20)\d\d(?:[-/]\d{2,4})?$/;

/** Where a name that is set off from the balls ends: at its closing quote, its colon, a tab or a spaced bar. */
function nameEnd(text: string): number {
  const colon = text.indexOf(':');
  if (colon >= 0 && (colon < 8 || wordsOf(text.slice(0, colon)).filter(isBalls).length < 4)) return colon;
  const cell = /^[\s|]*(?![\s|])(?:"[^"]*"|[^\t|;]*(?:\t|\s\|))/.exec(text.slice(0, 100))?.[0] ?? '';
  const words = wordsOf(cell);
  return words.some(isWordy) && !words.slice(-2).every(isBalls) ? cell.length : 0;
}

/** Whether what looks like balls is part of a name: the X of "X Æ", or the 2 of "Player 2" or "Bo 2 9- X …". */
function isInName(words: readonly Word[], index: number): boolean {
  const [word, ...rest] = words.slice(index, index + FRAMES + 1);
  if (isWordy(rest[0])) return rest.slice(1, 7).filter(isBalls).length > (index > 0 ? 1 : 0);
  if (!isNumber(word) || countsUp(words.slice(index, index + 6))) return false;
  const frames = rest.filter((next) => next.text === 'X' || next.marks.length > 1);
  const startsGame = word?.text.length === 1 && frames.length === FRAMES && !frames.every(isBall);
  const before = words[index - 1]?.text ?? '';
  const isSurname = before === 'Lane' && isWordy(words[index - 2]);
  return startsGame || (NUMBERED.test(before) && !isSurname);
}

/** Whether the dash in "Ann - X 7/" only sets the name off. It may be a miss where balls stand apart. */
function isHyphen([, ...rest]: readonly Word[]): boolean {
  const has = (text: string): boolean => rest.some((word) => word.text === text);
  if (rest.length === 1 || rest[0]?.text === 'X' || has('0') || !rest.slice(0, 3).every(isBall)) return true;
  return !has('-') && cardOf(rest).whole;
}

function nameIn(head: string): string {
  const cells = head.slice(0, 200).split(/["\t|│║┃;=[]|,(?! )/);
  const names = cells.map((cell) => /[^\s,*{](?:.*[^\s,*])?/.exec(cell)?.[0] ?? '').filter(Boolean);
  return names.find((name) => /\D/.test(name)) ?? names[0] ?? '';
}

function takeApart(text: string): Parts {
  const from = nameEnd(text);
  const all = wordsOf(text.slice(from));
  // The name runs up to the first ball, unless a colon has ended it.
  const isFirst = (word: Word, at: number): boolean => isBalls(word) && (from > 0 || !isInName(all, at));
  const start = text[from] === ':' ? 0 : all.findIndex(isFirst);
  const past = all.slice(0, start + 1).reduce((at, { typed }) => text.indexOf(typed, at) + typed.length, from);
  const head = start < 0 ? text : text.slice(0, text[from] === ':' ? from : past - (all[start]?.typed.length ?? 0));
  const rest = start < 0 ? [] : all.slice(start);
  const end = rest.findIndex((word) => !isBalls(word));
  const words = rest.splice(0, end < 0 ? rest.length : end);
  if (from === 0 && start > 0 && words[0]?.text === '-' && /[^,;|] $/.test(head) && isHyphen(words)) words.shift();
  return { name: nameIn(head), words, tail: rest };
}

export const isFrameOrLess = (words: readonly Word[]): boolean => words.flatMap(({ marks }) => marks).length <= 3;

/** "Club night" and "Match day" lead up to a number, but "Doris Day" and "Lois Lane" are people. */
function isPerson(name: string): boolean {
  const given = GIVEN_AND_SURNAME.exec(name)?.[1];
  return given !== undefined && !TITLE.test(given) && !WEEKDAY.test(given);
}

/** Whether a title could be a bowler after all, as "Lois Lane 7" and "Lane: 9 0" could. */
export const mayBeBowler = ({ name, words, tail }: Parts): boolean =>
  (isPerson(name) ? words.length > 0 : words.length > 1 && words.every(isNumber)) && !tail[0] && !cardOf(words).fault;

function isTitle({ name, words, tail }: Parts): boolean {
  const balls = [...words, ...tail].filter(isBalls).length;
  if (words.some(isMarked) || (balls >= 8 && balls > 0.6 * (words.length + tail.length))) return false;
  if (words.length === 0) return !tail.some(isMarked);
  // "Opening Day 1" is no whole frame, so it stays a title.
  const isNamedLikeOne = TITLE.test(name) && !(isPerson(name) && (words.length > 1 || isStrike(words[0])));
  if (words.length < 4 && (isNamedLikeOne || (tail.length > 0 && words.every(isNumber)))) return true;
  return words.every(({ text }) => YEAR.test(text)) || (/^(?:game|lane) \d/i.test(name) && /-/.test(textOf(words)));
}

/** With no line ends to type, `Ann: X 9-, Bo: 81` and `Ann X 9-; Bo 7/` are two lines, but `Ann;10;7` is one. */
function bowlersOn(text: string): string[] {
  const parts = text.split(';').filter((part) => part.trim());
  const words = parts.length > 1 ? parts.map(wordsOf) : [[]];
  const named = words.filter((part) => !part.every(isBalls)).length;
  const areLines = named === parts.length || (named === 0 && words.some((part) => part.length > 3));
  const isSplit = areLines && words.every((part) => part[1] && isBalls(part.at(-1)));
  return (isSplit ? parts : [text]).flatMap((part) => part.replace(UP_TO_NEXT_NAME, '$&\n').split('\n'));
}

export function takeLinesApart(texts: readonly string[]): Line[] {
  let [date, game] = ['', ''];
  return texts.flatMap((whole, index) => {
    const bare = whole.replace(REMARK, '').replace(LEAD_IN, '');
    const dated = DATE.exec(bare)?.[0];
    const text = (dated ? bare.replace(DATE, '').replace('()', '') : bare).replace(TIME, '').replace(TOTAL_LABEL, '');
    if (wordsOf(text).length === 0 && !dated) return [];
    date = dated ?? date;
    return bowlersOn(text).map((bowler) => {
      const { name, words, tail } = takeApart(bowler);
      const title = countsUp(words) || isTitle({ name, words, tail });
      const heading = title && (countsUp(words) || (name ? HEADING.test(name) : dated !== undefined));
      if (heading && /^game/i.test(name)) game = name + textOf(words);
      return { at: index + 1, name, words, tail, occasion: date + game, title, heading };
    });
  });
}

// The words in a league's cells, in any language.

import { plainDigits } from '../../common/digits.ts';
import { MAX_SCORE } from '../../games/league/rules.ts';
import type { Score } from '../../games/league/season.ts';
import { plain } from '../find/headings.ts';

/** Text with one language's words for a league put into English. Nothing if it has none of them. */
export type Translate = (text: string) => string | undefined;

const ABSENT = /^(?:absent|absentee|abs|a|blind|bl|b)$/;
const VACANT = /^(?:vacant|vacancy)(?: bowler| player| \d+| [a-h])?$/;
const BYE = /^(?:team )?bye(?: week| team)?$/;
const FORFEIT = /^(?:forfeit|forfeits|forfeited|ff)$/;
const SUBSTITUTE = /^(?:sub|subs|substitute|s)$/;
const NO = /^(?:no|n|false|0)$/;
const YES = /^(?:yes|y|true|1|x|)$/;
const SUM = '(?:totals?|subtotal|sum|handicap|hdcp|hcp|scratch|points|average)';
const OF_SUM = `(?:${SUM}|team|game|score|pins|series|grand|with|w|won|week|\\d+)`;
const SUMMARY = new RegExp(`^(?:${OF_SUM} )*${SUM}(?: ${OF_SUM})*$`);
const MAX_REMEMBERED = 5000;

/** What the sheet's own CSV has for a game that an absence doesn't cover. A hyphen would start a formula. */
export const NOT_BOWLED = '–';

export const isBlank = (text: string): boolean => text === '' || /^[\s\p{Pd}]+$/u.test(text);

/** A number of at most three digits, with a decimal point or comma. */
export function numberIn(text: string): number | undefined {
  if (/^\d{0,3}$/.test(text)) return text ? Number(text) : undefined;
  const digits = plainDigits(text).trim().replace(/^['+]/, '');
  return /^\d{1,3}(?:[.,]\d+)?$/.test(digits) && !/^[1-9][.,]\d{3}$/.test(digits)
    ? Number(digits.replace(',', '.'))
    : undefined;
}

export class Words {
  readonly #languages: readonly Translate[];
  // A file says the same few things thousands of times.
  readonly #remembered = new Map<string, string[]>();

  constructor(languages: readonly Translate[]) {
    this.#languages = languages;
  }

  /** The text as plain English words: as it stands, and then as each language would mean it. */
  meanings(text: string): string[] {
    if (this.#remembered.size > MAX_REMEMBERED) this.#remembered.clear();
    const start = text.slice(0, 60);
    const meanings =
      this.#remembered.get(start) ??
      [start, ...this.#languages.map((translate) => translate(start) ?? start)].map(plain);
    this.#remembered.set(start, meanings);
    return meanings;
  }

  #says(pattern: RegExp, text: string): boolean {
    return this.meanings(text).some((meaning) => pattern.test(meaning));
  }

  /** A blank is null, and what is no score is undefined. */
  score(text: string): Score | undefined {
    const pins = numberIn(text);
    if (pins !== undefined) return Number.isInteger(pins) && pins <= MAX_SCORE ? pins : undefined;
    if (isBlank(text)) return null;
    return this.#says(ABSENT, text) ? 'absent' : undefined;
  }

  isVacant = (text: string): boolean => this.#says(VACANT, text);
  isBye = (text: string): boolean => this.#says(BYE, text);
  isForfeit = (text: string): boolean => this.#says(FORFEIT, text);
  isSubstitute = (text: string): boolean => this.#says(SUBSTITUTE, text);
  /** Such as "Team total", which is nobody's name. */
  isSummary = (text: string): boolean => this.#says(SUMMARY, text);

  /** A cell in a column of ticks. Any sign is one. Other text is undefined, since it may be someone's name. */
  tick(text: string): boolean | undefined {
    if (isBlank(text) || this.#says(NO, text)) return false;
    return [YES, ABSENT, FORFEIT, SUBSTITUTE].some((pattern) => this.#says(pattern, text)) || undefined;
  }
}

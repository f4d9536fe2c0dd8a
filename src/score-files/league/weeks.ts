// Which week each row belongs to, by its number, its date or its scores.

import { plainDigits } from '../../common/digits.ts';
import { grouped } from '../../common/groups.ts';
import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { nameKey } from '../../games/league/names.ts';
import { MAX_WEEKS } from '../../games/league/rules.ts';
import { latestWeek, type Season } from '../../games/league/season.ts';
import { datesOf, daysBetween } from './dates.ts';
import type { LeagueContext } from './reading.ts';
import type { Remarks, Row } from './rows.ts';
import type { Words } from './words.ts';

/** Matches that are this many days apart are in different weeks. */
const WEEK_APART = 5;

/** The number in "Thursday Mixed, week 3". */
export const weekInTitle = (words: Words, title: string): string | undefined =>
  words
    .meanings(title.replace(/[,;\t]+$/, '').slice(-60))
    .map((meaning) => /(?:^w|\b(?:week|wk|round)) (?:no )?(\d\d?)\b|^(\d\d?) week$/.exec(meaning)?.slice(1).join(''))
    .find(Boolean);

const numberOf = (text: string): number | undefined => {
  const digits = /^(?:\p{L}+\.? ?)?[#']?(\d{1,3})(?:[.,]0+)?(?:\.|st|nd|rd|th|[ºª°])?$/u.exec(plainDigits(text))?.[1];
  return digits === undefined ? undefined : Number(digits);
};

/** The week of the league that already holds most of these scores, so that a file sent twice counts once. */
function weekHolding(rows: Row[], season: Season | undefined): number | undefined {
  const bowled = rows.filter(({ bowler, scores }) => bowler && typeof scores.at(-1) === 'number');
  const keys = new Set(
    bowled.map(({ bowler, scores }) => `${nameKey(bowler ?? '')} ${scores.length} ${scores.at(-1)}`),
  );
  const same = new Map<number, number>();
  for (const { week, bowler, scores } of season?.nights ?? []) {
    const key = nameKey(bowler ?? '');
    const count = scores.filter((score, game) => keys.has(`${key} ${game + 1} ${score}`)).length;
    same.set(week, (same.get(week) ?? 0) + count);
  }
  return [...same].find(([, count]) => count > Math.max(1, keys.size / 2))?.[0];
}

/** The rows of each date, in order. Dates a few days apart are one week, unless a team bowls on both. */
function byWeek(rows: Row[]): Row[][] {
  const days = grouped(rows, ({ date }) => date);
  const weeks: Row[][] = [];
  for (const [date, day] of [...days].sort(([a], [b]) => a.localeCompare(b))) {
    const last = weeks.at(-1) ?? [];
    const teams = new Set(last.map(({ team }) => nameKey(team)));
    const isNear = last[0] && daysBetween(last[0].date, date) < WEEK_APART;
    if (isNear && !day.some(({ team }) => teams.has(nameKey(team)))) last.push(...day);
    else weeks.push(day);
    if (weeks.length > MAX_WEEKS) break;
  }
  return weeks;
}

/** Rows that give no week's number go to the week that has their date or their scores, or else to the next. */
function placeByDate(rows: Row[], { season, week: given }: LeagueContext, { notes }: Remarks): void {
  const dated = season?.matches.filter(({ date }) => date) ?? [];
  const weeks = byWeek(rows);
  let next = given ?? (season ? latestWeek(season) : 0) + 1;
  for (const group of weeks) {
    const [{ date, where }] = group as [Row];
    const known =
      dated.find((match) => group.some((row) => row.date === match.date))?.week ?? weekHolding(group, season);
    const week = (weeks.length === 1 ? given : undefined) ?? known ?? next;
    const isBehind = date && dated.some((match) => match.week < week && (match.date ?? '') > date);
    if (isBehind && known === undefined && given === undefined) refuse('league-file.early-date', { where, date });
    next = Math.max(next, week + 1);
    for (const row of group) row.week = week;
  }
  const [first, last] = [weeks[0]?.[0], weeks.at(-1)?.[0]];
  if (first && last)
    notes.push(
      weeks.length > 1
        ? phrase('league-file.weeks-by-date', { first: first.week, last: last.week })
        : phrase('league-file.one-week', { week: first.week }),
    );
}

/** The rows are changed in place, since copying a season's would take longer than reading them. */
export function placeInWeeks(rows: Row[], context: LeagueContext, remarks: Remarks): void {
  const numbers = new Map([...new Set(rows.map(({ weekText }) => weekText))].map((text) => [text, numberOf(text)]));
  const isNumbered = rows.some(({ weekText }) => numbers.get(weekText) !== undefined);
  const dateTextOf = ({ weekText, date }: Row): string => (isNumbered ? date : weekText || date);
  const { dates, unclear } = datesOf([...new Set(rows.map(dateTextOf))]);
  const isDated = rows.some(dateTextOf);
  for (const row of rows) {
    const [{ where }, typed] = [row, isNumbered ? row.weekText : dateTextOf(row)];
    const isKnown = isNumbered ? numbers.get(typed) !== undefined : !isDated || dates.has(typed);
    if (!isKnown && !typed) refuse('league-file.no-week', { where });
    if (!isKnown) refuse('league-file.bad-week', { where, typed, most: MAX_WEEKS });
    if (!isNumbered && unclear === typed) refuse('league-file.unclear-date', { where, typed });
    row.week = numbers.get(row.weekText) ?? 0;
    row.date = (!unclear && dates.get(dateTextOf(row))) || '';
  }
  if (!isNumbered) placeByDate(rows, context, remarks);
  const beyond = rows.find(({ week }) => week < 1 || week > MAX_WEEKS);
  if (beyond)
    refuse('league-file.bad-week', { where: beyond.where, typed: beyond.weekText || beyond.date, most: MAX_WEEKS });
}

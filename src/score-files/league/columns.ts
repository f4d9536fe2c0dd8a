// Which column holds what.

import { columnOf, whole } from '../find/headings.ts';
import type { Words } from './words.ts';

const NUMBER = '(?:no|nr|num|number|id)';
const named = (thing: string): RegExp => whole(`(?:name (?:of )?)?(?:${thing})(?: s)?(?: (?:full )?name)?`);
const numbered = (thing: string): RegExp => whole(`(?:${NUMBER} )?(?:${thing})(?: ${NUMBER})?`);
const GAME = '(?:game|gm|g|line|string)';
const SCORE = '(?:score|scratch|scr|pins|pinfall|result)';
const AVERAGE = '(?:average|avg|ave|av)';
const ENTERING =
  '(?:entering|enter|entry|ent|e|book|starting|start|initial|opening|prior|previous|prev|last (?:season|year)(?: s)?)';
const OPPONENT =
  '(?:opponents?|opposing|opposition|opp|vs|v|versus|against|playing|played against)(?: team)?|team opponent';

/** Each field's headings, likeliest first. A column goes to the first field that takes it. */
const FIELDS = {
  week: [numbered('(?:league )?(?:week|wk)'), numbered('w|round|rd|night|session|match ?day')],
  date: [whole('(?:\\w+ )?date(?: bowled| played)?|week of|day')],
  team: [named('team'), named('club|squad|side'), numbered('team|tm')],
  teamNumber: [numbered('team|tm')],
  opponent: [named(OPPONENT), numbered(OPPONENT)],
  bowler: [named('bowlers?|players?|athlete|member'), whole('(?:full )?name|who|person')],
  firstName: [whole('(?:1 |first|given |fore)name')],
  surname: [whole('(?:last ?|sur|family )name')],
  game: [numbered(GAME)],
  // Beside a scratch score, the total includes a handicap.
  score: [`(?:${GAME} )?(?:scratch|scr)(?: ${SCORE}| ${GAME})?`, `(?:${GAME} )?${SCORE}(?: ${SCORE})?`].map(whole),
  series: [whole('(?:scratch|scr) (?:series|total)|ss'), whole('series|total(?: pins)?')],
  points: [whole('points|pts')],
  handicap: [whole(`(?:bowler |player )?(?:handicap|hdcp|hcp|hcap|hndcp|hdc|hdp|hc|h cap)(?: per ${GAME})?`)],
  entering: [whole(`${ENTERING} ${AVERAGE}|${AVERAGE} ${ENTERING}|entering|book`)],
  average: [whole(AVERAGE)],
  lane: [numbered('lanes?|pair')],
  match: [numbered('match')],
  substitute: [whole('(?:is )?(?:sub|substitute)')],
  absent: [whole('absent|blind')],
  forfeit: [whole('forfeit(?:ed)?')],
  unfinished: [whole('unfinished')],
  awarded: [whole('points awarded')],
  note: [whole('notes?')],
};
export type Field = keyof typeof FIELDS;

const NTH_GAME = [
  `(?:${SCORE} )?${GAME} (?:${NUMBER} )?(\\d\\d?)(?: ${SCORE})*`,
  `(\\d\\d?) ${GAME}`,
  `${SCORE} (\\d\\d?)`,
  '([1-9])',
].map(whole);

const SPELT = ['one', 'two', 'three', 'four', 'five', 'six'];
const inDigits = (text: string): string => text.replace(/(?<= )\w+$/, (word) => `${SPELT.indexOf(word) + 1 || word}`);

export interface Columns {
  at: Partial<Record<Field, number>>;
  /** The column of each game, where a row is a whole night. */
  games: Map<number, number>;
  /** Whether a row is one game. */
  isByGame: boolean;
  /** A heading that two columns have, so that either could be meant. */
  repeated?: string;
}

export const hasScores = ({ games, isByGame }: Columns): boolean => isByGame || games.size > 0;

/** Whether bare numbers head the games. A lone one is more likely in a title, and a large one in a row of scores. */
const countsGames = (headings: string[]): boolean =>
  headings.some((heading, at) => heading === '1' && headings[at + 1] === '2') &&
  !headings.some((heading) => /^\d{2,}$/.test(heading));

function gameColumns(headings: string[]): Map<number, number> {
  const games = new Map<number, number>();
  for (const pattern of NTH_GAME) {
    if (pattern === NTH_GAME.at(-1) && (games.size > 0 || !countsGames(headings))) break;
    for (const [column, heading] of headings.entries()) {
      const game = Number(pattern.exec(inDigits(heading))?.[1]);
      if (game > 0 && !games.has(game)) games.set(game, column);
    }
  }
  return games;
}

/** `headings` are the `cells` in English. */
function columnsBy(cells: string[], headings: string[]): Columns {
  const at: Columns['at'] = {};
  const games = gameColumns(headings);
  const taken = new Set(games.values());
  const free = headings.map((heading, column) => (taken.has(column) ? '' : heading));
  for (const [field, patterns] of Object.entries(FIELDS) as [Field, RegExp[]][]) {
    const column = columnOf(free, patterns);
    if (column < 0) continue;
    at[field] = column;
    free[column] = '';
  }
  at.bowler ??= at.firstName ?? at.surname;
  const isByGame =
    games.size === 0 && (at.score ?? (at.game === undefined ? undefined : (at.series ?? at.points))) !== undefined;
  if (isByGame) Object.assign(at, { score: at.score ?? at.series ?? at.points, series: undefined });
  const repeated = cells.find((cell, i) => i === at.bowler && cells.lastIndexOf(cell) > i);
  return { at, games, isByGame, repeated };
}

export const usedBy = ({ at, games }: Columns): number[] =>
  [...Object.values(at), ...games.values()].filter((column) => column !== undefined);

/** "Team #" is a number, and "Score (scratch)" is a score. */
const withoutAside = (cell: string): string =>
  cell
    .replace(/#|№/g, ' no ')
    .replace(/(?<=\S) *\(.*\)$/, (aside) => (/\d|entering|book|h[a-z]*c[a-z]*p/i.test(aside) ? aside : ''));

/** A row read as a header, in the language that makes most of it. */
export function columnsOf(words: Words, cells: string[]): Columns {
  const meanings = cells.map((cell) => words.meanings(withoutAside(cell)));
  const headingsIn = (language: number): string[] => meanings.map((each) => each[language] ?? '');
  const readings = (meanings[0] ?? ['']).map((_, language) => columnsBy(cells, headingsIn(language)));
  return readings.reduce((best, other) => (usedBy(other).length > usedBy(best).length ? other : best));
}

// What people type into a league: points, rosters and a night's scores.

import { plainDigits } from '../../common/digits.ts';
import { refuse } from '../../common/refusal.ts';
import type { League, Member } from '../../games/league/league.ts';
import { findNamed, namesOf } from '../../games/league/names.ts';
import { bowlerFor } from '../../games/league/rosters.ts';
import { MAX_SCORE } from '../../games/league/rules.ts';
import { absentFor, type Score } from '../../games/league/season.ts';
import { type CommandContext, MENTION } from '../../interactions/input.ts';
import { leagueWords } from '../../locales/league-words.ts';
import { likeliest } from '../../score-files/league/names.ts';
import { isBlank } from '../../score-files/league/words.ts';
import { accountIdOf, nameIn } from './common.ts';

const SEPARATORS = /[,，、､،;；\n]/;
const MAX_TYPED_BOWLERS = 20;

const piecesOf = (text: string, separator: RegExp): string[] =>
  text.split(separator).flatMap((piece) => piece.trim() || []);

/** In halves, as "2", "2.5", "2,5" or "2½". */
export function readPoints(typed: string, max: number): number {
  const text = plainDigits(typed).trim().replace(',', '.').replace(/\s*½$/, '.5');
  const points = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
  return points <= max && Number.isInteger(2 * points) ? points : refuse('league.bad-points', { typed, max });
}

export function readWeekList(typed: string, max: number): number[] {
  const weeks = piecesOf(plainDigits(typed), /[\s,;]/).map(Number);
  if (weeks.length === 1 && weeks[0] === 0) return [];
  if (weeks.some((week) => !Number.isInteger(week) || week < 2 || week > max))
    refuse('league.bad-weeks', { typed, max });
  return [...new Set(weeks)].sort((a, b) => a - b);
}

/** Files and forms give a few words a meaning of their own. */
export const isKeptWord = (name: string): boolean =>
  leagueWords.isVacant(name) || leagueWords.isBye(name) || leagueWords.isForfeit(name);

export function newName(typed: string): string {
  const name = nameIn(typed);
  return isKeptWord(name) ? refuse('league.kept-word', { typed }) : name;
}

/** One of these names, or a new one. A name that is nearly another is taken as new only after a plus sign. */
export function nameTyped(all: { name: string }[], typed: string, of: 'team' | 'bowler'): string {
  const bare = typed.replace(/^\s*[+＋]/, '');
  const known = findNamed(all, typed) ?? findNamed(all, nameIn(bare));
  if (known) return known.name;
  const name = newName(bare);
  const meant = bare === typed && likeliest(name, namesOf(all));
  return meant ? refuse('league.lookalike', { of, typed: name, meant, name }) : name;
}

export function bowlerTyped({ bowlers }: League, typed: string): Member {
  const name = nameTyped(bowlers, typed, 'bowler');
  return findNamed(bowlers, name) ?? { name, team: null };
}

function entriesIn(typed: string, separators: RegExp): string[] {
  const entries = piecesOf(typed, separators).filter((entry) => !isBlank(entry));
  return entries.length > MAX_TYPED_BOWLERS ? refuse('league.too-many-typed', { max: MAX_TYPED_BOWLERS }) : entries;
}

async function bowlerMentioned(context: CommandContext, league: League, id: string): Promise<Member> {
  const { person, mentioned = [] } = context;
  const user = id === person.id ? { ...person, isBot: false } : mentioned.find((each) => each.id === id);
  if (!user) refuse('scorekeeper.unknown-bowler');
  await accountIdOf(context, user);
  return bowlerFor(league, user);
}

/** Names or mentions with commas between, each perhaps with an entering average, as in "Ann 150, @Bo". */
export async function readRoster(context: CommandContext, league: League, typed: string): Promise<Member[]> {
  const roster: Member[] = [];
  for (const entry of entriesIn(typed.replace(MENTION, ',$&'), SEPARATORS)) {
    const [, who = entry, average] =
      (!findNamed(league.bowlers, entry) && /^(.+?)[\s:]+(\p{Nd}{2,})$/u.exec(entry)) || [];
    const entering = average === undefined ? undefined : Number(plainDigits(average));
    if (entering !== undefined && entering > MAX_SCORE) refuse('league.bad-average', { typed: entry, max: MAX_SCORE });
    const [mention, id] = [...who.matchAll(MENTION)][0] ?? [];
    if (mention && mention !== who) refuse('league.bad-average', { typed: who.replace(mention, ''), max: MAX_SCORE });
    const withRest = { ...league, bowlers: [...league.bowlers, ...roster] };
    const bowler = id ? await bowlerMentioned(context, withRest, id) : bowlerTyped(league, who);
    if (findNamed(roster, bowler.name)) refuse('league.twice', { bowler: bowler.name });
    roster.push({ ...bowler, entering: entering ?? bowler.entering });
  }
  return roster;
}

/** A bowler's totals from game 1 on. A dash skips a game, and "absent" alone is for the whole night. */
export function readScores(bowler: string, typed: string, games: number): Score[] {
  const words = piecesOf(plainDigits(typed), /[\s,;/]/);
  if (words.length > games) refuse('league.too-many-games', { bowler, count: words.length, games });
  const scores = words.map((word) => {
    // "150.0" would pass for a score, and is more likely two.
    const score = word.includes('.') && /\d/.test(word) ? undefined : leagueWords.score(word);
    return score === undefined ? refuse('league.bad-score', { bowler, typed: word, max: MAX_SCORE }) : score;
  });
  return scores.length === 1 && scores[0] === 'absent' ? absentFor(games) : scores;
}

/** Lines such as "Dee: 150 172 168" and "Vacant". A terminal has one line, so semicolons also end one. */
export function readOthers(typed: string, games: number): { name: string | null; scores: Score[] }[] {
  return entriesIn(typed, /\n|[;；](?=\s*[^\s\p{Nd}-])/u).map((line) => {
    const [, name = line, rest = ''] =
      /^(.*)[:：](.*)$/.exec(line) ?? /^(.*?)[\s,=]+([\p{Nd}\p{Pd}].*)$/u.exec(line) ?? [];
    // With no colon, a dash after the name could be punctuation, or a game that was skipped.
    if (!/[:：]/.test(line) && /^\p{Pd}/u.test(rest)) refuse('league.bad-line', { typed: line });
    const scores = readScores(name, rest, games);
    if (leagueWords.isVacant(name)) return { name: null, scores: scores.length > 0 ? scores : absentFor(games) };
    return name === line ? refuse('league.bad-line', { typed: line }) : { name, scores };
  });
}

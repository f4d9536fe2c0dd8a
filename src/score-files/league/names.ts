// One spelling for each team and bowler, and the names that may be slips for others.

import { grouped } from '../../common/groups.ts';
import { refuse } from '../../common/refusal.ts';
import { nearest } from '../../common/spelling.ts';
import { cleanName } from '../../common/text.ts';
import { nameKey } from '../../games/league/names.ts';
import { MAX_BOWLERS, MAX_TEAMS } from '../../games/league/rules.ts';
import type { Season } from '../../games/league/season.ts';
import type { Lookalike } from './reading.ts';
import type { Row } from './rows.ts';
import type { Words } from './words.ts';

/** Gives a name the league's spelling, or else the first that the file used. */
function speller(known: string[]): (written: string) => string {
  const byKey = new Map(known.map((name) => [nameKey(name), name]));
  const byWritten = new Map<string, string>();
  return (written) => {
    const seen = byWritten.get(written);
    if (seen !== undefined) return seen;
    const name = byKey.get(nameKey(cleanName(written))) ?? cleanName(written);
    byKey.set(nameKey(name), name);
    byWritten.set(written, name);
    return name;
  };
}

function checkCounts(rows: Row[], season: Season | undefined): void {
  const [teams, bowlers] = [new Set(season?.teams), new Set(season?.bowlers.map(({ name }) => name))];
  for (const { team, bowler, where } of rows) {
    if (teams.add(team).size > MAX_TEAMS) refuse('league-file.too-many-teams', { where, most: MAX_TEAMS });
    if (bowler && bowlers.add(bowler).size > MAX_BOWLERS)
      refuse('league-file.too-many-bowlers', { where, most: MAX_BOWLERS });
  }
}

/** The rows with their names spelt one way. A row with no team is for its bowler's, or in singles for its bowler. */
export function withNamesSettled(words: Words, all: Row[], season: Season | undefined): Row[] {
  const [teamOf, bowlerOf] = [speller(season?.teams ?? []), speller(season?.bowlers.map(({ name }) => name) ?? [])];
  const rosters = new Map(season?.bowlers.map(({ name, team }) => [name, team]));
  const isSingles = !all.some(({ team }) => team) && (!season?.teams[0] || season.rules.teamSize === 1);
  // An odd field is often filled out with a team called Bye, for which nobody bowls.
  const real = new Set(
    all.filter(({ bowler, scores }) => bowler && scores.some((score) => Number(score) > 0)).map(({ team }) => team),
  );
  const rows = all.filter(({ team }) => real.has(team) || !words.isBye(team) || season?.teams.includes(team));
  for (const row of rows) {
    row.bowler &&= bowlerOf(row.bowler);
    const team = row.team || rosters.get(row.bowler ?? '') || (isSingles && row.bowler);
    row.team = teamOf(team || refuse('league-file.no-team', { where: row.where }));
  }
  checkCounts(rows, season);
  const numbers = new Map(rows.map(({ teamNumber, team }) => [teamNumber, team]));
  for (const row of rows) row.opponent &&= numbers.get(row.opponent) ?? teamOf(row.opponent);
  return rows;
}

const wordsIn = (name: string): string[] =>
  nameKey(name)
    .normalize('NFD')
    .replace(/[\p{M}']/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [name];

/** "Dov V." and "D. Vance" are short for "Dov Vance", as are "Dov" and "Vance, Dov". */
function isShortFor(short: string[], full: string[]): boolean {
  const rest = full.filter((word) => !short.includes(word));
  const initials = short.filter((word) => !full.includes(word));
  if (initials.length === short.length || short.length > full.length) return false;
  return initials.every((start) => !/\d/.test(start) && rest.some((word) => word.startsWith(start)));
}

/** The name among `others` that this one is most likely a slip for. "Team 1" is none for "Team 2". */
export function likeliest(name: string, others: string[], spell = wordsIn): string | undefined {
  const own = spell(name);
  const digits = name.replace(/\D/g, '');
  const close = others.filter((other) => other.replace(/\D/g, '') === digits);
  const spellings = close.map((other) => spell(other).join(' '));
  const slip = nearest(own.join(' '), spellings);
  if (slip !== undefined) return close[spellings.indexOf(slip)];
  return close.find((other) => isShortFor(own, spell(other)) || isShortFor(spell(other), own));
}

function lookalikesAmong(of: Lookalike['of'], rows: Row[], known: string[]): Lookalike[] {
  const byName = grouped(rows, ({ team, bowler }) => (of === 'teams' ? team : (bowler ?? '')));
  byName.delete('');
  // Two names that bowl in the same game are two people.
  const slotOf = ({ week, game = 0 }: Row): number => 100 * week + game;
  const slots = new Map([...byName].map(([name, own]) => [name, new Set(own.map(slotOf))]));
  const spellings = new Map([...known, ...byName.keys()].map((name) => [name, wordsIn(name)]));
  const settled = [...known];
  const commonestFirst = [...byName]
    .filter(([name]) => !known.includes(name))
    .sort(([, a], [, b]) => b.length - a.length);
  return commonestFirst.flatMap(([name, own]) => {
    const apart = settled.filter((other) => !own.some((row) => slots.get(other)?.has(slotOf(row))));
    const like = likeliest(name, apart, (each) => spellings.get(each) ?? []);
    if (like === undefined) settled.push(name);
    return like === undefined ? [] : [{ of, name, like, where: own[0].where }];
  });
}

export const lookalikesOf = (rows: Row[], season: Season | undefined): Lookalike[] => [
  ...lookalikesAmong('teams', rows, season?.teams ?? []),
  ...lookalikesAmong('bowlers', rows, season?.bowlers.map(({ name }) => name) ?? []),
];

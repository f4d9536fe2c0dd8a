// Leagues, teams and bowlers are known by their names.

import { refuse } from '../../common/refusal.ts';
import { nearest } from '../../common/spelling.ts';
import { oneLine } from '../../common/text.ts';

/** Two names are one if they differ only in capitals, spacing or the style of an apostrophe. */
export const nameKey = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();

/** By code point, so that the order is the same on every machine. */
export const byName = (a: string, b: string): number => Number(a > b) - Number(a < b);

type Named = { name: string };

export const namesOf = (all: Named[]): string[] => all.map(({ name }) => name);

export function findNamed<Each extends Named>(all: Each[], typed: string): Each | undefined {
  const key = nameKey(typed);
  return all.find(({ name }) => nameKey(name) === key);
}

/** The one that has this name, or the only one whose name starts so. */
export function chooseNamed<Each extends Named>(all: Each[], typed: string, of: 'league' | 'team' | 'bowler'): Each {
  const key = nameKey(typed);
  const begun = all.filter(({ name }) => key && nameKey(name).startsWith(key));
  const found = findNamed(all, typed) ?? (begun.length === 1 ? begun[0] : undefined);
  if (found) return found;
  const meant = begun[0]?.name ?? nearest(typed, namesOf(all));
  return meant ? refuse('league.misspelt', { of, typed, meant }) : refuse('league.unknown', { of, typed });
}

/** Leaves room for a number in a name's 32 characters. */
const MAX_NUMBERED = 28;

/** `name` itself, or with the first number after it that nobody has. */
export function freeName(all: Named[], name: string): string {
  let free = name;
  for (let count = 2; findNamed(all, free); count++) free = `${oneLine(name, MAX_NUMBERED)} ${count}`;
  return free;
}

import { badges } from './badges.ts';
import { days } from './days.ts';
import { first } from './first.ts';
import { hosts } from './hosts.ts';
import { languages } from './languages.ts';
import { leagues } from './leagues.ts';
import type { Migration } from './migration.ts';
import { pads } from './pads.ts';
import { results } from './results.ts';
import { rounds } from './rounds.ts';
import { timers } from './timers.ts';
import { tokens } from './tokens.ts';
import { weeks } from './weeks.ts';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS: Migration[] = [
  first,
  hosts,
  results,
  pads,
  timers,
  languages,
  days,
  badges,
  tokens,
  leagues,
  weeks,
  rounds,
];

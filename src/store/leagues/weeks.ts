import type { Match } from '../../games/league/season.ts';
import { emptyWeek, isRuled, Week } from '../../games/league/week.ts';
import type { Db } from '../db.ts';
import type { Transaction } from '../transaction.ts';
import type { WeekRow } from './tables.ts';

/** A week that is ready to be written. The file worker makes these, since a season's JSON takes a while. */
export type PackedWeek = Pick<WeekRow, 'number' | 'entries'> & { isScored: boolean };

export const packWeek = (week: Week): PackedWeek => ({
  number: week.number,
  isScored: week.nights.length > 0 || week.matches.some(isRuled),
  entries: JSON.stringify(week),
});

const weekFrom = ({ entries }: WeekRow): Week => Week.parse(JSON.parse(entries));

export function savePackedWeek(db: Transaction, leagueId: string, week: PackedWeek, nowMs: number): void {
  db.write`
    insert into league_weeks (league_id, number, scored_ms, entries)
    values (${leagueId}, ${week.number}, ${week.isScored ? nowMs : null}, ${week.entries})
    on conflict (league_id, number) do update set scored_ms = excluded.scored_ms, entries = excluded.entries`;
}

export function saveWeek(db: Transaction, leagueId: string, week: Week, nowMs: number): void {
  savePackedWeek(db, leagueId, packWeek(week), nowMs);
}

export async function readWeek(db: Db, leagueId: string, number: number): Promise<Week> {
  const row = await db.first<WeekRow>`select * from league_weeks where league_id = ${leagueId} and number = ${number}`;
  return row ? weekFrom(row) : emptyWeek(number);
}

export const readWeeks = async (db: Db, leagueId: string): Promise<Week[]> =>
  (await db.all<WeekRow>`select * from league_weeks where league_id = ${leagueId} order by number`).map(weekFrom);

const Matches = Week.pick({ matches: true });

/** Every week's matches, without the time that checking their scores would take. */
export async function readMatches(db: Db, leagueId: string): Promise<Match[]> {
  const rows = await db.all<WeekRow>`select * from league_weeks where league_id = ${leagueId}`;
  return rows.flatMap(({ entries }) => Matches.parse(JSON.parse(entries)).matches);
}

/** The latest week with a score or a ruling. Before the first, it is an empty week 0. */
export async function lastScoredWeek(db: Db, leagueId: string): Promise<Week & { scoredMs: number }> {
  const row = await db.first<WeekRow>`
    select * from league_weeks where league_id = ${leagueId} and scored_ms is not null order by number desc limit 1`;
  return { ...(row ? weekFrom(row) : emptyWeek(0)), scoredMs: row?.scoredMs ?? 0 };
}

export function deleteWeeksAfter(db: Transaction, leagueId: string, number: number): void {
  db.write`delete from league_weeks where league_id = ${leagueId} and number > ${number}`;
}

/** The keys that names stand under, in weeks and in the record of changes. */
const KEYS = { bowler: ['bowler'], team: ['team', 'home', 'away', 'opponent'] };
type Kind = keyof typeof KEYS;

/** JSON escapes the quotes inside a text, so this is found nowhere but as that key with that whole value. */
export const pairOf = (key: string, name: string): string => `"${key}":${JSON.stringify(name)}`;

/** Renames a team or a bowler in every week and change. The database does it, so no season need be parsed. */
export function renameEverywhere(db: Transaction, leagueId: string, kind: Kind, old: string, name: string): void {
  for (const key of KEYS[kind]) {
    const [from, to] = [pairOf(key, old), pairOf(key, name)];
    db.write`update league_weeks set entries = replace(entries, ${from}, ${to}) where league_id = ${leagueId}`;
    db.write`update league_changes set what = replace(what, ${from}, ${to}) where league_id = ${leagueId}`;
  }
  db.write`delete from league_drafts where league_id = ${leagueId}`;
}

/** Whether a team or a bowler has a score or a match in any week. */
export async function isEntered(db: Db, leagueId: string, kind: Kind, name: string): Promise<boolean> {
  for (const key of KEYS[kind]) {
    const found = await db.first`
      select number from league_weeks
      where league_id = ${leagueId} and replace(entries, ${pairOf(key, name)}, '') <> entries limit 1`;
    if (found) return true;
  }
  return false;
}

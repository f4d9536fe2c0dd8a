// What a server's leagues hold about one person, and how they let go of it.

import { isSecretary, isSingles, type League, memberOf } from '../../games/league/league.ts';
import { findNamed, freeName } from '../../games/league/names.ts';
import { withBowlerRenamed, withoutPerson, withTeamRenamed } from '../../games/league/rosters.ts';
import type { Db } from '../db.ts';
import type { Transaction } from '../transaction.ts';
import { findLeague, leaguesOf, saveLeague } from './leagues.ts';
import { pairOf, readWeeks, renameEverywhere } from './weeks.ts';

/** A person's leagues, and the seasons before them in which the same bowler was still just a name. */
async function seasonsOf(db: Db, serverId: string, userId: string): Promise<League[]> {
  const seasons = new Map((await leaguesOf(db, serverId, userId)).map((league) => [league.id, league]));
  // The loop also visits the seasons that it adds.
  for (const league of seasons.values()) {
    const [own, id] = [memberOf(league, userId), league.previousId];
    const previous = own && id && (seasons.get(id) ?? (await findLeague(db, serverId, id)));
    if (!previous || memberOf(previous, userId)) continue;
    const namesake = findNamed(previous.bowlers, own.name);
    if (!namesake || namesake.userId) continue;
    const bowlers = previous.bowlers.map((bowler) => (bowler === namesake ? { ...bowler, userId } : bowler));
    seasons.delete(id);
    seasons.set(id, { ...previous, bowlers });
  }
  return [...seasons.values()];
}

/** A change that they made to someone else's scores is given without its names and figures. */
export async function leagueRecordsOf(db: Db, serverId: string, userId: string, accountId: number): Promise<object> {
  const leagues = [];
  for (const league of await seasonsOf(db, serverId, userId)) {
    const bowler = memberOf(league, userId);
    const nights = bowler ? (await readWeeks(db, league.id)).flatMap((week) => week.nights) : [];
    leagues.push({
      name: league.name,
      isSecretary: isSecretary(league, userId),
      captainOf: league.teams.filter(({ captainId }) => captainId === userId).map(({ name }) => name),
      bowler,
      nights: nights.filter((night) => night.bowler === bowler?.name),
      changesAboutYou: await db.all`
        select at_ms, code, what from league_changes where league_id = ${league.id}
          and (other_account_id = ${accountId} or replace(what, ${pairOf('bowler', bowler?.name ?? '')}, '') <> what)
        order by number`,
    });
  }
  const leagueChanges = await db.all`
    select name as league, at_ms, code from leagues join league_changes on league_id = id
    where server_id = ${serverId} and account_id = ${accountId} order by id, number`;
  return { leagues, leagueChanges };
}

/** Renames a bowler in all that a league has. In singles, a team that bears their name follows. */
export function renameBowler(db: Transaction, league: League, old: string, name: string): League {
  renameEverywhere(db, league.id, 'bowler', old, name);
  const renamed = withBowlerRenamed(league, old, name);
  if (!isSingles(league)) return renamed;
  renameEverywhere(db, league.id, 'team', old, name);
  return withTeamRenamed(renamed, old, name);
}

/** Their scores stay, so that every figure does, under a name such as `standIn`. */
export async function forgetInLeagues(
  db: Transaction,
  serverId: string,
  userId: string,
  standIn: string,
): Promise<void> {
  for (const league of await seasonsOf(db, serverId, userId)) {
    const bowler = memberOf(league, userId);
    const name = freeName([...league.bowlers, ...league.teams], standIn);
    const renamed = bowler ? renameBowler(db, league, bowler.name, name) : league;
    saveLeague(db, { ...withoutPerson(renamed, userId), version: league.version + 1 });
  }
}

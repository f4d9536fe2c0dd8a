import { type League, Setup } from '../../games/league/league.ts';
import type { Db } from '../db.ts';
import type { SessionRow } from '../schema.ts';
import type { Transaction } from '../transaction.ts';
import type { LeagueRow } from './tables.ts';

type Listed = Pick<LeagueRow, 'id' | 'name' | 'channelId' | 'isPast' | 'isHere'>;

/** A server's leagues, newest first. */
export const leaguesIn = (db: Db, serverId: string): Promise<Listed[]> => db.all`
  select id, name, channel_id, is_past, is_here from leagues where server_id = ${serverId} order by length(id) desc, id desc`;

const leagueFrom = ({ setup, isPast, isHere: _, ...row }: LeagueRow): League => ({
  ...row,
  ...Setup.parse(JSON.parse(setup)),
  isPast: isPast === 1,
});

export async function findLeague(db: Db, serverId: string, id: string): Promise<League | undefined> {
  const row = await db.first<LeagueRow>`select * from leagues where id = ${id} and server_id = ${serverId}`;
  return row && leagueFrom(row);
}

const naming = (userId: string): string => `%${JSON.stringify(userId)}%`;

/** The leagues that have a person as a bowler, a captain or a secretary, oldest first. */
export async function leaguesOf(db: Db, serverId: string, userId: string): Promise<League[]> {
  const rows = await db.all<LeagueRow>`
    select * from leagues where server_id = ${serverId} and setup like ${naming(userId)} order by length(id), id`;
  return rows.map(leagueFrom);
}

export function saveLeague(db: Transaction, league: League): void {
  const { id, serverId, channelId, name, isPast, version, ...setup } = league;
  db.write`
    insert into leagues (id, server_id, channel_id, name, is_past, is_here, version, setup)
    values (${id}, ${serverId}, ${channelId}, ${name}, ${Number(isPast)}, ${setup.here ? 1 : 0}, ${version},
      ${JSON.stringify(setup)})
    on conflict (id) do update set channel_id = excluded.channel_id, name = excluded.name, is_past = excluded.is_past,
      version = excluded.version, setup = excluded.setup`;
}

export function deleteLeague(db: Transaction, id: string): void {
  db.write`delete from league_weeks where league_id = ${id}`;
  db.write`delete from league_changes where league_id = ${id}`;
  db.write`delete from league_drafts where league_id = ${id}`;
  db.write`delete from leagues where id = ${id}`;
}

/** A person's open lanes in any of a server's channels. */
export const lanesOf = (db: Db, serverId: string, userId: string): Promise<SessionRow[]> => db.all`
  select * from sessions
  where server_id = ${serverId} and game = 'lane' and due_ms is not null and state like ${naming(userId)}`;

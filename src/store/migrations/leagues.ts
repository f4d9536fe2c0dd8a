import type { Migration } from './migration.ts';

export const leagues: Migration = () => `
    create table leagues (
      id text primary key, server_id text not null, channel_id text not null, name text not null,
      is_past integer not null, is_here integer not null, version integer not null, setup text not null
    );
    create index leagues_by_server on leagues (server_id);
    create table league_weeks (
      league_id text not null, number integer not null, scored_ms bigint, entries text not null,
      primary key (league_id, number)
    );
    create table league_changes (
      league_id text not null, number integer not null, at_ms bigint not null, account_id bigint not null,
      other_account_id bigint, code text not null, what text not null, primary key (league_id, number)
    );
    create table league_drafts (
      account_id bigint not null primary key, league_id text not null, id text not null, until_ms bigint not null,
      kind text not null, answers text not null, draft text not null
    )`;

import type { Migration } from './migration.ts';

export const pads: Migration = () => `
    alter table people add column pings integer not null default 1;
    alter table sessions add column ping_ms bigint;
    alter table sessions add column pinged_turn integer;
    create table layouts (
      account_id bigint not null, id text not null, game text not null, name text not null, bets text not null,
      primary key (account_id, id)
    );
    create index sessions_by_ping on sessions (ping_ms) where ping_ms is not null`;

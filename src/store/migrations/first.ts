import type { Migration } from './migration.ts';

export const first: Migration = ({ serial, byKey }) => `
    create table servers (
      id text primary key, shard_key bigint not null, settings text not null default '{}', left_ms bigint
    ) ${byKey};
    create table people (
      user_id text primary key, phrase text not null default '', widget text, break_until_ms bigint not null default 0
    );
    create table accounts (
      id ${serial}, server_id text not null, user_id text, name text not null,
      balance_cents bigint not null default 0, net_cents bigint not null default 0, chip_cents bigint,
      rating integer, duels integer not null default 0, last_round bigint,
      daily_ms bigint not null, rebuy_ms bigint not null, gave_ms bigint not null
    );
    create unique index accounts_by_user on accounts (user_id, server_id);
    create index accounts_by_net on accounts (server_id, net_cents);
    create index accounts_by_rating on accounts (server_id, rating) where rating is not null;
    create table ledger (
      id ${serial}, account_id bigint not null, at_ms bigint not null, kind text not null, note text not null,
      round bigint, other_account_id bigint,
      balance_cents bigint not null, in_play_cents bigint not null, house_cents bigint not null,
      closing_cents bigint not null
    );
    create index ledger_by_account on ledger (account_id, id);
    create table stakes (
      session_id text not null, account_id bigint not null, cents bigint not null, primary key (session_id, account_id)
    ) ${byKey};
    create index stakes_by_account on stakes (account_id);
    create table sessions (
      id text primary key, server_id text not null, channel_id text not null, game text not null,
      owner_id text not null, format integer not null, version integer not null, saved_ms bigint not null,
      due_ms bigint, message_id text, paint_ms bigint, painted_ms bigint not null, state text
    );
    create index sessions_by_channel on sessions (server_id, channel_id, game, owner_id);
    create index sessions_by_due on sessions (due_ms, saved_ms);
    create index sessions_by_paint on sessions (paint_ms) where paint_ms is not null;
    create table rounds (
      number ${serial}, server_id text not null, channel_id text not null, game text not null, seed text not null,
      played_ms bigint, played text
    );
    create index rounds_by_server on rounds (server_id);
    create unique index rounds_to_come on rounds (channel_id, game) where played is null;
    create table handled (id text primary key, at_ms bigint not null) ${byKey};
    create index handled_by_time on handled (at_ms);
    create table bowling_games (
      session_id text not null, account_id bigint not null, at_ms bigint not null, kind text not null,
      score integer not null, strikes integer not null, racks integer not null, spares integer not null,
      leaves integer not null, primary key (session_id, account_id)
    );
    create index bowling_games_by_account on bowling_games (account_id);
    create table changes (
      id ${serial}, server_id text not null, account_id bigint not null, other_account_id bigint,
      at_ms bigint not null, what text not null
    );
    create index changes_by_server on changes (server_id, id);
    create table holds (
      hash text primary key, until_ms bigint not null,
      daily_ms bigint not null, rebuy_ms bigint not null, gave_ms bigint not null
    )`;

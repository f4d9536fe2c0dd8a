import { IS_DECIDED_BET, type Migration } from './migration.ts';

// Past bets are inserted in the order of their key, which is much quicker on PostgreSQL.
export const results: Migration = ({ byKey }) => `
    alter table ledger add column code text;
    alter table changes add column code text;
    drop index rounds_to_come;
    create unique index rounds_to_come on rounds (channel_id, server_id, game) where played is null;
    create table seats (
      session_id text not null references sessions on delete cascade, position integer not null, seat text not null,
      primary key (session_id, position)
    ) ${byKey};
    create table carried (
      account_id bigint not null primary key,
      balance_cents bigint not null, in_play_cents bigint not null, net_cents bigint not null
    );
    create table results (
      account_id bigint not null, game text not null, source text not null, at_ms bigint not null, kind text not null,
      score bigint not null, details text, primary key (account_id, game, source)
    ) ${byKey};
    create index results_by_source on results (source) where kind <> 'bet';
    insert into results
      select account_id, 'bowling', session_id, at_ms, kind, score,
        '{"strikes":' || strikes || ',"racks":' || racks || ',"spares":' || spares || ',"leaves":' || leaves || '}'
      from bowling_games;
    drop table bowling_games;
    insert into results
      select account_id, kind, cast(round as text), max(at_ms), 'bet', -sum(house_cents), null
      from ledger join accounts on accounts.id = account_id
      where user_id is not null and round is not null and ${IS_DECIDED_BET}
      group by 1, 2, 3 order by 1, 2, 3`;

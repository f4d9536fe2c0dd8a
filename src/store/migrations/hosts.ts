import { IS_DECIDED_BET, type Migration } from './migration.ts';

// Release 1.0 also marked servers as left that never had the bot. They can't be told apart, so none is purged.
// An account has bet if its last bet came after its last reset. Release 1.0's servers keep their unlimited gifts.
export const hosts: Migration = () => `
    alter table servers add column had_bot integer not null default 0;
    update servers set left_ms = null;
    alter table accounts add column left_ms bigint;
    create table counters (hash text primary key, count integer not null, until_ms bigint not null);
    create table leases (
      shard integer primary key, shard_count integer not null, holder text not null, until_ms bigint not null
    );
    alter table accounts add column has_bet integer not null default 0;
    alter table accounts add column unranked_until_ms bigint not null default 0;
    alter table accounts add column received_ms bigint not null default 0;
    alter table accounts add column received_cents bigint not null default 0;
    alter table holds add column received_ms bigint not null default 0;
    alter table holds add column received_cents bigint not null default 0;
    update accounts set has_bet = 1 where last_round is not null and id in (
      select account_id from ledger where kind = 'reset' or ${IS_DECIDED_BET}
      group by account_id having max(id) > coalesce(max(case when kind = 'reset' then id end), 0)
    );
    update servers set settings =
      '{"giftLimit":"none"' || case when settings = '{}' then '}' else ',' || substr(settings, 2) end`;

import type { Migration } from './migration.ts';

// Release 1.0's dailies become streaks, by the days of UTC. In a run of days, a day less its row's number is constant.
export const days: Migration = () => `
    create table secrets (name text primary key, secret text not null);
    create table tries (
      account_id bigint not null, day integer not null, choices text not null, primary key (account_id, day)
    );
    create table streaks (
      account_id bigint not null primary key,
      days integer not null, best integer not null, day integer not null, ends_ms bigint not null
    );
    with claims as (
      select distinct account_id, at_ms / 86400000 as day from ledger join accounts on accounts.id = account_id
      where kind = 'daily' and user_id is not null
    ), numbered as (
      select account_id, day, day - row_number() over (partition by account_id order by day) as run from claims
    ), runs as (
      select account_id, count(*) as days, max(count(*)) over (partition by account_id) as best, max(day) as day,
        max(max(day)) over (partition by account_id) as last_day
      from numbered group by account_id, run
    )
    insert into streaks select account_id, days, best, day, (day + 1) * 86400000 from runs where day = last_day`;

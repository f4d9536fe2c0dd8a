import type { Migration } from './migration.ts';

// No server has had a time zone before, so every past day is UTC's. Release 1.0's only results are bowling and bets.
const DAY = '(at_ms / 86400000)';
const weekOf = (day: string): string => `(${day} - (${day} + 3) % 7)`;

/** Of the account that is being updated. */
const BETS_SINCE_RESET = `results where account_id = accounts.id and kind = 'bet'
  and at_ms > coalesce((select reset_ms from resets where account_id = accounts.id), 0)`;
const netBefore = (day: string): string => `net_cents - sum(case when ${DAY} >= ${day} then score end)`;

const bowlingBy = (span: string, firstDay: string): string => `
  insert into totals
    select account_id, 'bowling', '${span}', ${firstDay}, server_id, max(score),
      case when max(case when kind = 'played' then score end) = max(score) then 0 else 1 end
    from results join accounts on accounts.id = account_id
    where game = 'bowling' and kind in ('played', 'real') and score > 0 group by 1, 4, 5`;

export const weeks: Migration = ({ byKey, monthOf }) => `
    alter table results add column day integer;
    update results set day = ${DAY} where kind <> 'bet';
    create table totals (
      account_id bigint not null, board text not null, span text not null, first_day integer not null,
      server_id text not null, figure bigint not null, self_reported integer not null,
      primary key (account_id, board, span, first_day)
    ) ${byKey};
    create index totals_by_figure on totals (server_id, span, first_day, board, figure, account_id);
    ${bowlingBy('day', 'day')};
    ${bowlingBy('week', weekOf('day'))};
    ${bowlingBy('month', monthOf('day'))};
    ${bowlingBy('all', '0')};
    create table titles (
      account_id bigint not null, board text not null, week integer not null, server_id text not null,
      figure bigint not null, self_reported integer not null, primary key (account_id, board, week)
    ) ${byKey};
    create index titles_by_week on titles (server_id, board, week);
    alter table accounts add column bet_day integer;
    alter table accounts add column day_base_cents bigint;
    alter table accounts add column week_base_cents bigint;
    alter table accounts add column month_base_cents bigint;
    alter table accounts add column prior_bet_day integer;
    alter table accounts add column prior_day_cents bigint;
    alter table accounts add column prior_week_cents bigint;
    create table resets (account_id bigint primary key, reset_ms bigint not null);
    insert into resets select account_id, max(at_ms) from ledger where kind = 'reset' group by account_id;
    update accounts set bet_day = (select max(${DAY}) from ${BETS_SINCE_RESET}) where has_bet = 1;
    update accounts set (day_base_cents, week_base_cents, month_base_cents) = (
      select ${netBefore('bet_day')}, ${netBefore(weekOf('bet_day'))}, ${netBefore(monthOf('bet_day'))}
      from ${BETS_SINCE_RESET} and ${DAY} > bet_day - 31
    ) where bet_day is not null;
    drop table resets;
    insert into timers select id, 'day', '0', 0 from servers where id not like 'dm-%'`;

import type { Migration } from './migration.ts';

const streakBadge = (days: number): string => `
    update accounts set badges = badges || ' streak-${days}' where id in (select account_id from streaks where best >= ${days})`;

// The rules for games' badges are in code, so this leaves a timer to look through each person's past results in each game.
export const badges: Migration = () => `
    alter table accounts add column badges text not null default '';
    ${[7, 30, 100].map(streakBadge).join(';')};
    insert into timers (server_id, kind, subject, due_ms)
      select server_id, 'past-badges', cast(id as text) || ' ' || game, 1
      from accounts join (select distinct account_id, game from results) as played on account_id = id`;

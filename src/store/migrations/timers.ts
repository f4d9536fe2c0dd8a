import type { Migration } from './migration.ts';

export const timers: Migration = () => `
    create table timers (
      server_id text not null, kind text not null, subject text not null, due_ms bigint not null,
      primary key (server_id, kind, subject)
    );
    create index timers_by_due on timers (due_ms)`;

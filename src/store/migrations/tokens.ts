import type { Migration } from './migration.ts';

export const tokens: Migration = () => `
    create table tokens (message_id text primary key, sealed text not null, until_ms bigint not null)`;

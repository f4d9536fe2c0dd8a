import type { Migration } from './words.ts';

export const tokens: Migration = () => `
    create table tokens (message_id text primary key, sealed text not null, until_ms bigint not null)`;

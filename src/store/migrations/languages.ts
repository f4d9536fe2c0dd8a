import type { Migration } from './migration.ts';

export const languages: Migration = () => `
    alter table people add column language text;
    alter table sessions add column language text not null default 'en'`;

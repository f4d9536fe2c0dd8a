import type { Migration } from './words.ts';

export const languages: Migration = () => `
    alter table people add column language text;
    alter table sessions add column language text not null default 'en'`;

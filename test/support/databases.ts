import { inject } from 'vitest';
import { newDatabaseBeside } from './postgres.ts';

/** The URL of a new, empty database in the cluster that all test files share. */
export const newPostgres = () => newDatabaseBeside(inject('postgresUrl'));

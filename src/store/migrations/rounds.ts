import type { Migration } from './migration.ts';

/**
 * Only a purge looks rounds up by server, but that index had each bet write a page of its own: a quarter of all that
 * SQLite wrote. Ordered first by blocks of 256 rounds, it lets a group's bets share a page.
 */
export const rounds: Migration = ({ isSqlite }) =>
  isSqlite ? 'drop index rounds_by_server; create index rounds_by_server on rounds (number / 256, server_id)' : '';

// Vitest's global setup: one PostgreSQL cluster, for every test that leaves it running.
import { setup as checkForPostgres, hasPostgres, startPostgres } from './postgres.ts';

export default async function shareCluster(project) {
  checkForPostgres();
  if (!hasPostgres) return undefined;
  const { url, close } = await startPostgres();
  project.provide('postgresUrl', url);
  return close;
}

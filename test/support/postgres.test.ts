import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasPostgres, startPostgres } from './postgres.ts';

async function query(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

describe.skipIf(!hasPostgres)('a throw-away cluster', () => {
  it('keeps its databases apart, and their rows over a restart', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.close);
    const [first, second] = await Promise.all([postgres.newDatabase(), postgres.newDatabase()]);
    await query(first, 'create table pins as select 10 as standing');
    await expect(query(second, 'table pins')).rejects.toThrow('does not exist');
    await postgres.stop();
    await expect(query(first, 'table pins')).rejects.toThrow('ECONNREFUSED');
    await postgres.start();
    await postgres.restart();
    expect(await query(first, 'table pins')).toEqual([{ standing: 10 }]);
  });
});

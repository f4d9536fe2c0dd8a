import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { router } from '../../src/interactions/router.ts';
import { createApp } from '../../src/sessions/app.ts';
import { realRandom } from '../../src/sessions/random.ts';
import { Store } from '../../src/store/store.ts';
import { newPostgres } from '../support/databases.ts';
import { hasPostgres } from '../support/postgres.ts';

test.skipIf(!hasPostgres)(
  "deletions from each other's servers all go through, as do the bets beside them",
  async () => {
    const store = await Store.open(await newPostgres(), 'write');
    onTestFinished(() => store.close());
    const logged = [];
    const log = pino({}, { write: (line) => logged.push(line) });
    const shards = { count: 1, ids: [0] };
    const handle = router(
      createApp({ store, log, shards, random: realRandom, games: ROUTES.games, now: Date.now, upSinceMs: 0 }),
      ROUTES,
      0,
    );
    let lastId = 0;
    const send = (id, serverId, route, values = {}, kind = 'command') =>
      handle({
        id: String(++lastId),
        kind,
        route,
        values,
        serverId,
        channelId: `${serverId}1`,
        person: { id, name: id },
      });
    const servers = ['1', '2', '3', '4'];
    const leavers = servers.map((serverId) => ({ id: `7${serverId}`, serverId }));
    for (const { id } of leavers) for (const serverId of servers) await send(id, serverId, 'bankroll show');

    const bets = () => servers.map((serverId) => send('9', serverId, 'craps bet', { amount: '1' }));
    const erase = async ({ id, serverId }) => {
      const { message } = await send(id, serverId, 'privacy delete');
      return send(id, serverId, message.components[0].components[0].custom_id, {}, 'control');
    };
    const [deletions, played] = await Promise.all([
      Promise.all(leavers.map(erase)),
      Promise.all([...bets(), ...bets()]),
    ]);

    expect(logged).toEqual([]);
    expect(deletions.map(({ kind }) => kind)).toEqual(servers.map(() => 'update'));
    expect(played.filter(({ board }) => board)).toHaveLength(8);
    const named = await store.kysely
      .selectFrom('accounts')
      .select('userId')
      .distinct()
      .where('userId', 'is not', null)
      .execute();
    expect(named).toEqual([{ userId: '9' }]);
  },
);

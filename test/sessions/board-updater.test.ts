import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { router } from '../../src/interactions/router.ts';
import { createApp } from '../../src/sessions/app.ts';
import { BoardUpdater } from '../../src/sessions/board-updater.ts';
import { realRandom } from '../../src/sessions/random.ts';
import { Store } from '../../src/store/store.ts';

/** A table whose board was never shown, and is due. Each paint notes the message that it edits, and gives `shown`. */
async function tableWithoutBoard(shown) {
  const store = await Store.open(':memory:', 'write');
  onTestFinished(() => store.close());
  let [nowMs, lastId] = [1e12, 0];
  const [log, shards] = [pino({ level: 'silent' }), { count: 1, ids: [0] }];
  const app = createApp({
    store,
    log,
    shards,
    random: realRandom,
    games: ROUTES.games,
    now: () => nowMs,
    upSinceMs: nowMs,
  });
  const handle = router(app, ROUTES, 0);
  const from = { kind: 'command', serverId: '1', person: { id: '3', name: 'Ann' }, isManager: false };
  const send = (route, values = {}, channelId = '2') =>
    handle({ ...from, channelId, id: String(++lastId), route, values });
  const edited = [];
  const paint = async ({ messageId }) => {
    edited.push(messageId);
    return shown;
  };
  const boardUpdater = new BoardUpdater(app, { paint });
  const tick = async (ms) => {
    nowMs += ms;
    await Promise.all(await boardUpdater.paintDue());
  };
  await send('craps table');
  nowMs += 5000;
  const run = (text) => sql.raw(text).execute(store.kysely);
  const show = (board, messageId) => boardUpdater.show(board, async () => ({ messageId }));
  return { send, show, tick, edited, run, readOnly: (is) => run(`pragma query_only = ${is}`) };
}

test('a board that is posted while the database is down is posted once', async () => {
  const { tick, edited, readOnly } = await tableWithoutBoard({ messageId: '7' });
  await readOnly(true);
  await tick(0);
  await expect(tick(2000)).rejects.toThrow('readonly');
  await readOnly(false);
  await tick(2000);
  await tick(2000);
  await tick(2000);
  expect(edited).toEqual([null, '7']);
});

test('bets do not hurry the board updater while Discord is failing', async () => {
  const { send, tick, edited } = await tableWithoutBoard('later');
  for (let bet = 0; bet < 10; bet++) {
    await send('craps bet', { amount: '1' });
    await tick(200);
  }
  expect(edited).toHaveLength(2);
});

test('a board that went without its picture is painted again', async () => {
  const shown = { messageId: '7', isPartial: true };
  const { tick, edited } = await tableWithoutBoard(shown);
  await tick(0);
  shown.isPartial = false;
  for (let second = 0; second < 3; second++) await tick(1000);
  expect(edited).toEqual([null, '7']);
});

test('a board whose paint could not be recorded is still painted only once a second', async () => {
  const { tick, edited, run } = await tableWithoutBoard({ messageId: '7' });
  await run("create trigger failing after update on sessions begin select raise(abort, 'fault'); end");
  for (let ticks = 0; ticks < 10; ticks++) await tick(200);
  expect(edited).toHaveLength(2);
});

test("a crowd's solo bets go on record at the next tick, each with its latest message, and none is painted again", async () => {
  const { send, show, tick, edited, run } = await tableWithoutBoard({ messageId: '7' });
  await tick(0);
  const bet = async (channel, messageId) =>
    show((await send('craps bet', { amount: '1' }, `c${channel}`)).board, messageId);
  const solos = async (where) => (await run(`select message_id from sessions where owner_id = '3' and ${where}`)).rows;
  for (let channel = 0; channel < 120; channel++) await bet(channel, '8');
  await bet(119, '9');
  expect(await solos('paint_ms is not null')).toHaveLength(20);
  await tick(6000);
  expect(await solos("message_id = '8' and paint_ms is null")).toHaveLength(119);
  expect(await solos("message_id = '9' and paint_ms is null")).toHaveLength(1);
  expect(edited.filter((id) => id !== null)).toEqual([]);
});

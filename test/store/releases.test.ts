// What a release has stored, every later one must open. `npm run fixtures` makes a release's fixtures.

import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { stakesOf } from '../../src/cli/audit.ts';
import { ROUTES } from '../../src/commands/list.ts';
import type { Code } from '../../src/common/phrase.ts';
import { DAY_MS } from '../../src/common/time.ts';
import { flawIn, parseProof } from '../../src/games/proof.ts';
import { router } from '../../src/interactions/router.ts';
import { createApp } from '../../src/sessions/app.ts';
import { realRandom } from '../../src/sessions/random.ts';
import { fireDue } from '../../src/sessions/scheduler.ts';
import { audit } from '../../src/store/audit.ts';
import { Store } from '../../src/store/store.ts';
import { newPostgres } from '../support/databases.ts';
import { inProcess } from '../support/in-process.ts';
import { hasPostgres } from '../support/postgres.ts';
import { scratch } from '../support/process.ts';

const RELEASES = resolve('test/fixtures/releases');
const releases = readdirSync(RELEASES)
  .filter((name) => /^\d/.test(name))
  .sort(new Intl.Collator('en', { numeric: true }).compare);
const KINDS = ROUTES.games.kinds.map(({ name }) => name);

/** The refusals of a control that leads nowhere. */
const DEAD: Code[] = ['common.unknown', 'common.fault', 'common.outage', 'board.over', 'board.stale'];

const fileOf = (release, name) => join(RELEASES, release, name);
const storedIn = (release) => JSON.parse(readFileSync(fileOf(release, 'games.json'), 'utf8'));

/** The bot on that database, at the moment when the release left it. */
async function open(url, nowMs) {
  const store = await Store.open(url, 'write');
  onTestFinished(() => store.close());
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const shards = { count: 1, ids: [0] };
  const app = createApp({
    store,
    log,
    shards,
    random: realRandom,
    games: ROUTES.games,
    timers: ROUTES.timers,
    now: () => nowMs,
    upSinceMs: nowMs,
  });
  const handle = router(app, ROUTES, 0);
  let lastId = 2n * 10n ** 18n;
  const send = ({ serverId, channelId, person }, route, values = {}, kind = 'control', isManager = false) =>
    handle({ id: String(++lastId), kind, route, values, serverId, channelId, person, isManager });
  return { app, logged, send, books: () => audit(store, stakesOf) };
}

const kindsIn = (release) => storedIn(release).games.map(({ game }) => game);

test.each(releases)('every kind of game that release %s stored is still played', (release) => {
  expect(KINDS).toEqual(expect.arrayContaining(kindsIn(release)));
});

test("the newest fixtures are this version's, and have a live game of every kind", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(releases.at(-1)).toBe(version.replace(/\.\d+$/, ''));
  expect(new Set(kindsIn(releases.at(-1)))).toEqual(new Set(KINDS));
});

describe.each(releases)('release %s', (release) => {
  const { nowMs, games, kept = [] } = storedIn(release);
  const proofs = readdirSync(join(RELEASES, release)).filter((name) => name.startsWith('proof'));

  function copied() {
    const path = join(scratch(), 'pinwheel.db');
    copyFileSync(fileOf(release, 'pinwheel.db'), path);
    return path;
  }

  async function restored(url) {
    const run = await inProcess(['restore', fileOf(release, 'pinwheel.backup')], { env: { DATABASE_URL: url } });
    expect(run.status, run.err).toBe(0);
    return url;
  }

  async function playOn(url) {
    const { app, logged, send, books } = await open(url, nowMs);
    const before = await books();
    expect(before).toMatchObject({ findings: [], liveGames: games.length });
    expect(before.inPlayCents).toBeGreaterThan(0);

    expect(proofs).not.toEqual([]);
    for (const name of proofs) {
      const proof = parseProof(readFileSync(fileOf(release, name), 'utf8'));
      expect(flawIn(ROUTES.games, proof), name).toBeUndefined();
      const { message } = await send(games[0], 'fair verify', { round: proof.round }, 'command');
      expect(parseProof(message.files[0].data.toString())).toEqual(proof);
    }

    for (const { route, values, kind, shows, ...from } of kept) {
      const { message, refusal } = await send(from, route, values, kind, true);
      expect(refusal, route).toBeUndefined();
      for (const value of shows) expect(JSON.stringify(message), route).toContain(value);
    }

    for (const stored of games) {
      const pressed = await send(stored, stored.next);
      const answer = stored.typed ? await send(stored, pressed.modal.custom_id, stored.typed) : pressed;
      expect(answer, stored.next).toMatchObject({ kind: 'update', board: { game: stored.game } });
    }

    // A party's clock starts anew at each question, and a league's week must turn.
    for (let days = 1; days <= 30; days++) while (await fireDue({ ...app, now: () => nowMs + days * DAY_MS }));
    expect(await books()).toMatchObject({ findings: [], liveGames: 0, inPlayCents: 0 });
    expect(logged).toEqual([]);
  }

  test('its database plays on', () => playOn(copied()));

  test('its backup plays on', async () => playOn(await restored(join(scratch(), 'pinwheel.db'))));

  test.skipIf(!hasPostgres)('its backup plays on in PostgreSQL', async () => {
    await playOn(await restored(await newPostgres()));
  });

  test.each(games)('no control of its $game board is dead', async (stored) => {
    for (const id of stored.controls) {
      const { refusal } = await (await open(copied(), nowMs)).send(stored, id);
      expect(DEAD, id).not.toContain(refusal?.code);
    }
  });
});

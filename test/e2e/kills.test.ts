// The built bot is killed while one server has a party, two imports and the turn of its week all under way.
// KILLS=20 adds that many kills on each database, at instants that SEED picks.
import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType as Answer } from 'discord.js';
import { expect, test } from 'vitest';
import { lookAt } from '../simulation/database.ts';
import { newPostgres } from '../support/databases.ts';
import { eventually, publicMessages } from '../support/faults.ts';
import { hasPostgres } from '../support/postgres.ts';
import { withBot } from '../support/process.ts';
import { SEASON } from '../support/secretary.ts';
import { seeded } from '../support/seeded.ts';

const KILLS = Number(process.env.KILLS || 0);
const BUSY_FOR_MS = 500;
const FILE = { file: { name: 'season.csv', bytes: SEASON } };
const NIGHTS = SEASON.trim().split('\n').length - 1;
const [PARTY, READING, CONFIRMING, LEAGUE, NEWS] = [0, 1, 2, 3, 4];
const MAY_DROP = { mayDrop: true, ackOnly: true };

// Each of these sets a scene, and gives the move to `strike` at, and what to `check` once the bot is back.

async function party({ person, read, serverId }, questions) {
  const guests = ['Ann', 'Bo', 'Cy'].map((name) => person(name, PARTY));
  const [host, ...others] = guests;
  await host.slash('madmath party', { questions, seconds: 120 });
  await Promise.all(others.map((guest) => guest.press('Join')));
  await host.press('Start');
  const forms = await Promise.all(guests.map((guest) => guest.press('Answer')));
  const answersOf = async ({ id }) => {
    const seats = await read('select seat from seats join sessions on id = session_id where server_id = ?', [serverId]);
    const [seat, ...twins] = seats.map((row) => JSON.parse(row.seat)).filter((each) => each.id === id);
    expect(twins).toEqual([]);
    return seat.replies.map(({ given }) => given);
  };
  /** Whether Discord was sent the board in answer to their form. */
  const isUpdated = ({ id }) =>
    [...host.discord.interactions.values()].some(
      ({ person, name, callback }) =>
        person.id === id && name.includes('modal') && callback?.type === Answer.UpdateMessage,
    );
  return {
    strike: () => guests.map((guest, at) => guest.submit(forms[at], '1', MAY_DROP)),
    async check() {
      const kept = await Promise.all(guests.map(answersOf));
      for (const [at, guest] of guests.entries()) if (isUpdated(guest)) expect(kept[at]).toEqual(['1']);
      // The old forms still work, and take no second answer.
      for (const [at, guest] of guests.entries()) await guest.submit(forms[at], '2');
      if (questions === 2)
        await Promise.all(guests.map(async (guest) => guest.submit(await guest.press('Answer'), '3')));
      await eventually(() => host.sees('Report'), 'the end of the party');
      const expected = kept.map(([first = '2']) => [first, '3'].slice(0, questions));
      expect(await Promise.all(guests.map(answersOf))).toEqual(expected);
      const results =
        "select user_id from results join accounts on id = account_id where kind = 'party' and server_id = ?";
      expect((await read(results, [serverId])).map((row) => row.user_id).sort()).toEqual(guests.map(({ id }) => id));
      expect(publicMessages(host)).toHaveLength(1);
      return `${kept.flat().length} answers`;
    },
  };
}

/** A secretary with a new league, and a look at all that an import into it stores. */
async function secretaryIn({ person, read }, channel) {
  const secretary = person('Sue', channel);
  await secretary.slash('league create', { name: `League ${channel}` });
  async function stored() {
    const rows = await read(
      `select setup, entries, (select count(*) from league_changes where league_id = id and code like '%imported') as imports
      from leagues left join league_weeks on league_id = id where channel_id = ?`,
      [secretary.channel.id],
    );
    const nights = rows.flatMap(({ entries }) => JSON.parse(entries)?.nights ?? []).length;
    return { nights, hasTeams: JSON.parse(rows[0].setup).teams.length > 0, imports: rows[0].imports };
  }
  return [secretary, stored];
}
const [NOTHING, WHOLE] = [
  { nights: 0, hasTeams: false, imports: 0 },
  { nights: NIGHTS, hasTeams: true, imports: 1 },
];

async function reading(stage) {
  const [secretary, stored] = await secretaryIn(stage, READING);
  return {
    strike: () => secretary.slash('league import', FILE, MAY_DROP),
    async check() {
      expect(await stored()).toEqual(NOTHING);
      const wasRead = secretary.sees('Confirm');
      if (!wasRead) await secretary.slash('league import', FILE);
      await secretary.press('Confirm');
      await eventually(async () => (await stored()).imports, 'the import');
      expect(await stored()).toEqual(WHOLE);
      return wasRead ? 'read' : 'unread';
    },
  };
}

async function confirming(stage) {
  const [secretary, stored] = await secretaryIn(stage, CONFIRMING);
  await secretary.slash('league import', FILE);
  const preview = structuredClone(await eventually(() => secretary.sees('Confirm'), 'the preview'));
  const hasSheet = () => publicMessages(secretary).some(({ attachments }) => attachments.length > 0);
  return {
    strike: () => secretary.press('Confirm', MAY_DROP),
    async check() {
      const found = await stored();
      expect(hasSheet() ? [WHOLE] : [NOTHING, WHOLE]).toContainEqual(found);
      await secretary.press('Confirm', { on: preview });
      await eventually(async () => (await stored()).imports, 'the import');
      expect(await stored()).toEqual(WHOLE);
      return found.imports ? 'imported' : 'not imported';
    },
  };
}

async function turning({ person, read, serverId }) {
  const [dee, eli] = [person('Dee', LEAGUE), person('Eli', LEAGUE)];
  await dee.in(NEWS).slash('settings announce');
  await dee.slash('league create', { name: 'Owls', where: 'here', 'team-size': 1, games: 1 });
  await dee.slash('bowl score', { players: 'Dee' });
  for (let ball = 0; ball < 12; ball++) await dee.press('X', { ackOnly: true });
  for (const member of [dee, eli]) await member.slash('league join');
  await dee.slash('league schedule', { weeks: 3 });
  const ofServer = (query) => read(`${query} server_id = ?`, [serverId]);
  const [{ monday }] = await ofServer("select first_day as monday from totals where span = 'week' and");
  const unasked = (channel) => publicMessages(dee.in(channel)).filter((message) => !message.interaction_metadata);
  // Badges are announced in the league's channel too, and have no buttons.
  const posts = () => [unasked(NEWS).length, unasked(LEAGUE).filter(({ components }) => components.length > 0).length];
  const titles = () => ofServer("select figure, week from titles where board = 'bowling' and");
  return {
    // Sunday ends, and so does the league's week.
    strike: () =>
      ofServer(
        `update timers set due_ms = 1, subject = case kind when 'day' then '${monday + 6}' else subject end where`,
      ),
    seen: async () => `${(await titles()).length} crowned, ${posts()} posted`,
    async check() {
      const isDone = async () =>
        (await ofServer("select id from sessions where paint_ms > 0 and game in ('recap', 'league-news') and"))
          .length === 0;
      await eventually(async () => !posts().includes(0) && (await isDone()), 'both announcements');
      expect(posts()).toEqual([1, 1]);
      expect(await titles()).toEqual([{ figure: 300, week: monday }]);
      const weeks = await ofServer(
        'select number, setup, entries from leagues join league_weeks on league_id = id where is_here = 1 and',
      );
      const scoresIn = (week) =>
        JSON.parse(weeks.find(({ number }) => number === week).entries).nights.map(({ scores }) => scores);
      expect(JSON.parse(weeks[0].setup).here.week).toBe(2);
      expect([scoresIn(1), scoresIn(2)]).toEqual([[['absent'], ['absent']], []]);
      const timers = await ofServer('select kind from timers where due_ms > 1 and');
      expect(timers.map(({ kind }) => kind).sort()).toEqual(['day', 'league-week']);
    },
  };
}

// Each of these gets ready, and gives a function that waits for the instant of the kill.

/** The call is held until the bot is dead, and then takes effect. */
const atCall = (isIt) => (stage) => {
  const { discord, bot } = stage;
  const reached = new Promise((resolve) => {
    discord.interfere = async (_method, path) => {
      if (!isIt(path, stage)) return;
      discord.interfere = undefined;
      resolve();
      await bot.exited();
    };
  });
  return () => reached;
};

const isDownload = (path) => path.startsWith('/attachments');
const isAnswerToConfirm = (path, { discord }) => discord.interactions.get(path.split('/')[3])?.name.includes('Confirm');
const isRecap = (path, { channels }) => path === `/channels/${channels[NEWS].id}/messages`;

/** A lock stops the bot's transaction half way, where it first writes to this table. */
const atWriteTo =
  (table) =>
  async ({ bot }) => {
    const blocker = await lookAt(bot.env.DATABASE_URL);
    await blocker.read('begin');
    await blocker.read(`lock table ${table} in exclusive mode`);
    const waiting = `select pid from pg_locks where not granted and relation = '${table}'::regclass`;
    return async () => {
      await eventually(async () => (await blocker.read(waiting)).length > 0, `a write to ${table}`);
      await bot.stop();
      await blocker.close();
    };
  };

/** Early instants are likelier, since that is when most is happening. */
function atRandom() {
  const below = seeded(Number(process.env.SEED || 1));
  return Array.from({ length: KILLS }, () => below(1 + below(BUSY_FOR_MS))).map((ms) => [
    `after ${ms} ms`,
    () => () => sleep(ms),
  ]);
}

function survives(chosen, env) {
  const instants = [...Object.entries(chosen), ...atRandom()];
  async function scenario(discord, bot) {
    const { read, close } = await lookAt(bot.env.DATABASE_URL);
    for (const [guild, [name, getReady]] of instants.entries()) {
      const person = (called, channel) => discord.person(called, { manager: true, guild }).in(channel);
      const { id: serverId, channels } = discord.guilds[guild];
      const stage = { discord, bot, read, person, serverId, channels };
      const scenes = await Promise.all([
        party(stage, 1 + (guild % 2)),
        reading(stage),
        confirming(stage),
        turning(stage),
      ]);
      const [week] = scenes.slice(-1);
      const instant = await getReady(stage);
      await week.strike();
      for (const scene of scenes.slice(0, -1)) scene.strike();
      await instant();
      await bot.stop('SIGKILL');
      const seen = await week.seen();
      // The dead bot's lease would hold the next one back for four seconds.
      await read('delete from leases');
      await bot.start();
      const found = await Promise.all(scenes.map((scene) => scene.check()));
      if (KILLS > 0)
        console.log(
          `Killed ${name} on ${env ? 'PostgreSQL' : 'SQLite'}: ${[...found.filter(Boolean), seen].join(', ')}`,
        );
    }
    await close();
  }
  return withBot(scenario, { env, guilds: instants.length, channels: 5 });
}

const timeout = 60_000 * (3 + KILLS);

test.concurrent('on SQLite, a kill loses nothing, doubles nothing and leaves nothing half done', { timeout }, () =>
  survives({
    'as the file is fetched': atCall(isDownload),
    'as Confirm is answered': atCall(isAnswerToConfirm),
    'as the week is announced': atCall(isRecap),
  }),
);

test.concurrent.runIf(hasPostgres)('nor on PostgreSQL, in the middle of a transaction', { timeout }, async () =>
  survives(
    { 'as the import is stored': atWriteTo('league_changes'), 'as the champion is crowned': atWriteTo('titles') },
    { DATABASE_URL: await newPostgres() },
  ),
);

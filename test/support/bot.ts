// The whole bot in this process, without Discord: a real store in memory, a clock that only `wait` moves, and scripted luck.

import assert from 'node:assert/strict';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { stakesOf } from '../../src/cli/audit.ts';
import { ROUTES } from '../../src/commands/list.ts';
import { fairDraws } from '../../src/games/engines/fair.ts';
import { drawOf } from '../../src/games/roulette/wheel.ts';
import { router } from '../../src/interactions/router.ts';
import { Routes } from '../../src/interactions/routes.ts';
import { CATALOGUES } from '../../src/locales/generated.ts';
import { createApp } from '../../src/sessions/app.ts';
import { BADGE_NEWS } from '../../src/sessions/badges.ts';
import { BoardUpdater } from '../../src/sessions/board-updater.ts';
import { fireDue, sweep } from '../../src/sessions/scheduler.ts';
import { audit } from '../../src/store/audit.ts';
import { chatServerId, dmServerId } from '../../src/store/servers.ts';
import { nextDueMs } from '../../src/store/sessions.ts';
import { Store } from '../../src/store/store.ts';
import { isPrivate } from '../../src/views/message.ts';
import { pingMessage } from '../../src/views/pings.ts';
import { choiceFaultsOf, controlsOf, faultsOf, modalFaultsOf, textOf } from './limits.ts';
import { seeded } from './seeded.ts';

/** What a refusal must leave alone. */
const FINGERPRINT = sql`select (select count(*) from ledger where kind <> 'opening'), (select sum(version) from sessions),
  (select count(*) from changes), (select count(played) from rounds)`;

expect.extend({
  /** A private refusal with this code, and with these values among its own, that changed nothing. */
  toBeRefused({ text, refusal, isPrivate, hasChanged }, code, values = {}) {
    const isRight = isPhrase(this, code, values)(refusal);
    return {
      pass: isPrivate && !hasChanged && isRight,
      message: () =>
        `Expected the refusal ${code} ${JSON.stringify(values)}, and got ${JSON.stringify({ refusal, isPrivate, hasChanged })}:\n${text}`,
    };
  },
  /** A message that was made with the sentence of this code, and with these values among its own. */
  toSay({ said }, code, values = {}) {
    assert(code in CATALOGUES.en, `The catalogue has no ${code}`);
    return {
      pass: said.some(isPhrase(this, code, values)),
      message: () => `Expected ${this.isNot ? 'no ' : ''}${code} ${JSON.stringify(values)} in ${JSON.stringify(said)}`,
    };
  },
});

const isPhrase =
  ({ equals, utils }, code, values) =>
  (phrase) =>
    phrase?.code === code && equals(phrase.values ?? {}, values, [utils.subsetEquality]);

/** A fresh bot with three players and a manager. When the test ends, its books must balance. */
export async function newBot({ rateLimit = 0, routes = ROUTES, url = ':memory:' } = {}) {
  const bot = new Bot(await Store.open(url, 'write'), routes, rateLimit);
  onTestFinished(async () => {
    const { findings } = await bot.audit().finally(() => bot.app.store.close());
    assert.deepEqual(findings, []);
  });
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => bot.person(name));
  return { bot, ann, bo, cy, boss: bot.person('Boss', { isManager: true }) };
}

class Bot {
  nowMs = Date.UTC(2030, 0, 1);
  /** Every message as it stands now, by id, oldest first. */
  posts = new Map();
  /** Every ping so far, with its message. They are kept apart from `posts`, so that none is taken for a board. */
  pings = [];
  /** Likewise every announcement of a badge. */
  badgeNews = [];
  /** While this is set, moves are made and their answers never arrive, as in a crash. */
  losesAnswers = false;
  #serial = 10n ** 18n;
  #script = { dice: [], spins: [] };
  #errors = [];
  /** The phrases that have gone into the next message. */
  #said = [];
  #handle;
  #boardUpdater;

  constructor(store, { commands, t }, rateLimit) {
    const noting = (said, values) => {
      this.#said.push(typeof said === 'string' ? { code: said, values } : said);
      return t(said, values);
    };
    const routes = new Routes(commands, Object.assign(noting, t));
    const draw = seeded(1);
    const random = {
      draw,
      seed: () => Buffer.from(Array.from({ length: 32 }, () => draw(256))).toString('hex'),
      drawsFor: (seed, message) => {
        const fair = fairDraws(seed, message);
        return (sides) => this.#script[sides === 6 ? 'dice' : 'spins'].shift() ?? fair(sides);
      },
    };
    const log = { warn: () => {}, error: ({ stack }) => this.#errors.push(stack) };
    const shards = { count: 1, ids: [0] };
    this.app = createApp({
      store,
      log,
      random,
      shards,
      games: routes.games,
      timers: routes.timers,
      now: () => this.nowMs,
      upSinceMs: this.nowMs,
    });
    this.#handle = router(this.app, routes, rateLimit);
    this.#boardUpdater = new BoardUpdater(this.app, {
      paint: async (row) => ({ messageId: this.#post({ ...row, id: row.messageId }, routes.boardOf(row)).id }),
      ping: async (ping) => this.pings.push({ ...ping, atMs: this.nowMs, message: pingMessage(t, ping) }),
      retire: async (session, id) => this.#post(this.posts.get(id), routes.replacedBoard(session)),
    });
  }

  nextId = () => String(++this.#serial);

  person(name, traits) {
    const place = { serverId: '100', channelId: '101' };
    return new Person({ bot: this, id: this.nextId(), name, isBot: false, isManager: false, place, ...traits });
  }

  /** The next rolls, as in "6-5 3-4". After them the dice are fair. */
  dice(rolls) {
    this.#script.dice.push(...rolls.match(/\d/g).map((face) => face - 1));
  }

  /** The next pockets, as in "17 00". */
  spins(pockets) {
    this.#script.spins.push(...pockets.split(' ').map(drawOf));
  }

  /** Lets time pass, stopping at each deadline on the way. */
  async wait(ms) {
    const { store, shards } = this.app;
    const untilMs = this.nowMs + ms;
    do {
      this.nowMs = Math.max(this.nowMs, (await nextDueMs(store, shards, untilMs)) ?? untilMs);
      while (await fireDue(this.app));
      await Promise.all(await this.#boardUpdater.pingDue());
      await this.#paint();
    } while (this.nowMs < untilMs);
    await sweep(this.app);
  }

  audit = () => audit(this.app.store, (row) => stakesOf(row, this.app.games));

  rows = async (table) => (await sql`select * from ${sql.table(table)}`.execute(this.app.store.kysely)).rows;

  /** Every row of the database, as text. */
  async dump() {
    const tables = await this.app.store.kysely.introspection.getTables();
    return JSON.stringify(await Promise.all(tables.map(({ name }) => this.rows(name))));
  }

  /** Gives the answer as it looked then, whatever edits follow. `pressed` is the message whose control was used. */
  async send({ id, name, isManager, place }, done, pressed) {
    const before = await this.#fingerprint();
    const answer = await this.#handle({ id: this.nextId(), ...place, person: { id, name }, isManager, ...done });
    if (this.losesAnswers) return undefined;
    const { kind, message, board, modal, refusal, choices = [] } = answer;
    assert.deepEqual([...(modal ? modalFaultsOf(modal) : []), ...choiceFaultsOf(choices)], []);
    const fresh = { channelId: place.channelId, ownerId: id, isPrivate: message && isPrivate(message) };
    const post = message && this.#post(kind === 'update' ? pressed : fresh, message);
    const said = this.#said.splice(0);
    if (board) await this.#boardUpdater.show(board, async () => ({ messageId: post.id }));
    await this.#paint();
    return { said, ...post, refusal, modal, choices, pressed, hasChanged: before !== (await this.#fingerprint()) };
  }

  #fingerprint = async () => JSON.stringify((await FINGERPRINT.execute(this.app.store.kysely)).rows);

  async #paint() {
    await Promise.all(await this.#boardUpdater.paintDue(Number.MAX_SAFE_INTEGER));
    assert.deepEqual(this.#errors, []);
  }

  #noteBadges(news) {
    this.badgeNews.push({ ...news, said: this.#said.splice(0) });
    return { id: this.nextId() };
  }

  #post({ id, game, channelId, ownerId, isPrivate = false }, message) {
    assert.deepEqual(faultsOf({ allowed_mentions: { parse: [] }, ...message }), []);
    const controls = controlsOf(message);
    const labels = controls.flatMap(({ label }) => label ?? []);
    const files = Object.fromEntries((message.files ?? []).map(({ name, data }) => [name, `${Buffer.from(data)}`]));
    if (game === BADGE_NEWS) return this.#noteBadges({ channelId, isPrivate, text: textOf(message) });
    const post = { id: id ?? this.nextId(), channelId, ownerId, isPrivate, message, controls, labels, files };
    return this.posts.set(post.id, { ...post, said: this.#said.splice(0), text: textOf(message) }).get(post.id);
  }
}

class Person {
  constructor(traits) {
    Object.assign(this, traits);
  }

  in = (channelId) => this.#at({ serverId: this.place.serverId, channelId });
  inServer = (serverId) => this.#at({ serverId, channelId: `${serverId}1` });
  inThread = () => this.#at({ ...this.place, channelId: `${this.place.channelId}9`, parentId: this.place.channelId });
  inChat = (channelId) =>
    this.#at({ serverId: chatServerId(channelId), channelId, isGuest: true }, { isManager: false });
  /** With the app on their account, in a server that has not added it. */
  asGuest = () => this.#at({ ...this.place, isGuest: true });
  inDm = () => this.#at({ serverId: dmServerId(this.id), channelId: `9${this.id.slice(-6)}` }, { isManager: false });

  /** A Person stands for a user option, and `mentioned` for the people whom a text option mentions. */
  slash(route, values = {}, mentioned = []) {
    return this.bot.send(this, { kind: 'command', route, values, mentioned });
  }

  async suggestions(route, focused, text = '') {
    return (await this.bot.send(this, { kind: 'autocomplete', route, focused, values: { [focused]: text } })).choices;
  }

  /** Presses an enabled button on the newest message that has it, or `on` an earlier answer, as it looked then. */
  press(label, on) {
    return this.#use(label, (control) => control.label?.replace(/ [$\d(].*/, '') === label, {}, on);
  }

  /** Presses the key with just this label on the person's newest pad. */
  tap(label) {
    return this.#use(label, (control) => control.label === label && control.custom_id.includes(':pad-'), {});
  }

  choose(choice, on) {
    return this.#use(choice, ({ options }) => options?.some(({ value }) => value === choice), { choice }, on);
  }

  /** Uses a control that release 1.0 put on a table's board, such as `down` for Clear, or `chip` with a menu's choice. */
  useOld(action, choice, on = this.#visible().findLast(({ labels }) => /^(Roll|Spin)$/.test(labels[0]))) {
    const route = on.controls[0].custom_id.replace(/:\w+/, `:${action}`);
    return this.bot.send(this, { kind: 'control', route, values: choice ? { choice } : {} }, on);
  }

  submit({ modal, pressed }, values) {
    return this.bot.send(this, { kind: 'control', route: modal.custom_id, values }, pressed);
  }

  /** The newest public message in this person's channel, as it stands now. */
  get board() {
    return this.#visible().findLast((post) => !post.isPrivate);
  }

  /** The balance and the money in play that `/bankroll show` gives, in dollars. */
  async money() {
    const { id, text } = await this.slash('bankroll show');
    this.bot.posts.delete(id);
    return ['Balance', 'In play'].map((row) => Number(text.match(`${row} +\\$([\\d,.]+)`)[1].replaceAll(',', '')));
  }

  toString = () => `<@${this.id}>`;

  #at(place, traits) {
    const { bot, id, name, isBot, isManager } = this;
    return new Person({ bot, id, name, isBot, isManager, place, ...traits });
  }

  #visible() {
    const isShown = (post) => post.channelId === this.place.channelId && (!post.isPrivate || post.ownerId === this.id);
    return [...this.bot.posts.values()].filter(isShown);
  }

  #use(what, isWanted, values, on) {
    const post = (on ? [on] : this.#visible()).findLast(({ controls }) => controls.some(isWanted));
    assert(post, `${this.name} sees no "${what}"`);
    return this.bot.send(this, { kind: 'control', route: post.controls.find(isWanted).custom_id, values }, post);
  }
}

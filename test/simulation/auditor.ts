// After every step, holds what the bot said and showed against what is on disk.
import assert from 'node:assert/strict';
import { ROUTES } from '../../src/commands/list.ts';
import { choiceFaultsOf, faultsOf, modalFaultsOf, textOf } from '../support/limits.ts';
import { Books } from './books.ts';
import { GUESTS } from './cast.ts';
import { Tries } from './challenge.ts';
import { PLANTED } from './database.ts';
import { checkLeaderboards } from './leaderboards.ts';
import { LeagueScores } from './leagues.ts';
import { checkParty } from './parties.ts';

const HOUR_MS = 3_600_000;
const ERROR_LEVEL = 50;
/** As much of a seed as a board shows of a commitment. */
const TELLING = 12;
const SESSIONS = `
  select id, game, format, version, state, language, server_id as "serverId", channel_id as "channelId", owner_id as "ownerId",
    due_ms as "dueMs", message_id as "messageId", paint_ms as "paintMs",
    (select string_agg(seat, ',' order by position) from seats where session_id = id) as seats
  from sessions`;
/** These answer from a second transaction, once their file is made. */
const FILE_ROUTES = /^(privacy export|history:csv|bowl replay|league.*)$/;

/** A table keeps its seats in rows of their own. */
const withSeats = ({ seats, ...row }) =>
  row.format === 2
    ? { ...row, state: JSON.stringify({ ...JSON.parse(row.state), seats: JSON.parse(`[${seats ?? ''}]`) }) }
    : row;

const looksOf = ({ content, embeds, components = [] }) => JSON.stringify({ content, embeds, components });

function outcomeOf(answer) {
  if (!answer) return 'ignored';
  if (!answer.refusal) return 'taken';
  return ['common.outage', 'common.fault'].includes(answer.refusal.code) ? 'failed' : 'refused';
}

export class Auditor {
  live = [];
  /** The sessions that were live, or had a board to paint, after the last step. */
  #watched = new Map();
  #answered = new Set();
  #clicks = new Map();
  #paintedMs = new Map();
  #latestMs = 0;

  constructor(read, channels, count) {
    Object.assign(this, { read, channels, count, books: new Books(read, count), tries: new Tries(read) });
    this.leagues = new LeagueScores(read, count);
  }

  /** `exchanges` are a step's inputs with their answers, and `failure` names what is wrong with the database. */
  async check({ exchanges, logged, failure, nowMs }) {
    this.#latestMs = Math.max(this.#latestMs, nowMs);
    for (const line of logged) {
      const isExpected = failure && (JSON.parse(line).level < ERROR_LEVEL || PLANTED.test(line));
      assert(isExpected, `The bot logged ${line}`);
    }
    const moves = await this.#checkAnswers(exchanges, failure);
    const ids = [0, ...this.#watched.keys(), ...this.channels.touched].map((id) => `'${id}'`);
    const rows = (await this.read(`${SESSIONS} where due_ms > 0 or paint_ms > 0 or id in (${ids}) order by id`)).map(
      withSeats,
    );
    this.live = rows.filter(({ dueMs }) => dueMs !== null);
    await this.books.check(moves, this.live);

    const painted = this.channels.painted.splice(0);
    const sent = [...exchanges.flatMap(({ answer }) => answer ?? []), ...painted];
    await this.#checkWords(sent, logged);
    await this.tries.check(sent);
    await this.leagues.check();
    for (const { session } of painted) if (session.game === 'today-result') this.count('finished: today');
    for (const paint of painted) this.#checkPace(paint);
    for (const row of rows) this.#checkBoard(row);
    for (const { id, state } of this.live.filter(({ game }) => game === 'party'))
      checkParty(JSON.parse(state), JSON.parse(this.#watched.get(id)?.state ?? state));
    for (const row of rows) this.#checkCause(row, [...moves.values()], nowMs);
    if (failure) for (const id of this.channels.touched) this.channels.troubled.add(id);
    this.channels.touched.clear();
    this.#watched = new Map(rows.filter((row) => row.dueMs ?? row.paintMs).map((row) => [row.id, row]));
  }

  /** Once the people have gone, and every deadline has had its time. */
  async checkEnd() {
    await this.books.checkHistory();
    await checkLeaderboards(this.read, this.count);
    assert.deepEqual(this.live, [], 'A game is stuck');
    assert.deepEqual([...this.#watched.values()], [], 'A board is still behind');
    for (const { session, message, id } of this.channels.messages.values()) {
      // The rounds of a solo game keep their buttons, which explain themselves, and so do announcements.
      if (
        !session ||
        /-solo$|^(today-result|recap|league-news)$/.test(session.game) ||
        this.channels.troubled.has(session.id)
      )
        continue;
      assert.deepEqual(message.components ?? [], [], `Message ${id} has the buttons of a game that is over`);
    }
  }

  /** Once the guest places have been quiet for long, nothing is left of them, and all the others are still there. */
  async checkQuiet(letTimePass) {
    const column = async (sql) => (await this.read(sql)).map(({ id }) => id).sort();
    const before = await column('select id from servers');
    await letTimePass();
    const kept = before.filter((id) => !GUESTS.includes(id));
    assert.deepEqual(await column('select id from servers'), kept, 'The wrong places were purged');
    const orphans = await column(`
      select server_id as id from accounts union select server_id from sessions union select server_id from rounds
      union select server_id from timers except select id from servers`);
    assert.deepEqual(orphans, [], 'A purge left something behind');
  }

  /** The games that are over, and whose boards don't show it yet. */
  unpainted() {
    return [...this.#watched.values()].filter(({ dueMs }) => dueMs === null);
  }

  forgetPace() {
    this.#paintedMs.clear();
  }

  /** Gives the inputs that were taken, by the millisecond of their transaction. No two share one. */
  async #checkAnswers(exchanges, failure) {
    const ids = ["''", ...exchanges.map(({ input }) => `'${input.id}'`)];
    const rows = await this.read(`select * from handled where id in (${ids})`);
    const handled = new Map(rows.map(({ id, at_ms }) => [id, at_ms]));
    const moves = new Map();
    // Of an event that came twice, the copy that counted is judged first, though it may have been answered last.
    const rankOf = ({ answer }) => ['failed', 'ignored'].indexOf(outcomeOf(answer));
    for (const { input, answer } of exchanges.toSorted((a, b) => rankOf(a) - rankOf(b))) {
      const outcome = failure && answer?.choices?.length === 0 ? 'failed' : outcomeOf(answer);
      const said = `${JSON.stringify(input)} was ${outcome}: ${answer?.message && textOf(answer.message)}`;
      this.count(outcome === 'failed' ? `failed by ${failure}` : outcome);
      if (outcome === 'failed') assert(failure, `With nothing wrong, ${said}`);
      if (outcome === 'failed' && FILE_ROUTES.test(input.route) && handled.has(input.id)) this.#answered.add(input.id);
      if (outcome === 'failed' || input.kind === 'autocomplete') continue;
      if (ROUTES.handlerOf(input)?.command?.readOnly) {
        assert(!handled.has(input.id), `Reading wrote something: ${said}`);
        this.count(`${outcome}: ${input.route.split(':', 2).join(':')}`);
        continue;
      }
      assert(handled.has(input.id), `Answered, but not on disk: ${said}`);
      assert.equal(outcome === 'ignored', this.#answered.has(input.id), `An event counts exactly once: ${said}`);
      this.#answered.add(input.id);
      if (outcome === 'refused') this.count(`refusal: ${answer.refusal.code}`);
      if (outcome !== 'taken') continue;
      moves.set(handled.get(input.id), input);
      if (input.isGuest) this.count(`taken as a guest in ${input.serverId}`);
      assert(!(input.isGuest && input.route.startsWith('settings')), `A guest reached the settings: ${said}`);
      if (input.kind === 'control' && answer.kind === 'update') this.#checkClick(input, answer.board, said);
      this.count(`taken: ${input.route.split(':', 2).join(':')}`);
    }
    return moves;
  }

  #checkClick({ person, route, values, channelId }, board, said) {
    if (!board && !/^(bankroll|settings|privacy):/.test(route)) return;
    const click = JSON.stringify([person.id, route, values]);
    // The bot remembers a click for an hour. A step may have begun some seconds before its end.
    assert(!(this.#clicks.get(click) > this.#latestMs - HOUR_MS + 60_000), `A double click counted twice: ${said}`);
    this.#clicks.set(click, this.#latestMs);
    const before = this.#watched.get(board?.id);
    if (!before) return;
    const turn = route.split(':')[3];
    assert(!turn || Number(turn) >= JSON.parse(before.state).turn, `A stale button worked: ${said}`);
    assert.equal(before.channelId, channelId, `A button worked from another channel: ${said}`);
    assert(['', person.id].includes(before.ownerId), `Someone else's button worked: ${said}`);
  }

  async #checkWords(sent, logged) {
    const seeds = await this.read('select seed from rounds where played is null');
    const secrets = new Set(seeds.map(({ seed }) => seed.slice(0, TELLING)));
    const texts = [...logged];
    for (const { message, modal, choices } of sent) {
      const faults = message
        ? faultsOf({ allowed_mentions: { parse: [] }, ...message })
        : modal
          ? modalFaultsOf(modal)
          : choiceFaultsOf(choices);
      assert.deepEqual(faults, [], `A message breaks a limit: ${faults}`);
      texts.push(JSON.stringify([{ ...message, files: [] }, modal, choices]));
      texts.push(...(message?.files ?? []).map(({ data }) => data.toString()));
    }
    for (const text of texts) {
      const leak = text.match(/[0-9a-f]{12,}/g)?.find((hex) => secrets.has(hex.slice(0, TELLING)));
      assert(!leak, `A secret seed got out: ${text}`);
    }
  }

  /** A game changes only by a move, or when its time has come. */
  #checkCause({ id, version, channelId }, moves, nowMs) {
    const before = this.#watched.get(id);
    if (!before?.dueMs || before.version === version || JSON.parse(before.state).dueMs <= nowMs) return;
    const isCause = (move) => move.channelId === channelId || /^(privacy|settings):/.test(move.route);
    assert(moves.some(isCause), `Game ${id} moved on before its deadline`);
  }

  /** The board updater paints a board about once a second, unless a manager closes it. */
  #checkPace({ session: { id, state }, atMs }) {
    const gapMs = atMs - this.#paintedMs.get(id);
    assert(!(state && gapMs > 0 && gapMs < 900), `The board of ${id} was painted twice in ${gapMs} ms`);
    this.#paintedMs.set(id, atMs);
  }

  /** A board that the board updater has no plan to paint must be right, for it will stay as it is. */
  #checkBoard(row) {
    const { messages, wire, touched, abandoned } = this.channels;
    if (row.paintMs !== null || abandoned.has(row.id) || wire.some(({ session }) => session.id === row.id)) return;
    const before = this.#watched.get(row.id);
    if (before?.paintMs === null && before.version === row.version && !touched.has(row.id)) return;
    assert(row.messageId, `Game ${row.id} has no board`);
    const shown = messages.get(row.messageId);
    if (!shown) return;
    // A game of one person's changes its language only with their next move.
    const { language } = row.ownerId ? shown.session : row;
    assert.equal(
      looksOf(shown.message),
      looksOf(ROUTES.boardOf({ ...row, language })),
      `The board of ${row.game} ${row.id} is out of date`,
    );
    this.count('boards checked');
  }
}

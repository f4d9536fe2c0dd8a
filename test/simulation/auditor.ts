// After every step, holds what the bot said and showed against what is on disk.
import assert from 'node:assert/strict';
import { ROUTES } from '../../src/commands/list.ts';
import { HOUR_MS } from '../../src/common/time.ts';
import { choiceFaultsOf, faultsOf, modalFaultsOf, textOf } from '../support/limits.ts';
import { Books } from './books.ts';
import { nameOf } from './cast.ts';
import { Tries } from './challenge.ts';
import { PLANTED, readIn } from './database.ts';
import { checkLeaderboards, Titles } from './leaderboards.ts';
import { LeagueScores } from './league-scores.ts';
import { checkParty } from './parties.ts';
import { checkPrivacy } from './privacy.ts';
import { listIn, Sight, stateOf } from './sight.ts';

const ERROR_LEVEL = 50;
/** As much of a seed as a board shows of a commitment. */
const TELLING = 12;
/** These answer from a second transaction, once their file is made. */
const FILE_ROUTES = /^(privacy export|history:csv.*|bowl replay|menu:Replay|league.*)$/;

const looksOf = ({ content, embeds, components = [] }) => JSON.stringify({ content, embeds, components });

function outcomeOf(answer) {
  if (!answer) return 'ignored';
  if (!answer.refusal) return 'taken';
  return ['common.outage', 'common.fault'].includes(answer.refusal.code) ? 'failed' : 'refused';
}

/** A game changes only by a move, or when its time has come. */
function checkCause({ id, version, channelId }, before, moves, nowMs) {
  if (!before?.dueMs || before.version === version || stateOf(before).dueMs <= nowMs) return;
  const isCause = (move) => move.channelId === channelId || /^(privacy|settings):/.test(move.route);
  assert(moves.some(isCause), `Game ${id} moved on before its deadline`);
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
    Object.assign(this, {
      sight: new Sight(read),
      leagues: new LeagueScores(read, count),
      titles: new Titles(read, count),
    });
  }

  /** `exchanges` are a step's inputs with their answers, and `failure` names what is wrong with the database. */
  async check({ exchanges, logged, failure, nowMs }) {
    this.#latestMs = Math.max(this.#latestMs, nowMs);
    for (const line of logged) {
      const isExpected = failure && (JSON.parse(line).level < ERROR_LEVEL || PLANTED.test(line));
      assert(isExpected, `The bot logged ${line}`);
    }
    const { sight } = this;
    const [moves, rows] = await Promise.all([
      this.#checkAnswers(exchanges, failure),
      sight.look(this.channels.touched),
    ]);
    this.live = rows.filter(({ dueMs }) => dueMs !== null);
    const withFiles = exchanges.map(({ input }) => input).filter(({ route }) => FILE_ROUTES.test(route));
    await this.books.check(moves, this.live, sight, withFiles);

    const painted = this.channels.painted.splice(0);
    const sent = [...exchanges.flatMap(({ answer }) => answer ?? []), ...painted];
    this.#checkWords(sent, logged);
    await this.tries.check(sent, sight);
    if (sight.hasChanged('leagues', 'weeks')) await this.leagues.check();
    if (sight.hasChanged('titles')) await this.titles.check();
    await checkPrivacy(this.read, exchanges, this.count);
    for (const paint of painted) this.#checkPace(paint);
    for (const row of rows) {
      const before = this.#watched.get(row.id);
      this.#checkBoard(row, before);
      if (row === before) continue;
      if (row.game === 'party' && row.dueMs) checkParty(stateOf(row), stateOf(before ?? row));
      checkCause(row, before, [...moves.values()], nowMs);
    }
    if (failure) for (const id of this.channels.touched) this.channels.troubled.add(id);
    this.channels.touched.clear();
    this.#watched = new Map(rows.filter((row) => row.dueMs ?? row.paintMs).map((row) => [row.id, row]));
  }

  /** Once the people have gone, and every deadline has had its time. */
  async checkEnd(historyMs) {
    await this.books.checkHistory(this.#latestMs - historyMs);
    await checkLeaderboards(this.read, this.count, this.#latestMs - historyMs);
    assert.deepEqual(this.live, [], 'A game is stuck');
    assert.deepEqual([...this.#watched.values()], [], 'A board is still behind');
    for (const { session, message, id } of this.channels.messages.values()) {
      // The rounds of a solo game keep their buttons, which explain themselves, and so do announcements.
      if (!session || session.game.endsWith('-solo') || session.state?.news || this.channels.troubled.has(session.id))
        continue;
      assert.deepEqual(message.components ?? [], [], `Message ${id} has the buttons of a game that is over`);
    }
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
    const rows = await readIn(
      this.read,
      'select * from handled where id in',
      exchanges.map(({ input }) => input.id),
    );
    const handled = new Map(rows.map(({ id, at_ms }) => [id, at_ms]));
    const moves = new Map();
    // Of an event that came twice, the copy that counted is judged first, though it may have been answered last.
    const rankOf = ({ answer }) => ['failed', 'ignored'].indexOf(outcomeOf(answer));
    for (const { input, answer } of exchanges.toSorted((a, b) => rankOf(a) - rankOf(b))) {
      const outcome = failure && answer?.choices?.length === 0 ? 'failed' : outcomeOf(answer);
      const hold = (isSo, fault) =>
        isSo ||
        assert.fail(`${fault}: ${JSON.stringify(input)} was ${outcome}: ${answer?.message && textOf(answer.message)}`);
      this.count(outcome === 'failed' ? `failed by ${failure}` : outcome);
      if (outcome === 'failed') hold(failure, 'It failed with nothing wrong');
      if (outcome === 'failed' && FILE_ROUTES.test(input.route) && handled.has(input.id)) this.#answered.add(input.id);
      if (answer?.choices?.length > 0) this.count(`suggested: ${input.route} ${input.focused}`);
      if (outcome === 'failed' || input.kind === 'autocomplete') continue;
      if (ROUTES.handlerOf(input)?.command?.readOnly) {
        hold(!handled.has(input.id), 'Reading wrote something');
        if (outcome === 'taken') this.count(`taken: ${nameOf(input.route)}`);
        continue;
      }
      hold(handled.has(input.id), 'Answered, but not on disk');
      hold((outcome === 'ignored') === this.#answered.has(input.id), 'An event counts exactly once');
      this.#answered.add(input.id);
      if (outcome === 'refused') this.count(`refusal: ${answer.refusal.code}`);
      if (outcome !== 'taken') continue;
      moves.set(handled.get(input.id), input);
      if (input.isGuest) this.count(`taken as a guest in ${input.serverId}`);
      hold(!(input.isGuest && input.route.startsWith('settings')), 'A guest reached the settings');
      if (input.kind === 'control' && answer.kind === 'update') this.#checkClick(input, answer.board, hold);
      this.count(`taken: ${nameOf(input.route)}`);
    }
    return moves;
  }

  #checkClick({ person, route, values, channelId }, board, hold) {
    if (!board && !/^(bankroll|settings|privacy):/.test(route)) return;
    const click = JSON.stringify([person.id, route, values]);
    // The bot remembers a click for an hour. A step may have begun some seconds before its end.
    hold(!(this.#clicks.get(click) > this.#latestMs - HOUR_MS + 60_000), 'A double click counted twice');
    this.#clicks.set(click, this.#latestMs);
    const before = this.#watched.get(board?.id);
    if (!before) return;
    const turn = route.split(':')[3];
    hold(!turn || Number(turn) >= stateOf(before).turn, 'A stale button worked');
    hold(before.channelId === channelId, 'A button worked from another channel');
    hold(['', person.id].includes(before.ownerId), "Someone else's button worked");
  }

  #checkWords(sent, logged) {
    const { seeds, secret } = this.sight.summary;
    const secrets = new Set(listIn(seeds).map((seed) => seed.slice(0, TELLING)));
    const texts = [...logged];
    for (const { message, modal, choices } of sent) {
      const faults = message
        ? faultsOf({ allowed_mentions: { parse: [] }, ...message })
        : modal
          ? modalFaultsOf(modal)
          : choiceFaultsOf(choices);
      assert(faults.length === 0, `A message breaks a limit: ${faults}`);
      texts.push(JSON.stringify([{ ...message, files: [] }, modal, choices]));
      texts.push(...(message?.files ?? []).map(({ data }) => data.toString()));
    }
    for (const text of texts) {
      const leak = text.match(/[0-9a-f]{12,}/g)?.find((hex) => secrets.has(hex.slice(0, TELLING)));
      assert(!leak, `A secret seed got out: ${text}`);
      assert(!secret || !text.includes(secret), `The host's secret got out: ${text}`);
    }
  }

  /** The board updater paints a board about once a second, unless a manager closes it. */
  #checkPace({ session: { id, state }, atMs }) {
    const gapMs = atMs - this.#paintedMs.get(id);
    assert(!(state && gapMs > 0 && gapMs < 900), `The board of ${id} was painted twice in ${gapMs} ms`);
    this.#paintedMs.set(id, atMs);
  }

  /** A board that the board updater has no plan to paint must be right, for it will stay as it is. */
  #checkBoard(row, before) {
    const { messages, wire, touched, abandoned } = this.channels;
    if (row.paintMs !== null || abandoned.has(row.id) || wire.some(({ session }) => session.id === row.id)) return;
    if (before?.paintMs === null && before.version === row.version && !touched.has(row.id)) return;
    assert(row.messageId, `Game ${row.id} has no board`);
    const shown = messages.get(row.messageId);
    if (!shown) return;
    this.count('boards checked');
    // The board updater draws from the row, so drawing the same row again would show nothing new.
    if (shown.session.drawnFrom === row.language + row.state) return;
    // A game of one person's changes its language only with their next move.
    const { language } = row.ownerId ? shown.session : row;
    assert.equal(
      looksOf(shown.message),
      looksOf(ROUTES.boardOf({ ...row, language })),
      `The board of ${row.game} ${row.id} is out of date`,
    );
  }
}

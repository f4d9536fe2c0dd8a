// The whole bot among many people, with everything going wrong that can. One seed decides a run on SQLite.
import { setImmediate } from 'node:timers/promises';
import { ROUTES } from '../../src/commands/list.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/common/time.ts';
import { Auditor } from './auditor.ts';
import { Bot, HISTORY_MS } from './bot.ts';
import { chanceFrom } from './chance.ts';
import { Channels } from './channels.ts';
import { breakWrites, lookAt } from './database.ts';
import { checkPastBadges, checkPurges } from './lull.ts';
import { isFinished, People } from './people.ts';

const SECOND_MS = 1000;
const FATES = { lands: 25, unheard: 1, fails: 1, forbidden: 1 };
const KEPT_MESSAGES = 2000;
const LEAPS_MS = [11 * MINUTE_MS, 11 * MINUTE_MS, 4 * HOUR_MS, 25 * HOUR_MS, 25 * HOUR_MS, 7 * DAY_MS];

export class Simulation {
  /** How often each thing happened. */
  counts = {};
  steps = 0;
  /** A Sunday, so that a week and a month soon end. */
  #nowMs = Date.UTC(2030, 2, 31, 12);
  #logged = [];
  #finished = new Set();
  #failure;
  #failures = 0;

  /** `tamper` is given each life of the bot, to plant a fault in. `trace` is a hash that is given every answer. */
  constructor({ url, seed, tamper = () => {}, trace }) {
    Object.assign(this, { url, seed, tamper, trace, chance: chanceFrom(seed) });
    this.channels = new Channels(this.now, this.count);
    this.people = new People(this.chance, this.channels, this.now);
  }

  /** No two readings are the same, so a ledger row's time tells the auditor which move made it. */
  now = () => ++this.#nowMs;

  count = (what) => {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  };

  /** Runs `script`, lets every game end, and audits the end. A failure names the seed. */
  async run(script) {
    await this.#boot();
    const { read, close } = await lookAt(this.url);
    this.auditor = new Auditor(read, this.channels, this.count);
    try {
      await script(this);
      await this.lull();
      return this;
    } catch (error) {
      error.message = `SEED=${this.seed}, step ${this.steps}: ${error.message}`;
      throw error;
    } finally {
      await close();
      await this.bot.app.store.close();
    }
  }

  /** Everyone goes home, the end is audited, and three months pass. Play can go on afterwards. */
  async lull() {
    await this.#windDown();
    await this.auditor.checkEnd(HISTORY_MS);
    await checkPastBadges(this);
    await checkPurges(this);
  }

  /** Only a storm has crashes and failing writes, which are slow. It also has twice the crowd. */
  async play(steps, { isRough = true, isStormy = true, calmCrowd = 2 } = {}) {
    const { below, oneIn } = this.chance;
    for (let step = 0; step < steps; step++) {
      this.#nowMs += below(isStormy ? SECOND_MS : SECOND_MS / 2);
      if (isRough && (isStormy || oneIn(2))) await this.#makeTrouble(isStormy);
      const crowd = isStormy ? below(oneIn(20) ? 30 : 6) : below(oneIn(50) ? 20 : calmCrowd);
      const inputs = this.people.act(1 + crowd, this.auditor.live, this.auditor.leagues.all);
      await this.step(inputs, { isRough, crashes: isRough && isStormy && oneIn(60) });
    }
  }

  /** The inputs, the background work and Discord's replies all go at once, and the auditor looks once they have settled. */
  async step(inputs, { isRough = false, crashes = false } = {}) {
    const { bot, channels, people } = this;
    const { below, oneIn, pick, weighted } = this.chance;
    const exchanges = [];
    const serve = async (input) => {
      const answer = await bot.handle(input);
      exchanges.push({ input, answer });
      this.count('inputs');
      // A fault's reference is random.
      this.trace?.update(answer?.refusal?.code === 'common.fault' ? 'fault' : JSON.stringify(answer ?? ''));
      if (!answer) return;
      if (answer.board) this.#noteBoard(answer.board);
      if (crashes && oneIn(2)) return this.count('answer lost in a crash');
      bot.deliver(input, answer);
      people.hear(input, answer);
    };
    const land = (call) => channels.land(call, isRough ? weighted(FATES) : 'lands');
    const landings = () => channels.wire.filter(() => !isRough || !oneIn(3)).map((call) => () => land(call));
    const together = async (works) => {
      await Promise.all(works.map((work) => afterTurns(below(3)).then(work)));
      await bot.rest();
    };
    // Deadlines and boards are seen to more often in a crowd, so that they keep up with it.
    const chores = [() => bot.fire(), () => bot.paint()].filter(() => !isRough || below(6) < inputs.length);
    if (oneIn(100)) chores.push(() => bot.sweep());
    const row = oneIn(10) && pick(this.auditor.live);
    if (row) chores.push(() => bot.fireLate(row));

    await together([...inputs.map((input) => () => serve(input)), ...chores, ...landings()]);
    if (!crashes) await together(landings());
    const failure = this.#failure?.name;
    await this.auditor.check({ exchanges, failure, logged: this.#logged.splice(0), nowMs: this.#nowMs });
    this.steps++;
    if (crashes) await this.#restart();
  }

  async #makeTrouble(isStormy) {
    const { pick, oneIn, below } = this.chance;
    const { messages } = this.channels;
    // A failure that has yet to spoil a move lasts longer.
    if (this.#failure && oneIn(this.counts[`failed by ${this.#failure.name}`] ? 3 : 10)) await this.#fix();
    else if (isStormy && !this.#failure && oneIn(25))
      this.#failure = await breakWrites(this.bot.app.store, this.auditor.read, this.#failures++, pick);
    if (oneIn(25) && messages.delete(pick(this.auditor.live)?.messageId)) this.count('board deleted');
    if (messages.size > KEPT_MESSAGES) for (const id of [...messages.keys()].slice(0, 500)) messages.delete(id);
    if (oneIn(40)) this.jump(pick([-5, 15, 40, 70, 130]) * SECOND_MS);
    if (oneIn(350)) this.jump(pick(LEAPS_MS) + below(MINUTE_MS));
  }

  jump(ms) {
    this.#nowMs += ms;
    this.count('clock jump');
    this.auditor.forgetPace();
    // A game that ended a day ago is pruned, whatever its board shows.
    if (ms > DAY_MS) for (const { id } of this.auditor.unpainted()) this.channels.troubled.add(id);
  }

  async #fix() {
    await this.#failure?.fix();
    this.#failure = undefined;
  }

  async #boot() {
    const { url, channels, now, chance } = this;
    const timers = {};
    for (const [kind, work] of Object.entries(ROUTES.timers))
      timers[kind] = (...given) => work(...given).then(() => this.count(`timer: ${kind}`));
    this.bot = await Bot.start({ url, channels, now, timers, below: chance.below, logged: this.#logged });
    await this.tamper(this.bot);
  }

  async #restart() {
    await this.#fix();
    this.channels.cut(() => this.chance.oneIn(2));
    await this.bot.app.store.close();
    this.jump(this.chance.pick([1, 10, 90]) * SECOND_MS);
    this.count('restart');
    await this.#boot();
  }

  /** Three hours end the most patient game. The rest is for what its end sets off. */
  async #windDown() {
    await this.#fix();
    for (const waitMs of [...Array(10).fill(2 * MINUTE_MS), ...Array(4).fill(HOUR_MS), ...Array(10).fill(MINUTE_MS)]) {
      this.#nowMs += waitMs;
      await this.step([]);
    }
  }

  #noteBoard({ id, game, state, language }) {
    this.count(`board: ${game}`);
    this.count(`language: ${language}`);
    if (this.#finished.has(id) || !isFinished(game, state)) return;
    this.#finished.add(id);
    this.count(`finished: ${game}`);
  }
}

async function afterTurns(count) {
  for (let turn = 0; turn < count; turn++) await setImmediate();
}

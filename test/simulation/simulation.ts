// The whole bot among many people, with everything going wrong that can. One seed decides a run on SQLite.
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Auditor } from './auditor.ts';
import { Bot } from './bot.ts';
import { chanceFrom } from './chance.ts';
import { Channels } from './channels.ts';
import { breakWrites, lookAt } from './database.ts';
import { isFinished, People } from './people.ts';

const [SECOND_MS, MINUTE_MS, HOUR_MS] = [1000, 60_000, 3_600_000];
const FATES = { lands: 25, unheard: 1, fails: 1, forbidden: 1 };
const KEPT_MESSAGES = 2000;

export class Simulation {
  /** How often each thing happened, and a hash of every answer. */
  counts = {};
  trace = createHash('sha256');
  steps = 0;
  #nowMs = Date.UTC(2030, 0, 1);
  #logged = [];
  #finished = new Set();
  #failure;
  #failures = 0;

  /** `tamper` is given each life of the bot, to plant a fault in. */
  constructor({ url, seed, tamper = () => {} }) {
    Object.assign(this, { url, seed, tamper, chance: chanceFrom(seed) });
    this.channels = new Channels(this.now);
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
      await this.#windDown();
      await this.auditor.checkEnd();
      await this.auditor.checkQuiet(async () => {
        this.#nowMs += 92 * 24 * HOUR_MS;
        await this.bot.fire();
        await this.bot.rest();
      });
      return this;
    } catch (error) {
      error.message = `SEED=${this.seed}, step ${this.steps}: ${error.message}`;
      throw error;
    } finally {
      await close();
      await this.bot.app.store.close();
    }
  }

  async play(steps, { isRough = true } = {}) {
    const { below, oneIn } = this.chance;
    for (let step = 0; step < steps; step++) {
      this.#nowMs += below(SECOND_MS);
      if (isRough) await this.#makeTrouble();
      const inputs = this.people.act(1 + below(oneIn(20) ? 30 : 6), this.auditor.live);
      await this.step(inputs, { isRough, crashes: isRough && oneIn(60) });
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
      this.trace.update(JSON.stringify(answer ?? '').replace(/reference\W+\w+/g, ''));
      if (!answer) return;
      if (answer.board) this.#noteFinish(answer.board);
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
    const chores = [() => bot.fire(), () => bot.paint()].filter(() => !isRough || !oneIn(4));
    if (oneIn(50)) chores.push(() => bot.sweep());
    const row = oneIn(10) && pick(this.auditor.live);
    if (row) chores.push(() => bot.fireLate(row));

    await together([...inputs.map((input) => () => serve(input)), ...chores, ...landings()]);
    if (!crashes) await together(landings());
    const failure = this.#failure?.name;
    await this.auditor.check({ exchanges, failure, logged: this.#logged.splice(0), nowMs: this.#nowMs });
    this.steps++;
    if (crashes) await this.#restart();
  }

  async #makeTrouble() {
    const { pick, oneIn, below } = this.chance;
    const { messages } = this.channels;
    if (this.#failure && oneIn(3)) await this.#fix();
    else if (!this.#failure && oneIn(25))
      this.#failure = await breakWrites(this.bot.app.store, this.auditor.read, this.#failures++, pick);
    if (oneIn(25) && messages.delete(pick(this.auditor.live)?.messageId)) this.count('board deleted');
    if (messages.size > KEPT_MESSAGES) for (const id of [...messages.keys()].slice(0, 500)) messages.delete(id);
    if (oneIn(40)) this.jump(pick([-5, 15, 40, 70, 130]) * SECOND_MS);
    if (oneIn(350)) this.jump(pick([11 * MINUTE_MS, 11 * MINUTE_MS, 4 * HOUR_MS, 25 * HOUR_MS]) + below(MINUTE_MS));
  }

  jump(ms) {
    this.#nowMs += ms;
    this.count('clock jump');
    this.auditor.forgetPace();
    // A game that ended a day ago is pruned, whatever its board shows.
    if (ms > 24 * HOUR_MS) for (const { id } of this.auditor.unpainted()) this.channels.troubled.add(id);
  }

  async #fix() {
    await this.#failure?.fix();
    this.#failure = undefined;
  }

  async #boot() {
    const { url, channels, now, chance } = this;
    this.bot = await Bot.start({ url, channels, now, below: chance.below, logged: this.#logged });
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

  #noteFinish({ id, game, state }) {
    if (this.#finished.has(id) || !isFinished(game, state)) return;
    this.#finished.add(id);
    this.count(`finished: ${game}`);
  }
}

async function afterTurns(count) {
  for (let turn = 0; turn < count; turn++) await setImmediate();
}

// One channel's casino without a database: a little bank, a clock that tests move, and draws that they can script.
import assert from 'node:assert/strict';
import { Refusal } from '../../src/common/refusal.ts';
import { betRulesFor, spotFor } from '../../src/games/craps/betting.ts';
import { CRAPS_LAYOUTS } from '../../src/games/craps/repeat.ts';
import { crapsTable, openCraps, roll, shooterOf } from '../../src/games/craps/table.ts';
import { parseAmount } from '../../src/games/engines/amount.ts';
import { placeBets } from '../../src/games/engines/chips.ts';
import { chipsTyped } from '../../src/games/engines/entry.ts';
import { commitmentTo, fairDraws } from '../../src/games/engines/fair.ts';
import { betAlone } from '../../src/games/engines/solo.ts';
import { bettorAt, openTable, seatOf } from '../../src/games/engines/table.ts';
import { defaultWidget, Token } from '../../src/games/engines/token.ts';
import { parseSpots } from '../../src/games/roulette/parse.ts';
import { FELT } from '../../src/games/roulette/solo.ts';
import { ROULETTE_LAYOUTS, rouletteTable } from '../../src/games/roulette/table.ts';
import { drawOf } from '../../src/games/roulette/wheel.ts';

const STARTING_CENTS = 50_000;
const seedOf = (round) => round.toString(16).padStart(64, '0');

export class FakeCasino {
  nowMs = 1_000_000;
  limits = { minBetCents: 100, maxBetCents: 1_000_000 };
  round = 1;
  /** The coming draws. Past its end they are fair ones. */
  script = [];
  proofs = [];
  players = new Map();
  #moves = 0;

  constructor(gameId) {
    this.gameId = gameId;
  }

  player(name) {
    const money = { balanceCents: STARTING_CENTS, inPlayCents: 0, netCents: 0, chipCents: 500, breakUntilMs: 0 };
    const token = Token.parse(defaultWidget(name));
    if (!this.players.has(name)) this.players.set(name, { id: name, name, rating: 0, token, phrase: '', ...money });
    return this.players.get(name);
  }

  /** A player's balance and what they have in play, in dollars. */
  money = (name = 'Ann') => [this.player(name).balanceCents / 100, this.player(name).inPlayCents / 100];

  /** Makes one of the engine's moves as `name`, or a timeout as nobody, and books its money. */
  move(name, move, ...args) {
    const player = name && this.player(name);
    const { gameId, round } = this;
    const betContext = {
      nowMs: this.nowMs,
      limits: this.limits,
      players: new Map([...this.players].filter(([id, { inPlayCents }]) => id === name || inPlayCents > 0)),
      causes: name ? [`id${++this.#moves}`] : [],
      round: {
        gameId,
        number: round,
        commitment: () => commitmentTo(seedOf(round)),
        nextCommitment: commitmentTo(seedOf(round + 1)),
        drawsFor: (message) => {
          const fair = fairDraws(seedOf(round), message);
          return (sides) => this.script.shift() ?? fair(sides);
        },
      },
    };
    const step = name ? move(this.state, player, ...args, betContext) : move(this.state, betContext);
    for (const { personId, stakedCents = 0, releasedCents = 0, paidCents = 0 } of step.payments ?? []) {
      const account = betContext.players.get(personId);
      assert(stakedCents <= account.balanceCents, `${personId} staked more than they have`);
      account.balanceCents += paidCents - stakedCents;
      account.inPlayCents += stakedCents - releasedCents;
    }
    if (step.played) {
      this.proofs.push({
        game: gameId,
        round,
        commitment: betContext.round.commitment(),
        seed: seedOf(round),
        ...step.played,
      });
      this.round++;
    }
    this.state = step.state;
    return this;
  }

  /** Scripts rolls written as "3-4 6-6". */
  dice(rolls) {
    this.script.push(...(rolls.match(/\d/g) ?? []).map((face) => face - 1));
    return this;
  }

  ball(pocket) {
    this.script.push(drawOf(pocket));
    return this;
  }

  alone(rules, amount, on) {
    return this.move('Ann', (solo, ann, betContext) =>
      betAlone(solo?.turn ?? 0, ann, parseAmount(String(amount)), on, rules, betContext),
    );
  }
}

class FakeTable extends FakeCasino {
  constructor(game, opening) {
    super(game.gameId);
    this.game = game;
    this.move('Ann', (_, ann, betContext) => ({ state: opening(ann, betContext) }));
  }

  /** Puts down whatever `chipsFor(table, bettor)` gives. */
  place(name, chipsFor) {
    const layout = this.layout();
    return this.move(name, (table, player, betContext) =>
      placeBets(
        table,
        player,
        { added: chipsFor(table, bettorAt(table, player, layout, betContext)) },
        layout,
        betContext,
      ),
    );
  }

  /** Presses Repeat or Double. */
  again(how, name = 'Ann') {
    return this.move(name, (table, player, betContext) => {
      const bettor = bettorAt(table, player, this.layout(), betContext);
      return placeBets(table, player, how(this.layouts, table, bettor), this.layout(), betContext);
    });
  }

  bet(amount, on, name = 'Ann') {
    return this.place(
      name,
      (_, bettor) => chipsTyped(on, parseAmount(String(amount)), (bet) => this.spotsOf(bet, bettor.bets), bettor).added,
    );
  }

  /** A player's bets, in dollars by spot. */
  bets = (name = 'Ann') =>
    Object.fromEntries(seatOf(this.state, name)?.bets.map(({ spot, cents }) => [spot, cents / 100]) ?? []);

  /** Lets time pass, firing each deadline as it comes. */
  wait(seconds) {
    const untilMs = this.nowMs + seconds * 1000;
    for (let fired = 0; this.state.dueMs !== null && this.state.dueMs <= untilMs; fired++) {
      assert(fired < 1000, 'the table keeps timing out');
      this.nowMs = Math.max(this.nowMs, this.state.dueMs);
      this.move(undefined, this.game.timeout);
    }
    this.nowMs = untilMs;
    return this;
  }
}

/** A craps table that Ann has opened. */
export class Craps extends FakeTable {
  constructor({ seconds = 30, staysUp = true } = {}) {
    super(crapsTable, (ann, betContext) => openCraps(ann, seconds, staysUp, betContext));
  }

  layout = () => betRulesFor(this.state);
  spotsOf = (on, bets) => [spotFor(on, this.state, bets)];
  layouts = CRAPS_LAYOUTS;
  shooter = () => shooterOf(this.state)?.id;

  roll(rolls) {
    for (const dice of rolls.split(' ')) this.dice(dice).move(this.shooter(), roll);
    return this;
  }
}

/** A roulette table that Ann has opened. */
export class Roulette extends FakeTable {
  constructor(wheel = 'american') {
    super(rouletteTable, (ann, betContext) => ({ ...openTable(ann, 30, betContext), wheel }));
  }

  layout = () => FELT;
  layouts = ROULETTE_LAYOUTS;
  spotsOf = (on) => parseSpots(on, this.state.wheel);
}

/** The refusal that `work` throws, as its `code` beside its values, or nothing. Any other fault is thrown on. */
export function refusalOf(work) {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, ...error.values };
    throw error;
  }
}

// The auditor's own books. It reads the tables in plain SQL, and imports nothing from src/.
import assert from 'node:assert/strict';

const CASINO = ['craps', 'roulette'];
/** What may bring each kind of money in from the house. Anything may open an account. */
const SOURCES = {
  opening: /./,
  daily: /^bankroll daily$/,
  rebuy: /^bankroll rebuy$|-solo:rebuy:/,
  gift: /^bankroll give$/,
  grant: /^settings grant$/,
  reset: /^settings:reset:/,
  deletion: /^privacy:delete:/,
};

const total = (rows, column) => rows.reduce((cents, row) => cents + row[column], 0);

export class Books {
  /** By account: its balance and what it has in play, from every ledger row as it first appeared. */
  #accounts = new Map();
  #houseCents = 0;
  /** Who has put a craps layout down, and so may have bets that follow a roll. */
  #repeaters = new Set();
  #lastRow = 0;

  constructor(read, count) {
    Object.assign(this, { read, count });
  }

  /** `moves` are the inputs that the bot said it took, by the millisecond of their transaction. */
  async check(moves, live) {
    const rows = await this.read(`
      select ledger.*, user_id, accounts.server_id, played_ms from ledger left join accounts on accounts.id = account_id
      left join rounds on number = round
      where ledger.id > ${this.#lastRow} order by ledger.id`);
    for (const { route, person } of moves.values())
      if (/^craps:(repeat|double|pad-put):/.test(route)) this.#repeaters.add(person.id);
    for (const row of rows) this.#enter(row, moves.get(row.at_ms));
    for (const [atMs, move] of moves) {
      const caused = rows.filter((row) => row.at_ms === atMs && row.kind !== 'opening');
      checkAmounts(move, caused);
    }
    await this.#checkRounds(rows.filter(({ kind }) => CASINO.includes(kind)));
    await this.#checkHoldings(live);
  }

  /** The ledger is append-only: read afresh, it says what it said row by row. */
  async checkHistory() {
    const sums = await this.read(`
      select account_id, sum(balance_cents) as balance, sum(in_play_cents) as staked, sum(house_cents) as house
      from ledger group by account_id`);
    const afresh = new Map(sums.map(({ account_id, balance, staked }) => [account_id, { balance, staked }]));
    assert.deepEqual([afresh, total(sums, 'house')], [this.#accounts, this.#houseCents], 'The ledger was rewritten');
  }

  #enter(row, move) {
    const said = `${JSON.stringify(row)} after ${JSON.stringify(move)}`;
    const account = this.#accounts.get(row.account_id) ?? { balance: 0, staked: 0 };
    account.balance += row.balance_cents;
    account.staked += row.in_play_cents;
    this.#accounts.set(row.account_id, account);
    this.#houseCents += row.house_cents;
    this.#lastRow = row.id;
    this.count(`money: ${row.kind}`);
    assert(Number.isInteger(account.balance) && account.balance >= 0 && account.staked >= 0, `Overdrawn: ${said}`);
    assert.equal(row.closing_cents, account.balance, `The closing balance is wrong: ${said}`);

    const isCasino = CASINO.includes(row.kind);
    assert(!isCasino || row.round, `A game's money belongs to a round: ${said}`);
    const mayFollow = row.kind === 'craps' && row.played_ms === row.at_ms && this.#repeaters.has(row.user_id);
    if (mayFollow && row.in_play_cents > 0) this.count('money: followed a roll');
    const isTaken = (row.balance_cents < 0 || row.in_play_cents > 0) && !mayFollow;
    // A deadline may settle a bet or return it, and nothing else happens without a move.
    if (!move) return assert(isCasino && !isTaken, `Money moved with no move that was taken: ${said}`);
    assert(isCasino || SOURCES[row.kind].test(move.route), `That move can't move this money: ${said}`);
    if (row.kind === 'grant' || row.kind === 'reset') assert(move.isManager, `Not a manager: ${said}`);
    else if (isTaken && row.user_id) assert.equal(row.user_id, move.person.id, `Someone else paid: ${said}`);
    if (row.kind !== 'deletion') assert.equal(row.server_id, move.serverId, `Another server paid: ${said}`);
    if (!isCasino || !move.route.startsWith('settings')) return;
    assert.equal(row.house_cents, 0, `A refund won or lost: ${said}`);
    this.count('money: returned by a manager');
  }

  /** What the house won in a round is what its proof says that the players lost. */
  async #checkRounds(rows) {
    const numbers = new Set(rows.map(({ round }) => round));
    for (const { number, game, played } of await this.read(
      `select * from rounds where number in (${[0, ...numbers]})`,
    )) {
      if (played) this.count(`rounds: ${game}`);
      const paid = rows.filter(({ round }) => round === number);
      const lostCents = total(paid, 'house_cents') + total(JSON.parse(played)?.bets ?? [], 'netCents');
      assert.equal(lostCents, 0, `Round ${number} did not pay what its proof says: ${JSON.stringify(paid)}`);
    }
  }

  async #checkHoldings(live) {
    const accounts = await this.read('select id, user_id, balance_cents from accounts');
    const stakes = await this.read('select stakes.*, user_id from stakes left join accounts on id = account_id');
    const heldCents = total(accounts, 'balance_cents') + total(stakes, 'cents');
    assert.equal(heldCents + this.#houseCents, 0, 'Money was made or lost');
    for (const { id, balance_cents: balance } of accounts) {
      const staked = total(
        stakes.filter(({ account_id }) => account_id === id),
        'cents',
      );
      const expected = this.#accounts.get(id) ?? { balance: 0, staked: 0 };
      assert.deepEqual({ balance, staked }, expected, `Account ${id} is not what its ledger rows come to`);
    }
    const onFelt = live.flatMap(({ id, game, state }) =>
      (CASINO.includes(game) ? JSON.parse(state).seats : [])
        .filter(({ bets }) => bets.length > 0)
        .map((seat) => `${id} ${seat.id} ${total(seat.bets.map(withVig), 'cents')}`),
    );
    const held = stakes.map(({ session_id, user_id, cents }) => `${session_id} ${user_id} ${cents}`);
    assert.deepEqual(held.sort(), onFelt.sort(), 'The stakes are not the bets on the tables');
  }
}

/** A buy costs 5% of its stake on top, and a lay 5% of what it would win, rounded up. */
function withVig({ spot, cents }) {
  const [kind, number] = spot.split(' ');
  const ways = 6 - Math.abs(7 - Number(number));
  const vigOnCents = { buy: cents, lay: Math.floor((cents * ways) / 6) }[kind] ?? 0;
  return { cents: cents + Math.ceil(vigOnCents / 20) };
}

/** A command that names a sum moves that sum, once. */
function checkAmounts(move, rows) {
  const { route, values, kind } = move;
  const cents = Math.round(Number(values.amount) * 100);
  const said = `${JSON.stringify(move)} came to ${JSON.stringify(rows)}`;
  const moved = rows.map((row) => row.balance_cents);
  if (kind !== 'command') return;
  if (route === 'bankroll daily') assert.match(String(moved), /^(1\d|20)000$/, said);
  if (route === 'settings grant') assert.deepEqual(moved, [cents], said);
  if (route === 'bankroll give') assert.deepEqual(moved, [-(cents || moved[1]), cents || moved[1]], said);
  if (route.endsWith(' bet')) assert.equal(rows.length, 1, said);
}

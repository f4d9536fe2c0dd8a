// The auditor's own books. It reads the tables in plain SQL, and imports nothing from src/.
import assert from 'node:assert/strict';
import { readIn } from './database.ts';
import { listIn, stateOf } from './sight.ts';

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
  /** By account: its server, its balance, what it has in play and the times of its rows, from each row as it first appeared. */
  #accounts = new Map();
  /** Who has put a craps layout down, and so may have bets that follow a roll. */
  #repeaters = new Set();
  #lastRow = 0;

  constructor(read, count) {
    Object.assign(this, { read, count });
  }

  /** `moves` are the inputs that the bot said it took, by the millisecond of their transaction. */
  async check(moves, live, sight, withFiles) {
    const rows = await this.read(
      `
      select ledger.*, user_id, accounts.server_id, played_ms from ledger left join accounts on accounts.id = account_id
      left join rounds on number = round
      where ledger.id > ? order by ledger.id`,
      [this.#lastRow],
    );
    for (const { route, person } of moves.values())
      if (/^craps:(repeat|double|pad-put):/.test(route)) this.#repeaters.add(person.id);
    // A move that waits for a file may open an account in its second transaction, and a league to keep a refused form.
    const openerOf = (row) =>
      row.kind === 'opening' ? withFiles.find(({ serverId }) => serverId === row.server_id) : undefined;
    for (const row of rows) this.#enter(row, moves.get(row.at_ms) ?? openerOf(row));
    for (const [atMs, move] of moves) {
      const caused = rows.filter((row) => row.at_ms === atMs && row.kind !== 'opening');
      checkAmounts(move, caused);
    }
    await this.#checkRounds(rows.filter(({ kind }) => CASINO.includes(kind)));
    await this.#checkBalances(sight);
    this.#checkStakes(
      listIn(sight.summary.stakes).map((line) => line.split(' ')),
      live,
    );
  }

  /** Read afresh, the ledger says what it said row by row. Only rows from before `prunedMs` may have become carried totals. */
  async checkHistory(prunedMs) {
    const sums = await this.read(
      `
      select account_id as id, sum(balance_cents) as balance, sum(in_play_cents) as staked, sum(young) as young, sum(kept) as kept
      from (select account_id, balance_cents, in_play_cents, case when at_ms < ? then 0 else 1 end as young, 1 as kept from ledger
        union all select account_id, balance_cents, in_play_cents, 0, 0 from carried) as both_kinds
      group by account_id`,
      [prunedMs],
    );
    assert.equal(sums.length, this.#accounts.size, 'The ledger has lost or gained an account');
    for (const { id, kept, ...afresh } of sums) {
      const { balance, staked, times } = this.#accounts.get(id);
      const young = times.filter((atMs) => atMs >= prunedMs).length;
      assert.deepEqual(afresh, { balance, staked, young }, `The ledger of account ${id} was rewritten`);
      if (kept < times.length) this.count('ledger pruned');
    }
  }

  /** After a purge or a pruning, SQLite uses the highest keys again. */
  async forget(serverIds) {
    for (const [id, { serverId }] of this.#accounts) if (serverIds.includes(serverId)) this.#accounts.delete(id);
    [{ id: this.#lastRow }] = await this.read('select coalesce(max(id), 0) as id from ledger');
  }

  #enter(row, move) {
    const said = `${JSON.stringify(row)} after ${JSON.stringify(move)}`;
    const account = this.#accounts.get(row.account_id) ?? { serverId: row.server_id, balance: 0, staked: 0, times: [] };
    account.times.push(row.at_ms);
    account.balance += row.balance_cents;
    account.staked += row.in_play_cents;
    this.#accounts.set(row.account_id, account);
    this.#lastRow = row.id;
    this.count(`money: ${row.kind}`);
    assert(Number.isInteger(account.balance) && account.balance >= 0 && account.staked >= 0, `Overdrawn: ${said}`);
    assert.equal(row.balance_cents + row.in_play_cents + row.house_cents, 0, `Money was made or lost: ${said}`);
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
    for (const { number, game, played } of await readIn(this.read, 'select * from rounds where number in', [
      ...numbers,
    ])) {
      if (played) this.count(`rounds: ${game}`);
      const paid = rows.filter(({ round }) => round === number);
      const lostCents = total(paid, 'house_cents') + total(JSON.parse(played)?.bets ?? [], 'netCents');
      assert.equal(lostCents, 0, `Round ${number} did not pay what its proof says: ${JSON.stringify(paid)}`);
    }
  }

  /** The balances are summed twice, once weighted by their ids, so a cent that moves between two accounts shows too. */
  async #checkBalances({ summary, isAfresh }) {
    let [sum, weighted] = [0, 0];
    for (const [id, { balance }] of this.#accounts) {
      sum += balance;
      weighted += balance * id;
    }
    const [storedSum, storedWeighted] = (summary.balances ?? '0 0').split(' ').map(Number);
    assert.equal(storedSum, sum, 'Money was made or lost');
    if (storedWeighted === weighted && !isAfresh) return;
    for (const { id, balance_cents } of await this.read('select id, balance_cents from accounts'))
      assert.equal(
        balance_cents,
        this.#accounts.get(id)?.balance ?? 0,
        `Account ${id} is not what its ledger rows come to`,
      );
  }

  /** Each stake is its session, its person, its cents and its account. */
  #checkStakes(stakes, live) {
    const held = new Map();
    for (const [, , cents, id] of stakes) held.set(Number(id), (held.get(Number(id)) ?? 0) + Number(cents));
    for (const [id, { staked }] of this.#accounts)
      if (staked !== (held.get(id) ?? 0))
        assert.fail(`The stakes of account ${id} are not what its ledger rows come to`);
    const onFelt = live
      .filter(({ game }) => CASINO.includes(game))
      .flatMap((row) =>
        stateOf(row)
          .seats.filter(({ bets }) => bets.length > 0)
          .map((seat) => `${row.id} ${seat.id} ${total(seat.bets.map(withVig), 'cents')}`),
      );
    const stored = stakes.map((stake) => stake.slice(0, 3).join(' '));
    assert.equal(stored.sort().join(), onFelt.sort().join(), 'The stakes are not the bets on the tables');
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
  if (kind !== 'command') return;
  const said = `${JSON.stringify(move)} came to ${JSON.stringify(rows)}`;
  const moved = rows.map((row) => row.balance_cents);
  // That is a thousand in some languages, and anyone may have chosen one of them.
  const cents = values.amount === '1.000' && moved[1] === 100_000 ? 100_000 : Math.round(Number(values.amount) * 100);
  if (route === 'bankroll daily') assert.match(String(moved), /^(1\d|20)000$/, said);
  if (route === 'settings grant') assert.deepEqual(moved, [cents], said);
  if (route === 'bankroll give') assert.deepEqual(moved, [-(cents || moved[1]), cents || moved[1]], said);
  if (route.endsWith(' bet')) assert.equal(rows.length, 1, said);
}

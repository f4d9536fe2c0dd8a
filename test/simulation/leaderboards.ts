// What the leaderboards read, held against the results and the ledger that it stands for.
import assert from 'node:assert/strict';
import { DAY_MS } from '../../src/common/time.ts';

const BOARD_OF = {
  played: 'bowling',
  real: 'bowling',
  duel: 'madmath',
  party: 'madmath',
  sprint: 'sprint',
  today: 'today',
};
const SUMMED = ['madmath', 'today'];
const WON = `
  select -sum(house_cents) as won from ledger where account_id = ? and kind in ('craps', 'roulette') and at_ms >= ?
    and id > (select coalesce(max(id), 0) from ledger where account_id = ? and kind = 'reset')`;
const BEST =
  "select max(figure) as best from totals where server_id = ? and board = ? and span = 'week' and first_day = ?";

function firstDaysOf(day) {
  const date = new Date(day * DAY_MS);
  return { day, week: day - ((date.getUTCDay() + 6) % 7), month: day + 1 - date.getUTCDate(), all: 0 };
}

/** The ledger may have lost its rows from before `prunedMs`. */
export async function checkLeaderboards(read, count, prunedMs) {
  const expected = {};
  for (const { account_id, kind, score, day } of await read('select * from results where score > 0')) {
    const [board, worth] = [BOARD_OF[kind], kind === 'duel' ? 1000 * score : score];
    for (const [span, firstDay] of board ? Object.entries(firstDaysOf(day)) : []) {
      const key = [account_id, board, span, firstDay].join(' ');
      expected[key] = SUMMED.includes(board) ? (expected[key] ?? 0) + worth : Math.max(expected[key] ?? 0, worth);
    }
  }
  const totals = await read('select * from totals');
  const stored = totals.map((row) => [[row.account_id, row.board, row.span, row.first_day].join(' '), row.figure]);
  assert.deepEqual(Object.fromEntries(stored), expected, "The leaderboards' totals differ from the results");

  const months = new Set(totals.filter(({ span }) => span === 'month').map((row) => row.first_day));
  if (months.size > 1) count('month turned');

  // The ledger doesn't say what the zone was, so only servers that never left UTC can be checked.
  const bettors = await read(`
    select accounts.id, bet_day, net_cents - week_base_cents as week, net_cents - month_base_cents as month
    from accounts join servers on servers.id = server_id
    where bet_day is not null and (settings not like '%earliestDay%' or settings like '%"earliestDay":0%')`);
  for (const bettor of bettors)
    for (const span of ['week', 'month']) {
      const fromMs = firstDaysOf(bettor.bet_day)[span] * DAY_MS;
      if (fromMs < prunedMs) continue;
      const [{ won }] = await read(WON, [bettor.id, fromMs, bettor.id]);
      assert.equal(bettor[span], won, `Account ${bettor.id}'s ${span} of winnings differs from the ledger`);
      count(`${span}s checked`);
    }
}

/** A board's week is crowned once, and its champions are those who led it. */
export class Titles {
  /** By server, board and week: the accounts that hold the title. */
  #champions = new Map();

  constructor(read, count) {
    Object.assign(this, { read, count });
  }

  async check() {
    const titles = await this.read('select * from titles');
    const crowned = new Map();
    for (const { account_id, server_id, board, week, figure } of titles) {
      const what = `Week ${week} of ${board} in ${server_id}`;
      const earlier = this.#champions.get(what);
      assert(earlier?.includes(account_id) ?? true, `${what} was crowned twice`);
      if (earlier) continue;
      crowned.set(what, [...(crowned.get(what) ?? []), account_id]);
      const [{ best }] = await this.read(BEST, [server_id, board, week]);
      assert(
        figure > 0 && (board === 'winnings' || figure === best),
        `${what} was won with ${figure}, and not ${best}`,
      );
      this.count(`champion: ${board}`);
    }
    for (const [what, accounts] of crowned) this.#champions.set(what, accounts);
  }
}

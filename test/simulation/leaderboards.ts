// What the leaderboards read, held against the results and the ledger that it stands for.
import assert from 'node:assert/strict';

const DAY_MS = 86_400_000;
const BOARD_OF = {
  played: 'bowling',
  real: 'bowling',
  duel: 'madmath',
  party: 'madmath',
  sprint: 'sprint',
  today: 'today',
};
const SUMMED = ['madmath', 'today'];

function firstDaysOf(day) {
  const date = new Date(day * DAY_MS);
  return { day, week: day - ((date.getUTCDay() + 6) % 7), month: day + 1 - date.getUTCDate(), all: 0 };
}

export async function checkLeaderboards(read, count) {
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

  // The ledger doesn't say what the zone was, so only servers that never left UTC can be checked.
  const weeks = await read(`
    select accounts.id, net_cents - week_base_cents as shown, (
      select -sum(house_cents) from ledger where account_id = accounts.id and kind in ('craps', 'roulette')
        and at_ms / ${DAY_MS} >= bet_day - (bet_day + 3) % 7
        and id > (select coalesce(max(id), 0) from ledger where account_id = accounts.id and kind = 'reset')
    ) as won
    from accounts join servers on servers.id = server_id
    where bet_day is not null and (settings not like '%earliestDay%' or settings like '%"earliestDay":0%')`);
  for (const { id, shown, won } of weeks) {
    assert.equal(shown, won, `Account ${id}'s week of winnings differs from the ledger`);
    count('weeks checked');
  }
  for (const _title of await read('select * from titles')) count('titles');
}

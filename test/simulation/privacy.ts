// What the auditor holds of a person's export and deletion.
import assert from 'node:assert/strict';
import { PEOPLE } from './cast.ts';

/** The columns that can hold a person's id. */
const NAMING = {
  accounts: 'user_id',
  people: 'user_id',
  sessions: "owner_id || coalesce(state, '')",
  seats: 'seat',
  leagues: 'setup',
  league_changes: 'what',
  changes: 'what',
};
const TRACES = Object.entries(NAMING)
  .map(([table, text]) => `select '${table}' as place, ${text} as text from ${table} where ${text} like ?`)
  .join(' union all ');

export async function checkPrivacy(read, exchanges, count) {
  for (const { input, answer } of exchanges) {
    if (!answer || answer.refusal) continue;
    const { id } = input.person;
    if (input.route === 'privacy export') {
      const text = Buffer.from(answer.message.files[0].data).toString();
      const named = PEOPLE.filter((person) => text.includes(`"${person.id}"`)).map((person) => person.id);
      assert.deepEqual(named, [id], 'An export must name its own person, and nobody else');
      count('exports checked');
    }
    // Another move of the same step may have brought them back.
    const isBack = (other) => other.input.route !== input.route && JSON.stringify(other.input).includes(id);
    if (!input.route.startsWith('privacy:delete') || exchanges.some(isBack)) continue;
    const traces = await read(
      TRACES,
      Object.keys(NAMING).map(() => `%${id}%`),
    );
    assert.equal(traces.length, 0, `A deletion left ${id} in ${JSON.stringify(traces)}`);
    count('deletions checked');
  }
}

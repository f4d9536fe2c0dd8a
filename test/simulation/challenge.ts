// The auditor's view of the day's challenge: one for everyone, and one try each.
import assert from 'node:assert/strict';

export class Tries {
  /** By person and day: their answers and balls so far. */
  #choices = new Map();
  /** By day and turn: the problem that was put. */
  #problems = new Map();

  constructor(read) {
    this.read = read;
  }

  /** `sent` are the answers and boards of one step. */
  async check(sent, sight) {
    for (const { modal } of sent) {
      const [, turn] = modal?.custom_id.match(/^today:answered:(\d+:\d+)/) ?? [];
      // Its digits are the same in every language.
      if (turn) this.#checkProblem(turn, String(modal.components[0].label.match(/\d/g)));
    }
    if (!sight.hasChanged('tries')) return;
    const rows = await this.read('select tries.*, user_id from tries join accounts on id = account_id order by id');
    const seen = new Set();
    for (const row of rows) {
      const whose = `${row.user_id} on day ${row.day}`;
      // A person who is new to two servers may begin in both at once, and then only the first is ever played.
      if (!seen.has(whose)) this.#checkGrown(whose, JSON.parse(row.choices));
      seen.add(whose);
    }
  }

  #checkProblem(turn, problem) {
    assert.equal(problem, this.#problems.get(turn) ?? problem, `Two people had different problems at ${turn}`);
    this.#problems.set(turn, problem);
  }

  #checkGrown(whose, now) {
    const before = this.#choices.get(whose) ?? { answers: [], thrown: [] };
    for (const part of ['answers', 'thrown'])
      assert.deepEqual(now[part].slice(0, before[part].length), before[part], `${whose} had a second try`);
    this.#choices.set(whose, now);
  }
}

// How people play at a party, and what the auditor holds of one.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { awaited } from '../../src/games/madmath/party-state.ts';

/** Who would move next at a party, and how. */
export function planParty(state, { pick, oneIn }) {
  const { phase, seats, host } = state;
  if (phase.name === 'gathering') return seats.length > 1 && oneIn(2) ? [host, 'start'] : [undefined, 'join'];
  if (phase.name === 'over') return [host];
  return oneIn(8) ? [pick(seats), 'score'] : [oneIn(8) ? undefined : pick(awaited(state)), 'answer'];
}

/** Through double clicks, repeats and crashes: one seat a person, one answer a question, and none taken back. */
export function checkParty(now, before = now) {
  assert.equal(new Set(now.seats.map(({ id }) => id)).size, now.seats.length, 'Someone has two seats at a party');
  for (const { id, replies } of now.seats)
    assert.equal(new Set(replies.map(({ question }) => question)).size, replies.length, `${id} answered twice`);
  // Someone who deletes their data leaves their answers to a stand-in, and may join afresh in the same step.
  const standIns = now.seats.filter(({ id }) => id.startsWith('gone-') && !before.seats.some((seat) => seat.id === id));
  for (const { id, replies } of before.seats) {
    const heirs = [...now.seats.filter((seat) => seat.id === id), ...standIns];
    const isKept = heirs.some((heir) => isDeepStrictEqual(heir.replies.slice(0, replies.length), replies));
    assert(isKept || replies.length === 0, `An answer of ${id}'s changed`);
  }
}

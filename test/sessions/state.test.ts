import { expect, test } from 'vitest';
import { z } from 'zod';
import { BaseState } from '../../src/games/engines/game.ts';
import { formatState, STATE_FORMAT, stateOf } from '../../src/sessions/state.ts';

const game = { State: BaseState.extend({ text: z.string() }) };
const large = (turn) => ({ turn, dueMs: 1, text: 'x'.repeat(30_000) });
const read = (state) => stateOf(game, { id: 'crowded', format: STATE_FORMAT, state });

test('a large state is parsed again only if the row holds another, as after a rollback', () => {
  const [committed, undone] = [large(1), large(2)];
  const json = formatState('crowded', committed);
  expect(read(json)).toBe(committed);
  formatState('crowded', undone);
  expect(read(json)).toEqual(committed);
  expect(read(json.replace('"turn":1', '"turn":"1"'))).toBeUndefined();
});

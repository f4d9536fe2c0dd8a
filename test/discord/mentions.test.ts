import { expect, test } from 'vitest';
import { inputOf } from '../../src/discord/input.ts';
import { MAX_PLAYERS } from '../../src/games/bowling/score.ts';

test('every bowler on a full score sheet can be a mention', async () => {
  const ids = Array.from({ length: MAX_PLAYERS }, (_, index) => String(101 + index));
  const players = { type: 3, name: 'players', value: ids.map((id) => `<@${id}>`).join(' ') };
  const interaction = {
    id: '1',
    type: 2,
    guild_id: '2',
    channel_id: '3',
    user: { id: '4', username: 'ann' },
    data: { type: 1, name: 'bowl', options: [{ type: 1, name: 'score', options: [players] }] },
  };
  const rest = { get: async (route) => ({ user: { id: route.split('/').at(-1), username: 'bowler' } }) };
  expect((await inputOf(interaction, rest)).mentioned.map(({ id }) => id)).toEqual(ids);
});

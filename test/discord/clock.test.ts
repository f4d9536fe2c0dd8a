import { SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { DiscordClock } from '../../src/discord/clock.ts';

const SENT_MS = Date.UTC(2030, 0, 1);
const id = String(SnowflakeUtil.generate({ timestamp: SENT_MS }));

function taught(...seemedMs) {
  const clock = new DiscordClock();
  for (const ms of seemedMs) clock.learn(id, SENT_MS + ms, 3000);
  return (ms) => Math.round(clock.ageMs(id, SENT_MS + ms) / 100) * 100;
}

test.each([
  ['trusts this clock until it has learnt better', [], 4000, 4000],
  ['allows for a clock that is ahead', [9000], 9500, 500],
  ['allows for a clock that is behind', [-9000], -6000, 3000],
  ['goes by the quickest interaction', [2500, 0, 1500], 2000, 2000],
  ['starts again when one that seemed too old was taken', [0, 8000], 8100, 100],
])('the age of an interaction %s', (_, seemedMs, seemsMs, ageMs) => {
  expect(taught(...seemedMs)(seemsMs)).toBe(ageMs);
});

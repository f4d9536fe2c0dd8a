import { subtle } from 'node:crypto';
import { expect, test } from 'vitest';
import { commitmentTo, fairDraws } from '../../../src/games/engines/fair.ts';
import { callSpin, leave } from '../../../src/games/roulette/table.ts';
import { Roulette } from '../../support/casino.ts';

const SEED = '00'.repeat(32);
const MESSAGE = 'craps round 7\n123 456\nchaussettes porte-bonheur 🧦';

/** The scheme's bytes, by way of Web Crypto. */
async function bytesOf(blocks) {
  const key = await subtle.importKey('raw', new Uint8Array(32), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  const sign = (_, block) => subtle.sign('HMAC', key, new TextEncoder().encode(`${MESSAGE}:${block}`));
  return (await Promise.all(Array.from({ length: blocks }, sign))).flatMap((mac) => [...new Uint8Array(mac)]);
}

test("a commitment is the SHA-256 of the seed's bytes, not of its digits", () => {
  expect(commitmentTo(SEED)).toBe('66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925');
});

test.each([
  [6, 252],
  [37, 222],
  [38, 228],
])('draws of %i sides are the bytes below %i', async (sides, limit) => {
  const bytes = await bytesOf(64);
  expect(bytes).toEqual(expect.arrayContaining([limit - 1, limit]));
  const expected = bytes.filter((byte) => byte < limit).map((byte) => byte % sides);
  const draw = fairDraws(SEED, MESSAGE);
  expect(expected.map(() => draw(sides))).toEqual(expected);
});

test("a round's message holds its own bets, what set it off, and its players' phrases", () => {
  const table = new Roulette();
  for (const name of ['Ann', 'Bo', 'Cy']) table.player(name).phrase = `${name === 'Ann' ? 'socks' : 'Hat'} of ${name}`;
  table.bet(1, 'red').bet(1, 'odd', 'Bo').wait(30).move('Bo', leave).bet(1, 'red').move('Ann', callSpin);
  expect(table.proofs.map(({ message }) => message)).toEqual([
    'roulette round 1\nid2 id3\nHat of Bo\nsocks of Ann',
    'roulette round 2\nid5 id6\nsocks of Ann',
  ]);
  expect(table.state.commitment).toBe(commitmentTo('3'.padStart(64, '0')));
});

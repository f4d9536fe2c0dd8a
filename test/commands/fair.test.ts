import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { flawIn } from '../../src/games/proof.ts';
import { newBot } from '../support/bot.ts';

const proofOf = async (person, round) => JSON.parse((await person.slash('fair verify', { round })).files['proof.json']);
const commitments = async (person) => (await person.slash('fair show')).text.match(/[\da-f]{64}/g);

test("each round reveals the seed that was committed to, with its players' phrases mixed in", async () => {
  const { ann, bo } = await newBot();
  const [forRoll, forSpin] = await commitments(ann);
  await ann.slash('fair phrase', { text: ' open sesame ' });
  await bo.slash('fair phrase', { text: '漢字 `@everyone`' });
  const { text } = await ann.slash('craps bet', { amount: '10' });
  const roll = await proofOf(ann);
  await ann.slash('roulette multiplayer table');
  for (const label of ['Red', 'Spin']) for (const person of [ann, bo]) await person.press(label);
  const spin = await proofOf(bo);

  const hashed = [roll, spin].map(({ seed }) => createHash('sha256').update(seed, 'hex').digest('hex'));
  expect(hashed).toEqual([forRoll, forSpin]);
  expect([roll, spin].map((proof) => flawIn(ROUTES.games, proof))).toEqual([undefined, undefined]);
  for (const phrase of ['open sesame', '漢字 `@everyone`']) expect(spin.message).toContain(phrase);
  expect(text).toMatch(new RegExp(`Round ${roll.round}\\b.*${(await commitments(bo))[0].slice(0, 8)}`));
  expect(await proofOf(bo, roll.round)).toEqual(roll);
});

test("a round that is still secret, or another server's, has no proof", async () => {
  const { bot, ann } = await newBot();
  expect(await ann.slash('fair verify')).toBeRefused('fair.try-free-round', { command: '/craps bet 0' });
  await ann.inDm().slash('craps bet', { amount: '0' });
  await ann.slash('craps table');
  await ann.press('Pass');
  const rounds = await bot.rows('rounds');
  expect(rounds).toHaveLength(3);
  for (const { number } of rounds)
    expect(await ann.slash('fair verify', { round: number })).toBeRefused('fair.not-played', { round: number });
  for (const { seed } of rounds) expect(JSON.stringify([...bot.posts.values()])).not.toContain(seed);
});

test('a phrase is one short line', async () => {
  const { ann } = await newBot();
  for (const text of [' ', 'a'.repeat(101)])
    expect(await ann.slash('fair phrase', { text })).toBeRefused('fair.phrase-length', { most: 100 });
  for (const text of ['a\nb', 'a\0b'])
    expect(await ann.slash('fair phrase', { text })).toBeRefused('fair.phrase-lines');
});

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { crapsRules } from '../../src/games/craps/solo.ts';
import { proofCard } from '../../src/views/fair.ts';
import { FakeCasino, Roulette } from '../support/casino.ts';
import { inProcess } from '../support/in-process.ts';
import { pinwheel, scratch } from '../support/process.ts';

const folder = scratch();
const table = new Roulette();
table.player('Ann').phrase = '<meta charset=l1>é🧦';
const [spin] = table.bet(10, 'red, black').wait(30).proofs;
const attached = Buffer.from(proofCard(ROUTES.t, ROUTES.games, spin, undefined).files[0].data).toString();
const utf16 = () => Buffer.from(`\ufeff${attached}`, 'utf16le');

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test.each([
  ['as attached', attached, pinwheel],
  ['with CRLF and a byte-order mark', `\ufeff${attached.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', utf16()],
  ['as big-endian UTF-16', utf16().swap16()],
])('a proof saved %s checks out', async (_, content, runner = inProcess) => {
  const { status, out, err } = await runner(['verify', saved('proof.json', content)]);
  expect([status, err]).toEqual([0, '']);
  expect(out).toContain(`Round 1 of roulette checks out. The ball landed on ${spin.draws[0]} `);
  expect(out).toContain(spin.commitment);
});

test.each([
  [
    'altered.json',
    attached.replace('"netCents": -1000', '"netCents": 1000'),
    'nets -$10.00, not what is listed',
    pinwheel,
  ],
  ['ansi.json', Buffer.from(attached.replace('🧦', '??'), 'latin1'), 'not UTF-8'],
  ['cut.json', attached.slice(0, 200), "It isn't JSON"],
  ['other.json', '{"name":"pinwheel"}', "It isn't a proof: game"],
  ['poker.json', attached.replace('"roulette"', '"poker"'), '"poker"'],
  ['huge.json', ' '.repeat(11 * 2 ** 20), '10 MB at most'],
])('%s fails with one line that names it', async (name, content, cause, runner = inProcess) => {
  const { status, out, err } = await runner(['verify', saved(name, content)]);
  expect([status, out]).toEqual([1, '']);
  expect(err.trimEnd().split('\n')).toEqual([expect.stringContaining(name)]);
  expect(err).toContain(cause);
});

test("the manual's own lines pass a real proof, and fail an altered one", () => {
  const script = saved('check.mjs', readFileSync('docs/fairness.md', 'utf8').match(/```js\n(.*?)```/s)[1]);
  const run = (proof) => {
    const { status, stdout } = spawnSync(process.execPath, [script, saved('proof.json', JSON.stringify(proof))]);
    return `${status} ${stdout}`;
  };
  // A hand of more than 32 draws needs a second block of bytes.
  const betContext = new FakeCasino('craps');
  while (!(betContext.proofs.at(-1)?.draws.length > 32)) betContext.alone(crapsRules, 0, 'fire');
  const hand = betContext.proofs.at(-1);
  expect([spin, hand].map(run)).toEqual(Array(2).fill('0 It checks out.\n'));
  const altered = [
    { ...spin, commitment: hand.seed },
    { ...hand, draws: hand.draws.with(-1, (hand.draws.at(-1) + 1) % 6) },
    { ...hand, message: `${hand.message}1` },
  ];
  expect(altered.map(run)).toEqual(Array(3).fill('1 It does NOT check out.\n'));
});

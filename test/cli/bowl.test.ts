import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { bowl } from '../../src/cli/bowl.ts';

const folder = mkdtempSync(join(tmpdir(), 'pinwheel-bowl-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function run(file, options = {}) {
  const [out, err] = ['log', 'error'].map((stream) => vi.spyOn(console, stream).mockImplementation(() => {}));
  await bowl(file, options);
  return { out: out.mock.calls.join('\n'), err: err.mock.calls.join('\n') };
}

test('prints the box, and says apart how the file was read', async () => {
  expect(await run('assets/bowling.dat')).toEqual({
    out: readFileSync('test/fixtures/bowling/bowling-box.txt', 'utf8').trimEnd(),
    err: 'Read as a list of 57 balls for 3 players.',
  });
});

test('marks an unfinished game', async () => {
  expect((await run(saved('half.txt', 'Ann: X 7/'))).out).toMatch(/\nUnfinished: Ann$/);
});

test('prints JSON', async () => {
  const { out } = await run(saved('foul.txt', 'X F9 X'), { json: true });
  expect(JSON.parse(out)).toEqual({
    games: [{ players: [{ name: '1', rolls: [10, 0, 9, 10], totals: [19, 28], score: 28, complete: false }] }],
  });
});

test.each([
  [join(folder, 'missing.txt'), 'There is no such file'],
  [folder, 'This is a folder'],
  [saved('huge.txt', '1 '.repeat(2 ** 20)), 'It may be 1 MB'],
  [saved('bad.txt', '7 6'), 'Line 1'],
])('refuses %s by name', async (file, cause) => {
  await expect(run(file)).rejects.toThrow(`${file}: ${cause}`);
});

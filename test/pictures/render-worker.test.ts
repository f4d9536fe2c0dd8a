import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fileNameOf } from '../../src/pictures/picture.ts';
import { render } from '../../src/pictures/render.ts';
import { Studio } from '../../src/pictures/render-worker.ts';
import { PURPLE } from './pixels.ts';

const widget = (column) => ({ kind: 'widget', widget: { ...PURPLE, column, row: 0 } });
const script = (source) => new URL(`data:text/javascript,${encodeURIComponent(source)}`);

function open(options = {}) {
  const studio = new Studio({ patienceMs: 30_000, ...options });
  onTestFinished(() => studio.close());
  return studio;
}

test('files are named for their kind and format', () => {
  expect([widget(0), { ...widget(0), kind: 'bounce' }].map(fileNameOf)).toEqual(['widget.png', 'bounce.gif']);
});

test('under load it draws three, each for its own caller, drops the rest and recovers', async () => {
  const studio = open();
  const files = await Promise.all([0, 1, 2, 3, 4].map((column) => studio.draw(widget(column))));
  expect(files).toEqual([render(widget(0)), render(widget(1)), render(widget(2)), undefined, undefined]);
  expect(await studio.draw(widget(5))).toEqual(render(widget(5)));
});

test('a late picture is dropped, and is not handed to the next caller', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const studio = open();
  const late = studio.draw(widget(0));
  vi.advanceTimersByTime(30_000);
  expect(await late).toBeUndefined();
  expect(await studio.draw(widget(1))).toEqual(render(widget(1)));
});

test('a stuck worker is replaced', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const workerUrl = script(`import { parentPort as port } from 'node:worker_threads';
    port.on('message', ({ widget }) => { while (widget.column === 0); port.postMessage(Buffer.from('drawn')); });`);
  const studio = open({ workerUrl });
  const stuck = studio.draw(widget(0));
  vi.advanceTimersByTime(11 * 30_000);
  expect(await stuck).toBeUndefined();
  expect(String(await studio.draw(widget(1)))).toBe('drawn');
});

test('a fault rejects with its cause, and the next picture is drawn', async () => {
  const studio = open();
  const chips = [{ spot: 'place 7', token: PURPLE, cents: 100 }];
  await expect(studio.draw({ kind: 'layout', chips })).rejects.toThrow('no spot named "place 7"');
  expect(await studio.draw(widget(1))).toEqual(render(widget(1)));
});

test.each([
  ["throw new Error('no native binding')", 'no native binding'],
  ['process.exit(3)', 'code 3'],
])('a worker that starts with `%s` rejects each draw', async (source, cause) => {
  const studio = open({ workerUrl: script(source) });
  await expect(studio.draw(widget(0))).rejects.toThrow(cause);
  await expect(studio.draw(widget(0))).rejects.toThrow(cause);
});

test('closing drops the pictures in hand', async () => {
  const studio = open();
  const file = studio.draw(widget(0));
  await studio.close();
  expect(await file).toBeUndefined();
});

test('the built studio draws, and lets its process end without being closed', () => {
  const built = new URL('../../dist/pictures/render-worker.js', import.meta.url);
  const source = `import('${built}')
    .then(({ Studio }) => new Studio({ patienceMs: 30000 }).draw(${JSON.stringify(widget(0))}))
    .then((file) => console.log(file.toString('latin1', 1, 4)))`;
  const { status, stdout } = spawnSync(process.execPath, ['-e', source], { encoding: 'utf8', timeout: 40_000 });
  expect({ status, stdout }).toEqual({ status: 0, stdout: 'PNG\n' });
});

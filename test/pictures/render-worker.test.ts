import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fileNameOf } from '../../src/pictures/picture.ts';
import { render } from '../../src/pictures/render.ts';
import { RenderWorker } from '../../src/pictures/render-worker.ts';
import { PURPLE } from './pixels.ts';

const widget = (column) => ({ kind: 'widget', widget: { ...PURPLE, column, row: 0 } });

function script(source) {
  const file = join(mkdtempSync(join(tmpdir(), 'pinwheel-')), 'render.mjs');
  onTestFinished(() => rmSync(dirname(file), { recursive: true }));
  writeFileSync(file, source);
  return pathToFileURL(file);
}

function open(options = {}) {
  const renderWorker = new RenderWorker({ patienceMs: 30_000, ...options });
  onTestFinished(() => renderWorker.close());
  return renderWorker;
}

test('files are named for their kind and format', () => {
  expect([widget(0), { ...widget(0), kind: 'bounce' }].map(fileNameOf)).toEqual(['widget.png', 'bounce.gif']);
});

test('under load it draws three, each for its own caller, drops the rest and recovers', async () => {
  const renderWorker = open();
  const files = await Promise.all([0, 1, 2, 3, 4].map((column) => renderWorker.draw(widget(column))));
  expect(files).toEqual([render(widget(0)), render(widget(1)), render(widget(2)), undefined, undefined]);
  expect(await renderWorker.draw(widget(5))).toEqual(render(widget(5)));
});

test('a late picture is dropped, and is not handed to the next caller', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const renderWorker = open();
  const late = renderWorker.draw(widget(0));
  vi.advanceTimersByTime(30_000);
  expect(await late).toBeUndefined();
  expect(await renderWorker.draw(widget(1))).toEqual(render(widget(1)));
});

test('a stuck worker is replaced', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const renderUrl = script(
    `export function render({ widget }) { while (widget.column === 0); return Buffer.from('drawn'); }`,
  );
  const renderWorker = open({ renderUrl });
  const stuck = renderWorker.draw(widget(0));
  vi.advanceTimersByTime(11 * 30_000);
  expect(await stuck).toBeUndefined();
  expect(String(await renderWorker.draw(widget(1)))).toBe('drawn');
});

test('a fault rejects with its cause, and the next picture is drawn', async () => {
  const renderWorker = open();
  const chips = [{ spot: 'place 7', token: PURPLE, cents: 100 }];
  await expect(renderWorker.draw({ kind: 'layout', earlier: [], key: [], chips })).rejects.toThrow(
    'no spot named "place 7"',
  );
  expect(await renderWorker.draw(widget(1))).toEqual(render(widget(1)));
});

test('a renderer that cannot be loaded rejects each draw', async () => {
  const renderWorker = open({ renderUrl: script("throw new Error('no native binding')") });
  await expect(renderWorker.draw(widget(0))).rejects.toThrow('no native binding');
  await expect(renderWorker.draw(widget(0))).rejects.toThrow('no native binding');
});

test('closing drops the pictures in hand', async () => {
  const renderWorker = open();
  const file = renderWorker.draw(widget(0));
  await renderWorker.close();
  expect(await file).toBeUndefined();
});

test('the built render worker draws, and lets its process end without being closed', () => {
  const built = new URL('../../dist/pictures/render-worker.js', import.meta.url);
  const source = `import('${built}')
    .then(({ RenderWorker }) => new RenderWorker({ patienceMs: 30000 }).draw(${JSON.stringify(widget(0))}))
    .then((file) => console.log(file.toString('latin1', 1, 4)))`;
  const { status, stdout } = spawnSync(process.execPath, ['-e', source], { encoding: 'utf8', timeout: 40_000 });
  expect({ status, stdout }).toEqual({ status: 0, stdout: 'PNG\n' });
});

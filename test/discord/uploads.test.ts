import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Uploads } from '../../src/discord/uploads.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a file is raced only if it is small, and uploads are quick', async () => {
  const uploads = new Uploads();
  const upload = (ms) => uploads.timed(new Promise((resolve) => setTimeout(resolve, ms)));
  expect([uploads.fitsIn(2900, 30_000), uploads.fitsIn(2900, 1_000_000)]).toEqual([true, false]);
  void upload(2000);
  await vi.advanceTimersByTimeAsync(1500);
  expect(uploads.fitsIn(2900, 30_000)).toBe(false);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(uploads.fitsIn(2900, 30_000)).toBe(false);
  void upload(200);
  await vi.advanceTimersByTimeAsync(200);
  expect([uploads.fitsIn(2900, 30_000), uploads.fitsIn(300, 30_000)]).toEqual([true, false]);
});

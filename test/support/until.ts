import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 4;
/** A long wait probes less often, and leaves the processor to what it is waiting for. */
const LONGEST_POLL_MS = 50;

/** The first truthy thing that `probe` gives, or its last answer once `withinMs` have passed. */
export async function poll(probe, withinMs) {
  const giveUpMs = performance.now() + withinMs;
  for (let restMs = POLL_MS; ; restMs = Math.min(restMs * 1.1, LONGEST_POLL_MS)) {
    const found = await probe();
    if (found || performance.now() > giveUpMs) return found;
    await sleep(restMs);
  }
}

/** Like `poll`, but running out of time is a failure that names `what` never came. */
export async function until(probe, what, withinMs = 30_000) {
  const found = await poll(probe, withinMs);
  if (!found) throw new Error(`Waited ${withinMs / 1000} s for ${what}`);
  return found;
}

import { hash } from 'node:crypto';
import { refuse } from '../common/refusal.ts';
import { MINUTE_MS } from '../common/time.ts';
import { isFirstTime } from '../store/handled.ts';
import type { CommandContext } from './input.ts';

const FILES_A_MINUTE = 3;

/** Whether this person is using this route with these `details` for the first time. Only a hash is kept. */
const isNew = ({ db, nowMs, person, route }: CommandContext, details: unknown): Promise<boolean> =>
  isFirstTime(db, hash('sha256', JSON.stringify([person.id, route, details]), 'base64').slice(0, 22), nowMs);

/** Two clicks have two interaction ids, but the same person and the same control id. */
export async function checkSingleClick(context: CommandContext): Promise<void> {
  if (!(await isNew(context, context.values))) refuse('input.double-click');
}

/** A file of someone's records can be large, so nobody may ask for it over and over. */
export async function checkFileAllowance(context: CommandContext): Promise<void> {
  const minute = Math.floor(context.nowMs / MINUTE_MS);
  for (let count = 0; count < FILES_A_MINUTE; count++) if (await isNew(context, [minute, count])) return;
  refuse('file.too-often', { count: FILES_A_MINUTE, waitMs: (minute + 1) * MINUTE_MS - context.nowMs });
}

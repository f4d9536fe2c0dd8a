import { Refusal, refuse } from '../common/refusal.ts';
import { duration } from '../common/text.ts';
import { FileQueue } from '../file-jobs/queue.ts';
import { inThisThread } from '../file-jobs/runners.ts';
import { type App, inEveryServer, inServer, report, type TxContext } from '../sessions/app.ts';
import { expire } from '../sessions/scheduler.ts';
import { Overdue } from '../sessions/session.ts';
import { isFirstTime } from '../store/sessions.ts';
import { undo } from '../store/store.ts';
import { type Message, refusal } from '../views/message.ts';
import { type Answer, type CommandContext, type FileJob, type Input, reply, typed } from './input.ts';
import { withManners } from './manners.ts';
import { MAX_CHOICES, withoutHint } from './options.ts';
import type { Handler, Routes } from './routes.ts';
import { Throttle } from './throttle.ts';

const MAX_CHOICE_LENGTH = 100;
const OUTAGE =
  "Pinwheel can't save anything just now, so that didn't go through. Your money and games are safe. Try again in a moment.";

/** Gives an answer only once its move is on disk, and none for an input that was handled before. It never rejects. */
export type Handle = (input: Input) => Promise<Answer | undefined>;

export function router(app: App, routes: Routes, userRateLimit: number, runJob = inThisThread(app.store)): Handle {
  const throttle = new Throttle(userRateLimit);
  const files = new FileQueue(runJob);
  const apply = async (input: Input): Promise<Answer | undefined> => {
    const handler = routes.handlerOf(input);
    const answer = await transact(app, input, handler, (context) => once(context, handler));
    if (answer?.kind !== 'file-job') return answer;
    return transact(app, input, handler, await files.take(input.person.id, answer.start));
  };
  return async (input) => {
    // Each keystroke is an autocomplete, so those are counted apart from what they lead to.
    const waitMs = throttle.waitMs(input.person.id + (input.kind === 'autocomplete' ? '?' : ''), input.id, app.now());
    if (waitMs > 0) return refused(input, refusal(`You're going too fast. Try again in ${duration(waitMs)}.`));
    return apply(input).catch((error) =>
      refused(input, error instanceof Refusal ? refusal(error.message) : fault(report(app, error, input.route))),
    );
  };
}

/** What a person sees of a failure that `report` has logged. An outage has no reference. */
export const fault = (reference: string | undefined): Message =>
  refusal(
    reference ? `Something went wrong. The host can find it in the log under the reference ${reference}.` : OUTAGE,
  );

async function transact<T>(
  app: App,
  input: Input,
  handler: Handler | undefined,
  work: (context: CommandContext) => Promise<T>,
): Promise<T> {
  const context = (context: TxContext): Promise<T> => work(Object.assign(context, input));
  try {
    return await (handler?.command?.spansServers
      ? inEveryServer(app, input, input.person.id, context)
      : inServer(app, input, context));
  } catch (error) {
    if (!(error instanceof Overdue)) throw error;
    await expire(app, error.row);
    return transact(app, input, handler, work);
  }
}

async function once(context: CommandContext, handler?: Handler): Promise<Answer | FileJob | undefined> {
  const { db, id, nowMs } = context;
  // A keystroke changes nothing, so it isn't worth a write to disk.
  const isRecorded = context.kind !== 'autocomplete';
  if (isRecorded && !(await isFirstTime(db, id, nowMs))) return undefined;
  try {
    return await route(context, handler);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await undo(db);
    // A repeat of what was refused must not be taken later, when it might succeed unseen.
    if (isRecorded) await isFirstTime(db, id, nowMs);
    return refused(context, refusal(error.message));
  }
}

async function route(context: CommandContext, handler?: Handler): Promise<Answer | FileJob> {
  if (!handler) refuse('unknown', "Pinwheel doesn't know that one. /help lists what it can do.");
  if (handler.command?.managersOnly && !context.isManager)
    refuse('managers-only', 'Only people with the Manage Server permission can do that.');
  if (context.kind !== 'autocomplete')
    return withManners(context, () => handler.run(context, context.route.split(':').slice(2)));

  const { focused = '' } = context;
  const text = withoutHint(typed(context, focused));
  const choices = (await handler.options?.[focused]?.suggest?.(context, text)) ?? [];
  return {
    kind: 'choices',
    choices: choices.filter(({ name }) => name.length <= MAX_CHOICE_LENGTH).slice(0, MAX_CHOICES),
  };
}

const refused = (input: Input, message: Message): Answer =>
  input.kind === 'autocomplete' ? { kind: 'choices', choices: [] } : reply(message);

import { Refusal, refuse } from '../common/refusal.ts';
import { duration } from '../common/text.ts';
import { FileQueue } from '../file-jobs/queue.ts';
import { inThisThread } from '../file-jobs/runners.ts';
import { type App, inEveryServer, inServer, readingServer, report } from '../sessions/app.ts';
import { expire } from '../sessions/scheduler.ts';
import { Overdue } from '../sessions/session.ts';
import { notePresent } from '../store/accounts.ts';
import { markHandled, wasHandled } from '../store/handled.ts';
import { type Message, refusal } from '../views/message.ts';
import { type Answer, type CommandContext, type FileJob, type Input, reply, typed } from './input.ts';
import { discreet } from './manners.ts';
import { MAX_CHOICES, withoutHint } from './options.ts';
import type { Handler, Routes } from './routes.ts';
import { Throttle } from './throttle.ts';

const MAX_CHOICE_LENGTH = 100;
const OUTAGE =
  "Pinwheel can't save anything just now, so that didn't go through. Your money and games are safe. Try again in a moment.";

/**
 * Gives an answer only once its move is on disk, and none for an input that was handled before or can no longer be
 * answered. It never rejects.
 */
export type Handle = (input: Input) => Promise<Answer | undefined>;

export function router(app: App, routes: Routes, userRateLimit: number, runJob = inThisThread(app.store)): Handle {
  const throttle = new Throttle(userRateLimit);
  const files = new FileQueue(runJob);
  const apply = async (input: Input): Promise<Answer | undefined> => {
    const handler = routes.handlerOf(input);
    if (input.kind === 'autocomplete') return suggest(app, input, handler);
    const { readOnly, spansServers } = handler?.command ?? {};
    const within = <T>(work: Work<T>): Promise<T | undefined> =>
      transact(app, input, spansServers ? inEveryServer : inServer, work);
    const answer = readOnly
      ? await readingServer(app, input, (context) => run(Object.assign(context, input), handler))
      : await within((context) => runOnce(context, handler));
    return answer?.kind === 'file-job' ? within(await files.take(input.person.id, answer.start)) : answer;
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

type Work<T> = (context: CommandContext) => Promise<T>;

/** Does `work` under its lock, once the sessions that it needs are up to date and its answer is sure to be taken. */
async function transact<T>(app: App, input: Input, lock: typeof inEveryServer, work: Work<T>): Promise<T | undefined> {
  const { deadline } = input;
  for (;;) {
    try {
      const done = await lock(app, input, async (context) =>
        deadline?.isSafe() === false ? undefined : { result: await work(Object.assign(context, input)) },
      );
      if (done) return done.result;
      // A person who is told that nothing answered may well send it again.
      if (!(await deadline?.extend())) return undefined;
    } catch (error) {
      if (!(error instanceof Overdue)) throw error;
      await expire(app, error.row);
    }
  }
}

/** A repeat is rare, so the check for one travels with the move's own reads, and the move is taken back if it is. */
async function runOnce(context: CommandContext, handler?: Handler): Promise<Answer | FileJob | undefined> {
  const { db, id, serverId, person, nowMs } = context;
  const checking = wasHandled(db, id);
  // A game for money loads the person's account, which notes this too.
  if (!handler?.command?.boards?.some(({ game }) => 'stakes' in game)) notePresent(db, serverId, person);
  const running = run(context, handler).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    db.undoMove();
    return reply(refusal(error.message));
  });
  const [isRepeat, answer] = await Promise.all([checking, running]);
  if (isRepeat) return void db.undoMove();
  // Even if it was refused: a repeat must not be taken later, when it might succeed unseen.
  markHandled(db, id, nowMs);
  return answer;
}

async function run(context: CommandContext, handler?: Handler): Promise<Answer | FileJob> {
  if (!handler) refuse('unknown', "Pinwheel doesn't know that one. /help lists what it can do.");
  if (handler.command?.managersOnly && !context.isManager)
    refuse('managers-only', 'Only people with the Manage Server permission can do that.');
  return discreet(context, await handler.run(context, context.route.split(':').slice(2)));
}

async function suggest(app: App, input: Input, handler?: Handler): Promise<Answer> {
  const { focused = '' } = input;
  const choices = await readingServer(app, input, async (context) =>
    handler?.options?.[focused]?.suggest?.(Object.assign(context, input), withoutHint(typed(input, focused))),
  ).catch((error) => {
    // Timing a table out would take the lock, and is about to happen anyway.
    if (!(error instanceof Overdue)) throw error;
  });
  const fitting = choices?.filter(({ name }) => name.length <= MAX_CHOICE_LENGTH) ?? [];
  return { kind: 'choices', choices: fitting.slice(0, MAX_CHOICES) };
}

const refused = (input: Input, message: Message): Answer =>
  input.kind === 'autocomplete' ? { kind: 'choices', choices: [] } : reply(message);

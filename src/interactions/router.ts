import { type Phrase, phrase } from '../common/phrase.ts';
import { Refusal, refuse } from '../common/refusal.ts';
import { FileQueue } from '../file-jobs/queue.ts';
import { inThisThread } from '../file-jobs/runners.ts';
import { besideBoard } from '../locales/language.ts';
import { type App, inEveryServer, inServer, readingServer, report, type TxContext } from '../sessions/app.ts';
import { noteVisit } from '../sessions/guests.ts';
import { expire } from '../sessions/scheduler.ts';
import { Overdue } from '../sessions/session.ts';
import { notePresent } from '../store/accounts.ts';
import { checkInteraction, markHandled } from '../store/handled.ts';
import { findPerson } from '../store/privacy.ts';
import { isDm } from '../store/servers.ts';
import { discreet } from './channels.ts';
import { type Answer, type CommandContext, type FileJob, type Input, refused, typed } from './input.ts';
import { languageFor, rememberPreference, WrongLanguage, withLanguages } from './languages.ts';
import { MAX_CHOICE_LENGTH, MAX_CHOICES, withoutHint } from './options.ts';
import { asTyped } from './reading.ts';
import type { Handler, Routes } from './routes.ts';
import { Throttle } from './throttle.ts';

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
    if (input.kind === 'autocomplete') return suggest(app, routes, input, handler);
    const { readOnly, spansServers } = handler?.command ?? {};
    const within = <T>(work: Work<T>): Promise<T | undefined> =>
      transact(app, input, spansServers ? inEveryServer : inServer, (context) =>
        work(withLanguages(routes, context, true)),
      );
    let answer = readOnly
      ? await reading(app, routes, input, (context) => run(context, handler))
      : await within((context) => runOnce(context, handler));
    while (answer?.kind === 'file-job') {
      const finish = await files.take(input.person.id, answer.start);
      answer = await within(async (context) => discreet(context, await finish(context)));
    }
    return answer;
  };
  return async (input) => {
    // Each keystroke is an autocomplete, so those are counted apart from what they lead to.
    const waitMs = throttle.waitMs(input.person.id + (input.kind === 'autocomplete' ? '?' : ''), input.id, app.now());
    const no = (why: Phrase): Answer =>
      input.kind === 'autocomplete'
        ? { kind: 'choices', choices: [] }
        : refused(languageFor(app, routes, input.person.id, input.locale), why);
    if (waitMs > 0) return no(phrase('common.too-fast', { waitMs }));
    return apply(input).catch((error) => no(error instanceof Refusal ? error : fault(report(app, error, input.route))));
  };
}

/** What a person is told of a failure that `report` has logged. An outage has no reference. */
export const fault = (reference: string | undefined): Phrase =>
  reference ? phrase('common.fault', { reference }) : phrase('common.outage');

type Work<T> = (context: CommandContext) => Promise<T>;

/** Does `work` under its lock, once the sessions that it needs are up to date and its answer is sure to be taken. */
async function transact<T>(
  app: App,
  input: Input,
  lock: typeof inEveryServer,
  work: (context: Input & TxContext) => Promise<T>,
): Promise<T | undefined> {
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
      if (error instanceof Overdue) await expire(app, error.row);
      else if (!(error instanceof WrongLanguage)) throw error;
    }
  }
}

const reading = <T>(app: App, routes: Routes, input: Input, work: Work<T>): Promise<T> =>
  readingServer(app, input, async (context) => {
    rememberPreference(app, input.person.id, (await findPerson(context.db, input.person.id))?.language ?? null);
    return work(withLanguages(routes, Object.assign(context, input), false));
  });

/**
 * A repeat is rare, and so is news of a person's language. So the check for both travels with the move's own reads, and
 * the move is taken back if it finds either.
 */
async function runOnce(context: CommandContext, handler?: Handler): Promise<Answer | FileJob | undefined> {
  const { app, db, id, serverId, person, nowMs } = context;
  const assumed = app.preferences.get(person.id) ?? null;
  const checking = checkInteraction(db, id, person.id);
  noteVisit(context);
  // A game for money loads the person's account, which notes this too.
  if (!handler?.command?.game?.money) notePresent(db, serverId, person);
  const running = run(context, handler).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    db.undoMove();
    return refused(besideBoard(context.t, context.publicT), asTyped(context, error));
  });
  const [{ isRepeat, language }, answer] = await Promise.all([checking, running]);
  if (isRepeat) return void db.undoMove();
  if (language !== assumed) {
    rememberPreference(app, person.id, language);
    throw new WrongLanguage();
  }
  // Even if it was refused: a repeat must not be taken later, when it might succeed unseen.
  markHandled(db, id, nowMs);
  return answer;
}

async function run(context: CommandContext, handler?: Handler): Promise<Answer | FileJob> {
  if (!handler) refuse('common.unknown');
  const { managersOnly, serverOnly = managersOnly } = handler.command ?? {};
  if (serverOnly && (context.isGuest || isDm(context.serverId))) refuse('anywhere.server-only');
  if (managersOnly && !context.isManager) refuse('common.managers-only');
  return discreet(context, await handler.run(context, context.route.split(':').slice(2)));
}

async function suggest(app: App, routes: Routes, input: Input, handler?: Handler): Promise<Answer> {
  const { focused = '' } = input;
  const choices = await reading(app, routes, input, async (context) =>
    handler?.options?.[focused]?.suggest?.(context, withoutHint(typed(input, focused))),
  ).catch((error) => {
    // Timing a table out would take the lock, and is about to happen anyway.
    if (!(error instanceof Overdue)) throw error;
  });
  const fitting = choices?.filter(({ name }) => name.length <= MAX_CHOICE_LENGTH) ?? [];
  return { kind: 'choices', choices: fitting.slice(0, MAX_CHOICES) };
}

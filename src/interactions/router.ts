import { COMMANDS } from '../commands/list.ts';
import { Refusal, refuse } from '../common/refusal.ts';
import { duration } from '../common/text.ts';
import { FileQueue } from '../file-jobs/queue.ts';
import { inThisThread } from '../file-jobs/runners.ts';
import { type App, inEveryServer, inServer, report, type TxContext } from '../sessions/app.ts';
import { expire } from '../sessions/scheduler.ts';
import { Overdue } from '../sessions/session.ts';
import type { SessionRow } from '../store/schema.ts';
import { isFirstTime } from '../store/sessions.ts';
import { undo } from '../store/store.ts';
import { COLOR, type Message, refusal } from '../views/message.ts';
import type { Command, Control, Slash } from './command.ts';
import { cancel } from './confirm.ts';
import { type Answer, type CommandContext, type FileJob, type Input, reply, typed } from './input.ts';
import { withManners } from './manners.ts';
import { MAX_CHOICES, withoutHint } from './options.ts';
import { Throttle } from './throttle.ts';

const MAX_CHOICE_LENGTH = 100;
const OUTAGE =
  "Pinwheel can't save anything just now, so that didn't go through. Your money and games are safe. Try again in a moment.";

const BOARDS = COMMANDS.flatMap(({ boards = [] }) => boards);
export const GAMES = BOARDS.map(({ game }) => game);

/** Every slash command by its words, as in "craps bet". */
export const SLASHES: ReadonlyMap<string, Slash & { command: Command }> = new Map(
  COMMANDS.flatMap((command) =>
    Object.entries(command.slashes).map(
      ([words, slash]) => [`${command.name} ${words}`.trim(), { ...slash, command }] as const,
    ),
  ),
);

/** Every control by the first two parts of its id. */
export const CONTROL_ROUTES: (readonly [string, { run: Control; command?: Command }])[] = [
  ['confirm:cancel', { run: cancel }],
  ...COMMANDS.flatMap((command) =>
    [command, ...(command.boards ?? [])].flatMap(({ controls = {} }) =>
      Object.entries(controls).map(([route, run]) => [route, { run, command }] as const),
    ),
  ),
];
const CONTROLS = new Map(CONTROL_ROUTES);

/** Gives an answer only once its move is on disk, and none for an input that was handled before. It never rejects. */
export type Handle = (input: Input) => Promise<Answer | undefined>;

export function router(app: App, userRateLimit: number, runJob = inThisThread(app.store)): Handle {
  const throttle = new Throttle(userRateLimit);
  const files = new FileQueue(runJob);
  const apply = async (input: Input): Promise<Answer | undefined> => {
    const answer = await transact(app, input, once);
    if (answer?.kind !== 'file-job') return answer;
    return transact(app, input, await files.take(input.person.id, answer.start));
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

/** The board of any session, for the board updater. */
export const boardOf = (row: SessionRow): Message =>
  BOARDS.find(({ game }) => game.name === row.game)?.view(row) ?? {
    embeds: [{ description: 'This game was closed. Any stakes went back to their owners.', color: COLOR.over }],
  };

async function transact<T>(app: App, input: Input, work: (context: CommandContext) => Promise<T>): Promise<T> {
  const context = (context: TxContext): Promise<T> => work(Object.assign(context, input));
  try {
    return await (handlerOf(input)?.command?.spansServers
      ? inEveryServer(app, input, input.person.id, context)
      : inServer(app, input, context));
  } catch (error) {
    if (!(error instanceof Overdue)) throw error;
    await expire(app, error.row);
    return transact(app, input, work);
  }
}

const handlerOf = ({ kind, route }: Input): { run: Control; command?: Command } | undefined =>
  kind === 'control' ? CONTROLS.get(route.split(':', 2).join(':')) : SLASHES.get(route);

async function once(context: CommandContext): Promise<Answer | FileJob | undefined> {
  const { db, id, nowMs } = context;
  // A keystroke changes nothing, so it isn't worth a write to disk.
  const isRecorded = context.kind !== 'autocomplete';
  if (isRecorded && !(await isFirstTime(db, id, nowMs))) return undefined;
  try {
    return await route(context);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await undo(db);
    // A repeat of what was refused must not be taken later, when it might succeed unseen.
    if (isRecorded) await isFirstTime(db, id, nowMs);
    return refused(context, refusal(error.message));
  }
}

async function route(context: CommandContext): Promise<Answer | FileJob> {
  const handler = handlerOf(context);
  if (!handler) refuse('unknown', "Pinwheel doesn't know that one. /help lists what it can do.");
  if (handler.command?.managersOnly && !context.isManager)
    refuse('managers-only', 'Only people with the Manage Server permission can do that.');
  if (context.kind !== 'autocomplete')
    return withManners(context, () => handler.run(context, context.route.split(':').slice(2)));

  const { focused = '' } = context;
  const text = withoutHint(typed(context, focused));
  const choices = (await SLASHES.get(context.route)?.options[focused]?.suggest?.(context, text)) ?? [];
  return {
    kind: 'choices',
    choices: choices.filter(({ name }) => name.length <= MAX_CHOICE_LENGTH).slice(0, MAX_CHOICES),
  };
}

const refused = (input: Input, message: Message): Answer =>
  input.kind === 'autocomplete' ? { kind: 'choices', choices: [] } : reply(message);

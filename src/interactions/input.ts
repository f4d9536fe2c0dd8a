import type { APIApplicationCommandOptionChoice } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import { isolated } from '../common/text.ts';
import type { RunJob } from '../file-jobs/jobs.ts';
import { Person } from '../games/engines/game.ts';
import type { Language } from '../locales/language.ts';
import type { TxContext } from '../sessions/app.ts';
import type { Session } from '../sessions/state.ts';
import type { ChannelKey } from '../store/rounds.ts';
import type { Modal } from '../views/controls.ts';
import { type Message, refusal } from '../views/message.ts';

/** `hasLeft`: Discord knows the person, but they are not in this server. */
export const User = Person.extend({ isBot: z.boolean(), hasLeft: z.boolean().optional() });
export type User = z.infer<typeof User>;

export function checkMayBePaid({ isBot, hasLeft, name }: User): void {
  if (isBot) refuse('bank.bot');
  if (hasLeft) refuse('bank.has-left', { name: isolated(name) });
}

/** The terminal gives a file's `bytes`, and Discord a `url` to fetch them from. */
export const Upload = z.object({
  name: z.string(),
  size: z.number(),
  bytes: z.instanceof(Uint8Array).optional(),
  url: z.string().optional(),
});
export type Upload = z.infer<typeof Upload>;

/** What a person did, as either front end tells it. */
export interface Input extends ChannelKey {
  /** Discord's id for the interaction: digits, and growing with time. */
  id: string;
  /** A control is a button, a menu or a submitted modal. */
  kind: 'command' | 'autocomplete' | 'control';
  /** A command's words, as in "craps bet", or a control's id. */
  route: string;
  /** A command's options, a modal's fields, or a menu's `choice`. */
  values: Record<string, string | number | boolean | User | Upload>;
  /** The option that is being typed, for autocomplete. */
  focused?: string;
  /** The people who are mentioned in its text. */
  mentioned?: User[];
  /** The channels among its options that are categories. */
  categoryIds?: string[];
  /** Those that hold only posts, and no messages of their own. */
  forumIds?: string[];
  person: Person;
  isManager: boolean;
  /** The person's locale and the server's, as Discord names them. A private chat has none of its own. */
  locale?: string;
  serverLocale?: string;
  /** Only a person's own install has brought Pinwheel here: to a private chat, or a server that has not added it. */
  isGuest?: boolean;
  /** The channel that a thread belongs to. */
  parentId?: string;
  /** When it was sent, by this machine's clock, if it may have waited since. */
  sentMs?: number;
  /** For a front end that takes an answer only for so long. */
  deadline?: Deadline;
}

export interface Deadline {
  /** Whether an answer that is made now is sure to be taken. */
  isSafe(): boolean;
  /** Asks for more time, and says whether it was given. */
  extend(): Promise<boolean>;
}

/** `t` is the person's language, for what only they will see. `publicT` is for what the whole channel sees. */
export interface Languages {
  t: Language;
  publicT: Language;
  /** What the person typed, by the English that it was read as. */
  typedAs?: Map<string, string>;
}

/** An input, inside its transaction, with the languages to answer in. */
export type CommandContext = Input & TxContext & Languages;

/** `update` replaces the message that was pressed. `board` says that the message is that session's board, and `refusal` why nothing was done. */
export type Answer =
  | { kind: 'reply' | 'update'; message: Message; board?: Session<unknown>; refusal?: Phrase }
  | { kind: 'modal'; modal: Modal }
  | { kind: 'choices'; choices: APIApplicationCommandOptionChoice<string>[] };

/** An answer that needs a file read or written first. That is done between two transactions, and holds no lock. */
export interface FileJob {
  kind: 'file-job';
  start(run: RunJob): Promise<(context: CommandContext) => Promise<Answer | FileJob>>;
}

export const afterFileJob = <Made>(
  job: (run: RunJob) => Promise<Made>,
  answer: (context: CommandContext, made: Made) => Promise<Answer | FileJob>,
): FileJob => ({ kind: 'file-job', start: (run) => job(run).then((made) => (context) => answer(context, made)) });

export const reply = (message: Message): Answer => ({ kind: 'reply', message });
export const refused = (t: Language, why: Phrase, more?: Partial<Message>): Answer & { message: Message } => ({
  kind: 'reply',
  message: { ...refusal(t(why)), ...more },
  refusal: { code: why.code, values: why.values },
});
export const update = (message: Message): Answer => ({ kind: 'update', message });
export const prompt = (modal: Modal): Answer => ({ kind: 'modal', modal });

/** A modal's field, or a menu's choice. */
export const typed = (input: Input, name: string): string => String(input.values[name] ?? '');

/** The session whose board a control is on. */
export const sessionIdOf = ({ route }: Input): string => route.split(':')[2] ?? '';

/** How Discord writes a person into text. */
export const MENTION = /<@!?(\d{1,20})>/g;

import { z } from 'zod';
import type { PlainCode } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import type { GameDefinition } from '../games/registry.ts';
import type { Timer } from '../sessions/app.ts';
import type { LessonView } from '../views/help.ts';
import type { Board } from './board.ts';
import type { Answer, CommandContext, FileJob } from './input.ts';
import type { Option } from './options.ts';

export interface Slash {
  description: PlainCode;
  options: Record<string, Option>;
  run(context: CommandContext): Promise<Answer | FileJob>;
}

/** Handles a button, a menu or a modal. `details` are the parts of its id after the first two. */
export type Control = (context: CommandContext, details: string[]) => Promise<Answer | FileJob>;

/** An entry in the Apps menu of a person or a message. It runs one of its command's slashes. */
export interface Menu {
  name: PlainCode;
  slash: string;
  /** Gets the person, or if it takes a file, the one that is attached to the message. */
  option: string;
}

export interface Command {
  name: string;
  description: PlainCode;
  /** Needs Manage Server, for its buttons too. */
  managersOnly?: true;
  /** Needs a server that has added Pinwheel, as a command for managers does. */
  serverOnly?: true;
  /** Writes nothing, so it takes no lock. */
  readOnly?: true;
  /** Reads or changes what a person has in every server, so it runs under all their locks. */
  spansServers?: true;
  /** By the words after its name: "bet", "multiplayer table", or "" for a command that has none. */
  slashes: Record<string, Slash>;
  menus?: Menu[];
  game?: GameDefinition;
  /** One for each of its game's kinds of session, and each of its announcements. */
  boards?: Board[];
  /** Controls that belong to no game, by the first two parts of their ids. */
  controls?: Record<string, Control>;
  /** What its timers do, by their kind. */
  timers?: Record<string, Timer>;
}

/** The command that a game is played with. */
export interface GameCommand extends Command {
  game: GameDefinition;
  boards: Board[];
  lesson?: LessonView;
}

/** A slash command whose handler gets its options parsed and typed. */
export function slash<Values extends object>(
  description: PlainCode,
  options: { [Name in keyof Values]: Option<Values[Name]> },
  run: (context: CommandContext, values: Values) => Promise<Answer | FileJob>,
): Slash {
  const byName: Record<string, Option> = options;
  const Values = z.object(Object.fromEntries(Object.entries(byName).map(([name, { Value }]) => [name, Value])));
  return {
    description,
    options: byName,
    run: (context) => {
      const { data, error } = Values.safeParse(context.values);
      if (!error) return run(context, data as Values);
      const name = String(error.issues[0]?.path[0]);
      return refuseOption(name, byName[name]?.json, context.values[name]);
    },
  };
}

/** Discord's client checks these too, unless its copy of the command is out of date. */
function refuseOption(name: string, json: Option['json'] | undefined, value: unknown): never {
  if (!json || value === undefined) refuse('input.bad-option', { name });
  const wrong = { name, typed: String(value) };
  if ('choices' in json && json.choices)
    refuse('input.not-a-choice', { ...wrong, choices: json.choices.map((choice) => String(choice.value)) });
  if ('min_value' in json && json.min_value !== undefined && json.max_value !== undefined)
    refuse('input.out-of-range', { ...wrong, min: json.min_value, max: json.max_value });
  return refuse('input.bad-option', { name });
}

import { readdirSync } from 'node:fs';
import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { plainDigits } from '../common/digits.ts';
import { unlessRefused } from '../common/refusal.ts';
import type { Routes } from '../interactions/routes.ts';
import type { Completions } from './keyboard.ts';
import { commandIn, type Done, fill, slotsOf } from './line.ts';
import type { Directory } from './names.ts';
import { choicesOf, type Slot } from './values.ts';

/** Stands at the cursor, so that an option of which nothing has been typed yet is still found. */
const CURSOR = '\0';

/** What Tab can draw on. */
export interface Sources extends Directory {
  routes: Routes;
  /** The labels in sight, and the terminal's own commands. */
  words: string[];
  suggest(done: Done): Promise<string[]>;
}

export async function complete(line: string, sources: Sources): Promise<Completions> {
  const [, own, name] = line.match(/^:(as|in) +(.*)/i) ?? [];
  if (name !== undefined) return starting(name, (own?.toLowerCase() === 'as' ? sources.people : sources.channels).all);
  if (line && !line.startsWith('/')) return starting(line, sources.words);

  const command = commandIn(sources.routes, line);
  if (command && (command.rest || line.endsWith(' '))) return completeOption(command.route, command.rest, sources);
  // One word at a time, so that a lone slash offers a few commands and not dozens.
  const count = line.split(' ').length;
  const commands = [...sources.routes.slashes.keys()].map((route) => `/${route.split(' ').slice(0, count).join(' ')} `);
  return starting(line, line ? commands : [...sources.words, ...commands]);
}

async function completeOption(route: string, rest: string, sources: Sources): Promise<Completions> {
  const filled = unlessRefused(() => fill(sources.routes, route, rest + CURSOR)) ?? [];
  const last = filled.pop();
  if (!last) return [[], rest];
  const text = last.text.slice(0, -1);
  const word = rest.slice(rest.lastIndexOf(' ') + 1);
  const unused = slotsOf(sources.routes, route).filter(({ name }) => !filled.some(({ slot }) => slot.name === name));
  const names = unused.map(({ name }) => `${name}:`);
  const mentions = /(^|,)@/.test(word) ? sources.people.all.map((name) => `@${name}`) : [];
  const [values] = starting(text, await valuesFor(route, last.slot, text, sources));
  if (values.length > 0) return [values, text];
  return starting(word.replace(/.*[:,](?=@)/, ''), [...names, ...mentions, ...unused.flatMap(choicesOf)]);
}

async function valuesFor(route: string, slot: Slot, text: string, sources: Sources): Promise<string[]> {
  const signed = (sign: string, names: string[]): string[] =>
    names.map((name) => (!text || text.startsWith(sign) ? sign : '') + name);
  if (slot.type === Type.User) return signed('@', sources.people.all);
  if (slot.type === Type.Channel) return signed('#', sources.channels.all);
  if (slot.type === Type.Attachment) return pathsLike(text);
  if (!('autocomplete' in slot)) return choicesOf(slot);
  return sources.suggest({ kind: 'autocomplete', route, focused: slot.name, values: { [slot.name]: text } });
}

function pathsLike(text: string): string[] {
  const folder = text.slice(0, text.lastIndexOf('/') + 1);
  try {
    return readdirSync(folder || '.', { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .map((entry) => folder + entry.name + (entry.isDirectory() ? '/' : ''));
  } catch {
    return [];
  }
}

const lowered = (text: string): string => plainDigits(text).toLowerCase();

const starting = (text: string, words: string[]): Completions => [
  [...new Set(words)].filter((word) => lowered(word).startsWith(lowered(text))),
  text,
];

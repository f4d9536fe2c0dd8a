import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import type { PlainCode } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import { nearest } from '../common/spelling.ts';
import type { Input, User } from '../interactions/input.ts';
import type { Routes } from '../interactions/routes.ts';
import type { Directory } from './names.ts';
import { isText, type Slot, suits, valueFor } from './values.ts';

/** What was done, without who did it or where. */
export type Done = Pick<Input, 'kind' | 'route' | 'values' | 'focused' | 'mentioned'>;
type Filled = { slot: Slot; text: string };

const NAMED = /^([a-z][a-z-]*)[:：]\s*/i;
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”)(?=\s|$)/;

/** A lone "/" is a button, the spare. */
export const isSlash = (line: string): boolean => /^\/\S/.test(line);

export const slotsOf = (routes: Routes, route: string): Slot[] =>
  Object.entries(routes.slashes.get(route)?.options ?? {}).map(([name, { json }]) => ({ name, ...json }));

/** As in "/craps bet amount [on]". */
export const usageOf = (routes: Routes, route: string): string =>
  [`/${route}`, ...slotsOf(routes, route).map(({ name, required }) => (required ? name : `[${name}]`))].join(' ');

/** A line's command, and what follows it. */
export function commandIn(routes: Routes, line: string): { route: string; rest: string } | undefined {
  for (const route of routes.slashes.keys()) {
    const words = line.match(new RegExp(`^/${route.replaceAll(' ', '\\s+')}(\\s+|$)`, 'i'));
    if (words) return { route, rest: line.slice(words[0].length) };
  }
  return undefined;
}

/** Reads a slash command, or refuses with what would work. */
export function parseLine(routes: Routes, line: string, directory: Directory): Done {
  const { route, rest } = commandIn(routes, line) ?? refuseCommand(routes, line);
  const filled = fill(routes, route, rest.trim()).filter(({ text }) => text);
  const values = Object.fromEntries(filled.map(({ slot, text }) => [slot.name, valueFor(slot, text, directory)]));
  const missing = slotsOf(routes, route).find(({ name, required }) => required && !(name in values));
  if (missing) {
    const description = routes.t(missing.description as PlainCode);
    refuse('terminal.missing-option', { usage: usageOf(routes, route), name: missing.name, description });
  }
  if (typeof values.players !== 'string') return { kind: 'command', route, values };

  const mentioned: User[] = [];
  const players = values.players.replace(/(?<=^|[\s,，、،])@[^,，、،@]*[^,，、،@\s]/g, (name) => {
    const person = directory.people.named(name);
    mentioned.push({ ...person, isBot: false });
    return `<@${person.id}>`;
  });
  return { kind: 'command', route, values: { ...values, players }, mentioned };
}

/** Shares a command's text out among its options, in the order typed. */
export function fill(routes: Routes, route: string, text: string): Filled[] {
  let open = slotsOf(routes, route);
  const lastText = open.findLast(isText);
  const filled: Filled[] = [];
  for (let rest = text; rest; rest = rest.trimStart()) {
    const [label = '', name] = rest.match(NAMED) ?? [];
    const named = open.find((slot) => slot.name === name?.toLowerCase());
    if (named) rest = rest.slice(label.length);
    const inQuotes = rest.match(QUOTED);
    const word = inQuotes ? inQuotes.slice(1).join('') : (rest.match(/^\S*/)?.[0] ?? '');
    // Text beside a file option is the other way to give the same thing, so a file passes over it.
    const hasFile = filled.some(({ slot }) => slot.type === Type.Attachment);
    const slot = named ?? slotFor(routes, route, word, hasFile ? open.filter((each) => !isText(each)) : open);
    open = open.filter((each) => each !== slot);
    // A name may have several words, and a word too few would name something else.
    const runsOn = !inQuotes && (named ? isText(slot) : slot === lastText || slot.name === 'name');
    const taken = runsOn ? upToNextName(rest, open) : (inQuotes?.[0] ?? word);
    filled.push({ slot, text: runsOn ? taken.trim() : word });
    rest = rest.slice(taken.length);
  }
  return filled;
}

function upToNextName(text: string, open: Slot[]): string {
  const next = text.match(new RegExp(`(?<=^|\\s)(${open.map(({ name }) => name).join('|')})[:：]`, 'i'));
  return open.length > 0 ? text.slice(0, next?.index) : text;
}

/** The next option in order, passing over optional ones that the word doesn't suit. */
function slotFor(routes: Routes, route: string, word: string, open: Slot[]): Slot {
  const slot = open.find((each) => each.required || suits(each, word)) ?? open[0];
  const names = slotsOf(routes, route).map(({ name }) => name);
  const name = word.match(/^([a-z][a-z-]+):\S/)?.[1];
  const usage = usageOf(routes, route);
  if (name && names.includes(name)) refuse('terminal.option-twice', { name, usage });
  const meant = name && names.length > 1 && nearest(name, names);
  if (meant) refuse('terminal.misspelled-option', { route, typed: name, meant });
  return slot && (!name || isText(slot)) ? slot : refuse('terminal.no-place', { typed: word, usage });
}

/** The command that a line was probably meant to be. */
export function commandLike({ slashes }: Routes, line: string): string | undefined {
  const words = line.replace(/^\//, '').split(/\s+/);
  return [3, 2, 1].map((count) => nearest(words.slice(0, count).join(' '), [...slashes.keys()])).find(Boolean);
}

function refuseCommand(routes: Routes, line: string): never {
  const all = [...routes.slashes.keys()];
  const [first = '', ...more] = line.slice(1).toLowerCase().split(/\s+/);
  const names = [...new Set(all.map((route) => route.replace(/ .*/, '')))];
  const family = all.filter((route) => route.startsWith(`${nearest(first, names)} `));
  const meant = more.length > 0 || family.length === 0 ? commandLike(routes, line) : undefined;
  if (meant) refuse('terminal.misspelled-command', { usage: usageOf(routes, meant) });
  const offered = family.length > 0 ? family : all.filter((route) => route.split(' ').includes(first));
  const usages = offered.map((route) => usageOf(routes, route)).join('\n  ');
  if (usages) refuse('terminal.which-command', { usages });
  refuse('terminal.unknown-command', { choices: names.map((name) => `/${name}`) });
}

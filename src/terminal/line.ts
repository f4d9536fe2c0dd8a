import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { ROUTES } from '../commands/list.ts';
import { refuse } from '../common/refusal.ts';
import { nearest } from '../common/spelling.ts';
import { listed, quoted } from '../common/text.ts';
import type { Input, User } from '../interactions/input.ts';
import type { Directory } from './names.ts';
import { isText, type Slot, suits, valueFor } from './values.ts';

/** What was done, without who did it or where. */
export type Done = Pick<Input, 'kind' | 'route' | 'values' | 'focused' | 'mentioned'>;
type Filled = { slot: Slot; text: string };

const NAMED = /^([a-z][a-z-]*)[:：]\s*/i;
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”)(?=\s|$)/;

/** A lone "/" is a button, the spare. */
export const isSlash = (line: string): boolean => /^\/\S/.test(line);

export const slotsOf = (route: string): Slot[] =>
  Object.entries(ROUTES.slashes.get(route)?.options ?? {}).map(([name, { json }]) => ({ name, ...json }));

/** As in "/craps bet amount [on]". */
export const usageOf = (route: string): string =>
  [`/${route}`, ...slotsOf(route).map(({ name, required }) => (required ? name : `[${name}]`))].join(' ');

/** A line's command, and what follows it. */
export function commandIn(line: string): { route: string; rest: string } | undefined {
  for (const route of ROUTES.slashes.keys()) {
    const words = line.match(new RegExp(`^/${route.replaceAll(' ', '\\s+')}(\\s+|$)`, 'i'));
    if (words) return { route, rest: line.slice(words[0].length) };
  }
  return undefined;
}

/** Reads a slash command, or refuses with what would work. */
export function parseLine(line: string, directory: Directory): Done {
  const { route, rest } = commandIn(line) ?? refuse('unknown-command', noSuchCommand(line));
  const filled = fill(route, rest.trim()).filter(({ text }) => text);
  const values = Object.fromEntries(filled.map(({ slot, text }) => [slot.name, valueFor(slot, text, directory)]));
  const missing = slotsOf(route).find(({ name, required }) => required && !(name in values));
  if (missing) refuse('missing-option', `${usageOf(route)} needs its ${missing.name}: ${missing.description}.`);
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
export function fill(route: string, text: string): Filled[] {
  let open = slotsOf(route);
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
    const slot = named ?? slotFor(route, word, hasFile ? open.filter((each) => !isText(each)) : open);
    open = open.filter((each) => each !== slot);
    const runsOn = !inQuotes && (named ? isText(slot) : slot === lastText);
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
function slotFor(route: string, word: string, open: Slot[]): Slot {
  const slot = open.find((each) => each.required || suits(each, word)) ?? open[0];
  const names = slotsOf(route).map(({ name }) => name);
  const name = word.match(/^([a-z][a-z-]+):\S/)?.[1];
  if (name && names.includes(name)) refuse('option-twice', `${name} is given twice. It goes: ${usageOf(route)}`);
  const meant = name && names.length > 1 && nearest(name, names);
  if (meant) refuse('unknown-option', `/${route} has no option ${quoted(name)}. Did you mean ${meant}?`);
  if (slot && (!name || isText(slot))) return slot;
  return refuse('unknown-option', `There is no place for ${quoted(word)}. It goes: ${usageOf(route)}`);
}

/** The command that a line was probably meant to be. */
export function commandLike(line: string): string | undefined {
  const words = line.replace(/^\//, '').split(/\s+/);
  const routes = [...ROUTES.slashes.keys()];
  return [3, 2, 1].map((count) => nearest(words.slice(0, count).join(' '), routes)).find(Boolean);
}

function noSuchCommand(line: string): string {
  const routes = [...ROUTES.slashes.keys()];
  const [first = '', ...more] = line.slice(1).toLowerCase().split(/\s+/);
  const names = [...new Set(routes.map((route) => route.replace(/ .*/, '')))];
  const family = routes.filter((route) => route.startsWith(`${nearest(first, names)} `));
  const meant = more.length > 0 || family.length === 0 ? commandLike(line) : undefined;
  if (meant) return `There is no such command. Did you mean ${usageOf(meant)}?`;
  const offered = family.length > 0 ? family : routes.filter((route) => route.split(' ').includes(first));
  if (offered.length > 0) return ['Try one of these:', ...offered.map(usageOf)].join('\n  ');
  return `There is no such command. They begin ${listed(
    names.map((name) => `/${name}`),
    'or',
  )}.`;
}

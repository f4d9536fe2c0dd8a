import { ROUTES } from '../commands/list.ts';
import { commandIn, usageOf } from './line.ts';
import { styled, wrapped } from './style.ts';

type Rows = [typed: string, meaning: string][];

const TO_TRY: Rows = [
  ['/bowl play', 'bowl a game'],
  ['/bowl replay', 'watch one, frame by frame'],
  ['/craps bet 100', 'roll the dice for $100 of play money'],
  ['/roulette bet 10 red', 'spin the wheel'],
  ['/madmath practice', 'race the bot at arithmetic'],
  ['/help', 'learn any of the games'],
];

/** The terminal's own commands. */
export const OWN: Rows = [
  [':as Bob', 'pass the keyboard to Bob, who has his own bankroll'],
  [':in lobby', 'go to another channel, which has its own tables'],
  [':wait 30', 'let 30 seconds pass (or 10m, 3h, 1d)'],
  [':help', 'list every command'],
  [':quit', 'leave (or Ctrl+D)'],
];

const KEYS: Rows = [
  ['Enter', 'press the button marked ⏎'],
  ['bet ag', 'press [Bet again], or any button or menu item, by its start'],
  ['Tab', 'complete a command, a bet, a label or a name'],
];

const table = (rows: Rows): string[] =>
  rows.map(([typed, meaning]) => `  ${styled('cyan', typed.padEnd(22))}${meaning}`);

export const welcome = (): string[] => [
  `${styled('bold', 'Pinwheel')}: the Discord bot's games, in your terminal. Try:`,
  '',
  ...table(TO_TRY.filter(([line]) => commandIn(line))),
  '',
  'Type the start of a [button] to press it, or just Enter for the one marked ⏎.',
  `Tab completes. ${styled('cyan', ':as Bob')} adds a player, ${styled('cyan', ':help')} says more, ${styled('cyan', ':quit')} leaves.`,
];

export function help(): string[] {
  const families = new Map<string, string[]>();
  for (const [route, { command }] of ROUTES.slashes)
    families.set(command.name, [...(families.get(command.name) ?? []), usageOf(route).slice(command.name.length + 2)]);
  const commands = [...families].flatMap(([name, usages]) =>
    wrapped(
      usages.map((usage, index) => (index < usages.length - 1 ? `${usage} ·` : usage)),
      14,
    ).map((line, index) => `  ${styled('cyan', (index === 0 ? `/${name}` : '').padEnd(12))}${line}`),
  );
  return [
    ...commands,
    '',
    'Options go in order or by name: /craps bet 60 place 6, /craps table seconds:10',
    '',
    ...table([...KEYS, ...OWN]),
  ];
}

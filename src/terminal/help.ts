import type { PlainCode } from '../common/phrase.ts';
import type { Routes } from '../interactions/routes.ts';
import type { Language } from '../locales/language.ts';
import { commandIn, usageOf } from './line.ts';
import { packed, styled } from './style.ts';

type Rows = [typed: string, meaning: PlainCode][];

const ALSO_TO_TRY: Rows = [
  ['/bowl play', 'terminal.try.bowl'],
  ['/today', 'terminal.try.today'],
  ['/help', 'terminal.try.help'],
];

/** The terminal's own commands. */
export const OWN: Rows = [
  [':as Bob', 'terminal.own.as'],
  [':in lobby', 'terminal.own.in'],
  [':wait 30', 'terminal.own.wait'],
  [':help', 'terminal.own.help'],
  [':quit', 'terminal.own.quit'],
];

const keysIn = (t: Language): Rows => [
  [t('terminal.typed.enter'), 'terminal.key.enter'],
  [t('terminal.typed.label'), 'terminal.key.label'],
  [t('terminal.typed.tab'), 'terminal.key.tab'],
];

const toType = (text: string): string => styled('cyan', text);

function table(t: Language, rows: Rows): string[] {
  const width = Math.max(...rows.map(([typed]) => typed.length));
  return rows.map(([typed, meaning]) => `  ${toType(typed.padEnd(width))}  ${t(meaning)}`);
}

export function welcome(routes: Routes): string[] {
  const { t, games } = routes;
  const examples: Rows = games.all.map(({ example, invitation }) => [t(example), invitation]);
  examples.push(...ALSO_TO_TRY.filter(([line]) => commandIn(routes, line)));
  return [
    t('terminal.welcome', { pinwheel: styled('bold', 'Pinwheel') }),
    '',
    ...table(t, examples),
    '',
    t('terminal.how-to-press'),
    t('terminal.how-to-go-on', { as: toType(':as Bob'), help: toType(':help'), quit: toType(':quit') }),
  ];
}

export function help(routes: Routes): string[] {
  const { t, slashes } = routes;
  const families = new Map<string, string[]>();
  for (const [route, { command }] of slashes)
    families.set(command.name, [
      ...(families.get(command.name) ?? []),
      usageOf(routes, route).slice(command.name.length + 2),
    ]);
  const commands = [...families].flatMap(([name, usages]) =>
    packed(
      usages.map((usage, index) => (index < usages.length - 1 ? `${usage} ·` : usage)),
      16,
    ).map((line, index) => `  ${toType((index === 0 ? `/${name}` : '').padEnd(14))}${line}`),
  );
  return [...commands, '', t('terminal.how-options-go'), '', ...table(t, [...keysIn(t), ...OWN])];
}

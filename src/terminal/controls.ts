import { type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { plainDigits } from '../common/digits.ts';
import { refuse } from '../common/refusal.ts';
import { nearest } from '../common/spelling.ts';
import type { Routes } from '../interactions/routes.ts';
import type { Language } from '../locales/language.ts';
import type { Message } from '../views/message.ts';
import { commandLike, usageOf } from './line.ts';

/** A button, a menu (with `options`), or one option of a menu (with `choice`). */
export interface Control {
  label: string;
  route: string;
  isEnabled: boolean;
  style?: ButtonStyle;
  options?: APISelectMenuOption[];
  choice?: string;
}

/** A message's buttons and menus, row by row. */
export const rowsOf = (t: Language, { components = [] }: Message): Control[][] =>
  components.map((row) =>
    (row.type === ComponentType.ActionRow ? row.components : []).flatMap((each): Control[] => {
      if (!('custom_id' in each)) return [];
      const control = { route: each.custom_id, isEnabled: !each.disabled };
      if (each.type === ComponentType.Button) return [{ ...control, label: each.label ?? '', style: each.style }];
      return 'options' in each
        ? [{ ...control, label: each.placeholder ?? t('terminal.choose'), options: each.options }]
        : [];
    }),
  );

/** All that can be typed for a message: its buttons first, then its menus and their options. */
export function controlsOf(t: Language, message: Message): Control[] {
  const controls = rowsOf(t, message).flat();
  const choices = controls.flatMap(({ options = [], route, isEnabled }) =>
    options.map(({ label, value }) => ({ label, route, isEnabled, choice: value })),
  );
  return [...controls.filter(({ style }) => style), ...choices, ...controls.filter(({ options }) => options)];
}

/** The button that an empty line presses. */
export function mainOf<C extends Control>(controls: C[]): C | undefined {
  const buttons = controls.filter(({ style, isEnabled }) => style && isEnabled);
  return buttons.find(({ style }) => style === ButtonStyle.Primary) ?? buttons[0];
}

/** An option without the heading or the detail around it: "3 left" for "Line: 3 left", "hard 8" for "hard 8 · pays 9:1". */
export const shortened = (label: string): string => label.replace(/^\p{L}+: | · .*/gu, '');

/** Nobody should have to type a capital, an accent, an apostrophe, a colon, or the sign or emoji that a label starts with. */
const keyOf = (label: string): string =>
  plainDigits(label)
    .normalize('NFKD')
    .replace(/\p{Diacritic}(?<=\p{M})/gu, '')
    .toLowerCase()
    .replace(/['’:]/g, '')
    .replace(/[\s–-]+/g, ' ')
    .replace(/^[^\p{L}\p{N}]+(?=[\p{L}\p{N}])/u, '');

/** The control that a line means, among those of `messages`, which are newest first. */
export function controlFor<C extends Control>(routes: Routes, line: string, messages: C[][]): C {
  const main = messages.map(mainOf).find(Boolean);
  if (!line) return main ?? refuse('terminal.nothing-to-press');

  const key = keyOf(line);
  const isExact = ({ label }: Control): boolean => keyOf(label) === key;
  // A "5" that is greyed out on the newest board must not fall through to an older one's "$5.00 chips".
  const controls = messages[0]?.some(isExact) ? messages.flat().filter(isExact) : messages.flat();
  // 1 is not short for 19.
  const words = controls.filter(({ label }) => !/^\d+$/.test(label));
  const matches = [
    ...controls.filter(isExact),
    ...words.filter(({ label }) => keyOf(label).startsWith(key)),
    ...words.filter(({ label }) => keyOf(shortened(label)).startsWith(key)),
    ...controls.filter(({ choice }) => choice && keyOf(choice) === key),
  ];
  const control = matches.find(({ isEnabled }) => isEnabled);
  if (control) return control;
  if (matches[0]) refuse('terminal.disabled', { typed: matches[0].label });

  const labels = controls.filter(({ isEnabled }) => isEnabled).map(({ label }) => label.replace(/ [$·(].*|…/, ''));
  const command = commandLike(routes, line);
  const meant = nearest(line, labels) ?? (command && usageOf(routes, command));
  if (meant) refuse('terminal.misspelled-button', { typed: line, meant });
  if (main) refuse('terminal.other-button', { typed: line, label: main.label });
  refuse('terminal.no-button', { typed: line });
}

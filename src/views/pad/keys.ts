// What every page of a pad is made of.
import type { APISelectMenuOption } from 'discord-api-types/v10';
import type { SavedLayout } from '../../games/engines/repeat.ts';
import type { Seat, Table } from '../../games/engines/table.ts';
import { centsOn } from '../../games/engines/wagers.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, type Button, type ButtonStyleName, button, type ControlRow, menu, row } from '../controls.ts';

export const MAX_OPTIONS = 25;

/** One person's pad, open at one page. */
export interface Pad<T extends Table = Table> {
  t: Language;
  session: Session<T>;
  seat: Seat | undefined;
  chipCents: number;
  page: string;
  /** Loaded only for the page that lists them. */
  saved: SavedLayout[];
}

export interface Page<T extends Table = Table> {
  /** Its line in the menu of pages. */
  label(t: Language): string;
  /** What its keys do, if that is not just one chip a tap. */
  hint?(pad: Pad<T>): string;
  /** Three at most. */
  rows(pad: Pad<T>): ControlRow[];
  /** The key in its corner, if not the way home. */
  corner?(pad: Pad<T>): Button;
}

/**
 * A pad's ids name no turn, so it outlasts every roll and spin. Each says which page to draw afterwards, and then what
 * the key stands for. A menu's choice stands in for that.
 */
export const keyId = ({ session }: Pad, action: string, page: string, value = ''): string =>
  anyTurn(session, `pad-${action}`, `${page}/${value}`);

/** A key that stays on its page. */
export const key = (pad: Pad, label: string, action: string, value = '', style?: ButtonStyleName): Button =>
  button(label, keyId(pad, action, pad.page, value), style);

export const pageKey = (pad: Pad, label: string, page: string): Button =>
  button(label, keyId(pad, 'go', pad.page, page));

/** It is blue while the player has chips there. Green would be lost among red numbers to a colour-blind player. */
export const betKey = (pad: Pad, label: string, spot: string, style: 'plain' | 'red' = 'plain'): Button =>
  key(pad, label, 'bet', spot, centsOn(pad.seat?.bets ?? [], spot) ? 'main' : style);

/** No row, if there is nothing to choose. `slot` tells apart a page's menus for the same action. */
export const menuOf = (
  pad: Pad,
  placeholder: string,
  action: string,
  options: APISelectMenuOption[],
  slot = 0,
): ControlRow[] =>
  options.length > 0 ? [menu(placeholder, keyId(pad, action, pad.page, `menu-${slot}`), options)] : [];

/** A bet in a menu, with what it pays or costs. */
export const betOption = ({ t }: Pad, bet: string, hint: string): APISelectMenuOption => ({
  label: `${t.spot(bet)} · ${hint}`,
  value: bet,
});

export const rowsOf = (size: number, keys: Button[]): ControlRow[] =>
  inGroupsOf(size, keys).map((some) => row(...some));

export const inGroupsOf = <Item>(size: number, items: Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

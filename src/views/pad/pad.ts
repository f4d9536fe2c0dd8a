// The pad's frame, and the pages that both games have.
import { MAX_LAYOUT_NAME, MAX_LAYOUTS } from '../../games/engines/repeat.ts';
import type { Table } from '../../games/engines/table.ts';
import { totalOf } from '../../games/engines/wagers.ts';
import { CHIP_CENTS } from '../casino/controls.ts';
import { type Button, button, type ControlRow, type Modal, menu, modal, row } from '../controls.ts';
import { bold, lines } from '../message.ts';
import {
  betOption,
  inGroupsOf,
  key,
  keyId,
  MAX_OPTIONS,
  menuOf,
  type Pad,
  type Page,
  pageKey,
  rowsOf,
} from './keys.ts';

/** A game's own pages, by id. It opens at `home`. */
export type Pages<T extends Table> = { home: Page<T> } & Record<string, Page<T>>;

/** How much of a name fits on half a row, where a capital or a digit takes 2 and the widest characters 3. */
const NAME_ROOM = 20;
const roomFor = (character: string): number =>
  /[A-Zmw]/.test(character) ? 2 : /[ -\u052f]/.test(character) ? 1.6 : 3.1;

function fitted(name: string, characters = [...name]): string {
  const shown = characters.join('') === name ? name : `${characters.join('')}…`;
  const room = [...shown].reduce((total, each) => total + roomFor(each), 0);
  return room <= NAME_ROOM ? shown : fitted(name, characters.slice(0, -1));
}

export const saveKey = (pad: Pad): Button => key(pad, pad.t('pad.button.save'), 'name');

const down: Page = {
  label: (t) => t('pad.page.down'),
  hint: ({ t }) => t('pad.hint.down'),
  rows: (pad) => {
    const { t, seat } = pad;
    const held = (seat?.bets ?? []).map(({ spot, cents }) => betOption(pad, spot, t.money(cents)));
    const waiting = seat?.follows?.length ? [{ label: t('pad.option.follows'), value: 'follows' }] : [];
    const menus = inGroupsOf(MAX_OPTIONS, [...held, ...waiting].slice(-2 * MAX_OPTIONS));
    return [
      ...menus.flatMap((options, slot) => menuOf(pad, t('pad.menu.down'), 'down', options, slot)),
      row(key(pad, t('pad.button.clear'), 'clear'), key(pad, t('table.button.leave'), 'leave', '', 'red')),
    ];
  },
};

const saved: Page = {
  label: (t) => t('pad.page.saved'),
  hint: ({ t, saved }) =>
    lines(
      ...saved.map(({ name, bets }) => t('pad.layout', { name: bold(name), count: bets.length, cents: totalOf(bets) })),
      t(saved.length > 0 ? 'pad.hint.saved' : 'pad.hint.none-saved', { most: MAX_LAYOUTS }),
    ),
  rows: (pad) => {
    const { t, saved } = pad;
    const keys = saved.map(({ id, name }) => key(pad, fitted(name), 'put', id, 'go'));
    const options = saved.map(({ id, name }) => ({ label: t('pad.option.forget', { name }), value: id }));
    return [...rowsOf(2, keys), ...menuOf(pad, t('pad.menu.forget'), 'forget', options)];
  },
};

const allPages = <T extends Table>(pages: Pages<T>): Map<string, Page<T>> =>
  new Map(Object.entries({ ...pages, down, saved }));

/** The id of one of a pad's pages. Any other text is `home`. */
export const pageIn = <T extends Table>(pages: Pages<T>, id: string): string => (allPages(pages).has(id) ? id : 'home');

/** A page, then the menu of pages, then the keys that are always in the same place. */
export function padControls<T extends Table>(pad: Pad<T>, pages: Pages<T>): { hint: string; components: ControlRow[] } {
  const { t, seat } = pad;
  const all = allPages(pages);
  const page = all.get(pad.page) ?? pages.home;
  const options = [...all].map(([value, { label }]) => ({ label: label(t), value }));
  return {
    hint: page.hint?.(pad) ?? t('pad.hint.chip', { cents: pad.chipCents }),
    components: [
      ...page.rows(pad),
      menu(t('pad.menu.pages'), keyId(pad, 'go', pad.page), [
        ...options,
        { label: t('pad.option.save'), value: 'name' },
        { label: t('pad.option.type'), value: 'type' },
      ]),
      row(
        button(t('pad.button.undo'), keyId(pad, 'undo', pad.page), 'plain', Boolean(seat?.moves?.length)),
        key(pad, t('pad.button.chip'), 'chips'),
        page.corner?.(pad) ?? pageKey(pad, t('pad.button.home'), 'home'),
      ),
    ],
  };
}

/** Each size leads back to the page that the player was on. */
export function chipControls(pad: Pad): { hint: string; components: ControlRow[] } {
  const { t, chipCents } = pad;
  const keys = CHIP_CENTS.map((cents) =>
    key(pad, t.brief(cents), 'size', String(cents), cents === chipCents ? 'main' : 'plain'),
  );
  const back = pageKey(pad, t('pad.button.back'), pad.page);
  return { hint: t('pad.hint.size'), components: rowsOf(3, [...keys, back]) };
}

export const nameModal = (pad: Pad): Modal =>
  modal(pad.t('pad.form.title'), keyId(pad, 'save', 'saved'), {
    name: { label: pad.t('pad.form.name'), placeholder: pad.t('pad.form.example'), max_length: MAX_LAYOUT_NAME },
  });

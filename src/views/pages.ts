// A list that may be too long for one message.
import type { Language } from '../locales/language.ts';
import { button, type ControlRow, row } from './controls.ts';

export const PAGE_ROWS = 10;

export interface Page<Entry> {
  /** The first is 0. */
  number: number;
  entries: Entry[];
  hasMore: boolean;
}

/** The page that a button's id names. */
export const parsePage = (text = ''): number => (/^\d{1,5}$/.test(text) ? Number(text) : 0);

/** One page of a whole list. A list that has shrunk since a button was drawn gives its last. */
export function pageOf<Entry>(all: Entry[], wanted: number): Page<Entry> {
  const number = Math.max(0, Math.min(wanted, Math.ceil(all.length / PAGE_ROWS) - 1));
  const end = (number + 1) * PAGE_ROWS;
  return { number, entries: all.slice(end - PAGE_ROWS, end), hasMore: all.length > end };
}

/** Buttons whose ids are `id` and then the page that they lead to. A lone page has none. */
export function pageButtons(
  t: Language,
  id: string,
  { number, hasMore }: Omit<Page<unknown>, 'entries'>,
): ControlRow[] {
  const buttons = row(
    button(t('pages.previous'), `${id}:${number - 1}`, 'plain', number > 0),
    button(t('pages.next'), `${id}:${number + 1}`, 'plain', hasMore),
  );
  return number > 0 || hasMore ? [buttons] : [];
}

// Lays the weekly sheet's tables out on pages.

import type { Sheet } from '../../games/league/sheet.ts';
import type { Language } from '../../locales/language.ts';
import type { SheetPage, SheetRow } from '../../pictures/sheet-page.ts';
import { type Table, tablesOf } from './tables.ts';
import { rulesLine, weekLine } from './words.ts';

/** A page of this many rows has the shape of a phone's screen, and holds the standings of 32 teams. */
const PAGE_ROWS = 38;
/** A message takes ten files, and one is the CSV. */
const MAX_PAGES = 9;
/** A page may have this many more, if that saves the last page. */
const SPARE_ROWS = 5;
/** A table is not begun with less room than this, unless all of it fits. So the highs stay whole. */
const LEAST_ROOM = 18;

type Page = { titles: string[]; rows: SheetRow[] };

function pagesOf(tables: Table[], most: number): Page[] {
  const pages: Page[] = [];
  for (const { title, head, blocks } of tables) {
    const top: SheetRow[] = [{ kind: 'title', cells: [{ text: title, align: 'left' }] }, ...(head ? [head] : [])];
    const length = top.length + blocks.flat().length;
    for (const [at, block] of blocks.entries()) {
      let page = pages.at(-1);
      const needed = at > 0 ? block.length : 1 + Math.min(length, Math.max(LEAST_ROOM, top.length + block.length));
      if (!page || page.rows.length + needed > most) {
        page = { titles: [], rows: [] };
        pages.push(page);
      }
      if (page.titles.at(-1) !== title) {
        if (page.rows.length > 0) page.rows.push({ kind: 'gap', cells: [] });
        page.titles.push(title);
        page.rows.push(...top);
      }
      page.rows.push(...block);
    }
  }
  return pages;
}

/** The largest leagues get longer pages, and not more of them. */
export function sheetPictures(t: Language, name: string, sheet: Sheet): (SheetPage & { alt: string })[] {
  const tables = tablesOf(t, sheet);
  const saves = pagesOf(tables, PAGE_ROWS + SPARE_ROWS).length < pagesOf(tables, PAGE_ROWS).length;
  let most = PAGE_ROWS + (saves ? SPARE_ROWS : 0);
  while (pagesOf(tables, most).length > MAX_PAGES) most += 2;
  return pagesOf(tables, most).map(({ titles, rows }, at, { length: pages }) => ({
    kind: 'sheet',
    name,
    week: weekLine(t, sheet),
    rules: rulesLine(t, sheet.rules),
    page: t('sheet.page', { page: at + 1, pages }),
    rows,
    alt: t('sheet.alt', { name, page: at + 1, pages, partList: titles }),
  }));
}

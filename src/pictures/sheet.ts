// A page of a league's sheet: dark on white, to be printed, and in letters that a phone can show whole.

import { sum } from '../common/money.ts';
import { drawable } from './font.ts';
import { PALETTE } from './palette.ts';
import { CARD_RADIUS, fillBox, newCard, type Pen, shortened, widthOf, write } from './pen.ts';
import type { SheetCell, SheetPage, SheetRow } from './sheet-page.ts';

const WIDTH = 1080;
const MARGIN = 28;
const INSIDE = WIDTH - 2 * MARGIN;
const PADDING = 10;
const [BANNER, FOOT, PITCH] = [150, 70, 48];
/** Text may be squeezed this much before it is cut short. */
const SQUEEZE = 0.78;
const INK = { plain: PALETTE.black, faint: '#5a6385', good: '#0b7444', won: '#08562f', bad: PALETTE.red };

const LOOKS: Record<SheetRow['kind'], { size: number; paper?: string; ink?: string }> = {
  title: { size: 40, ink: PALETTE.red },
  head: { size: 28, paper: PALETTE.slate, ink: PALETTE.white },
  group: { size: 30, paper: '#dfe4f3' },
  plain: { size: 34 },
  shaded: { size: 34, paper: '#f1f3f9' },
  ruled: { size: 34 },
  best: { size: 34, paper: '#fdeaa9' },
  gap: { size: 0 },
};

function drawCell(pen: Pen, cell: SheetCell, kind: SheetRow['kind'], left: number, width: number, y: number): void {
  const { align = 'right' as const, tone = 'plain', isSmall, isName } = cell;
  const size = isSmall ? 24 : LOOKS[kind].size;
  const shown = isName ? drawable(cell.text, '?') : cell.text;
  const maxWidth = width - (align === 'left' ? 2 : 1) * PADDING;
  const text = shortened(pen, shown, size, maxWidth / SQUEEZE);
  const x = left + { left: PADDING, center: width / 2, right: width - PADDING }[align];
  // A patch still shows when the page is printed in grey.
  if (tone === 'won') fillBox(pen, { x: left + 8, y: y - 19, width: width - 10, height: 38 }, '#c4ebd3', 10);
  write(pen, text, { x, y }, { size, color: LOOKS[kind].ink ?? INK[tone], align, maxWidth });
}

/** Cells with no width of their own share what is left of the row. */
function drawRow(pen: Pen, { kind, cells }: SheetRow, top: number): void {
  const { paper } = LOOKS[kind];
  if (paper) fillBox(pen, { x: MARGIN, y: top, width: INSIDE, height: PITCH }, paper);
  if (kind === 'ruled') fillBox(pen, { x: MARGIN, y: top + PITCH - 1, width: INSIDE, height: 3 }, PALETTE.mist);
  const fixed = sum(cells, ({ width = 0 }) => width);
  const share = (INSIDE - fixed) / cells.filter(({ width }) => width === undefined).length;
  let left = MARGIN;
  for (const cell of cells) {
    const { width = share } = cell;
    if (cell.text) drawCell(pen, cell, kind, left, width, top + PITCH / 2 - (kind === 'title' ? 4 : 0));
    left += width;
  }
}

const heightOf = ({ kind }: SheetRow): number => (kind === 'gap' ? PITCH / 2 : PITCH);

export function drawSheet({ name, week, rules, page, rows }: SheetPage): Pen {
  const height = BANNER + MARGIN + sum(rows, heightOf) + FOOT;
  const pen = newCard(WIDTH, height, PALETTE.white);
  const line = (whole: string, y: number, size: number, color: string, maxWidth: number): void => {
    const text = shortened(pen, whole, size, maxWidth / SQUEEZE);
    write(pen, text, { x: MARGIN + PADDING, y }, { size, color, align: 'left', maxWidth });
  };
  fillBox(pen, { x: 0, y: 0, width: WIDTH, height: BANNER }, PALETTE.night, [CARD_RADIUS, CARD_RADIUS, 0, 0]);
  fillBox(pen, { x: 0, y: BANNER - 8, width: WIDTH, height: 8 }, PALETTE.red);
  line(drawable(name, ''), 52, 56, PALETTE.white, INSIDE - 2 * PADDING);
  line(week, 110, 34, PALETTE.gold, INSIDE - 2 * PADDING);

  let top = BANNER + MARGIN;
  for (const row of rows) {
    drawRow(pen, row, top);
    top += heightOf(row);
  }

  const y = height - FOOT / 2;
  line(rules, y, 24, INK.faint, INSIDE - widthOf(pen, page, 24) - 4 * PADDING);
  write(pen, page, { x: WIDTH - MARGIN - PADDING, y }, { size: 24, color: INK.faint, align: 'right' });
  return pen;
}

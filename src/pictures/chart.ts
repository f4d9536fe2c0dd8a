import type { Language } from '../locales/language.ts';
import { PALETTE } from './palette.ts';
import { fill, fillDisc, newCard, type Pen, stroke, trace, widthOf, write } from './pen.ts';
import type { PictureOf } from './picture.ts';

const WIDTH = 720;
const HEIGHT = 540;
const MARGIN = 32;
const PLOT = { top: 160, bottom: 496, right: WIDTH - 44 };
const LABEL = { size: 28, color: PALETTE.mist };

/** Two to five round amounts, from at or below the lowest balance to at or above the highest. */
function ticksFor(lowCents: number, highCents: number): number[] {
  const rough = Math.max(100, (highCents - lowCents || highCents) / 3);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(lowCents / step);
  const last = Math.max(first + 1, Math.ceil(highCents / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** The balance after each movement, under the latest one and how far it is from the first. */
export function drawChart(t: Language, { balancesCents }: PictureOf<'chart'>): Pen {
  const pen = newCard(WIDTH, HEIGHT);
  const [firstCents = 0] = balancesCents;
  const lastCents = balancesCents.at(-1) ?? 0;
  const color = lastCents < firstCents ? PALETTE.coral : PALETTE.mint;
  write(pen, t('picture.balance'), { x: MARGIN, y: 44 }, { ...LABEL, align: 'left', maxWidth: WIDTH / 3 });
  write(pen, t.money(lastCents), { x: MARGIN, y: 96 }, { size: 58, align: 'left' });
  if (lastCents !== firstCents) {
    const change = `${lastCents < firstCents ? '▼' : '▲'} ${t.money(Math.abs(lastCents - firstCents))}`;
    write(pen, change, { x: WIDTH - MARGIN, y: 44 }, { size: 34, color, align: 'right' });
  }

  // A lone balance is drawn as a level line.
  const series = balancesCents.length > 1 ? balancesCents : [lastCents, lastCents];
  const ticks = ticksFor(Math.min(...series), Math.max(...series));
  const [lowCents, highCents] = [Math.min(...ticks), Math.max(...ticks)];
  const yOf = (cents: number): number =>
    PLOT.bottom - ((cents - lowCents) / (highCents - lowCents)) * (PLOT.bottom - PLOT.top);
  const labelOf = (cents: number): string => t('picture.whole-dollars', { dollars: cents / 100 });
  const left = MARGIN + widthOf(pen, labelOf(highCents), LABEL.size) + 16;
  for (const cents of ticks) {
    const y = Math.round(yOf(cents));
    trace(pen, [
      { x: left, y },
      { x: PLOT.right, y },
    ]);
    stroke(pen, PALETTE.slate, 2);
    write(pen, labelOf(cents), { x: left - 16, y }, { ...LABEL, align: 'right' });
  }

  const line = series.map((cents, index) => ({
    x: left + (index / (series.length - 1)) * (PLOT.right - left),
    y: yOf(cents),
  }));
  trace(pen, [{ x: left, y: PLOT.bottom }, ...line, { x: PLOT.right, y: PLOT.bottom }]);
  fill(pen, `${color}2e`);
  trace(pen, line);
  stroke(pen, color, series.length > 100 ? 4 : 6);
  fillDisc(pen, { x: PLOT.right, y: yOf(lastCents) }, 11, color);
  stroke(pen, PALETTE.white, 4);
  return pen;
}

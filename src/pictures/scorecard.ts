import type { Language } from '../locales/language.ts';
import { drawable } from './font.ts';
import { PALETTE } from './palette.ts';
import { type Box, fillBox, inset, middleOf, newCard, type Pen, shortened, stroke, TURN, write } from './pen.ts';
import type { CardBowler, CardFrame, PictureOf } from './picture.ts';

const WIDTH = 720;
const MARGIN = 18;
const INNER = WIDTH - 2 * MARGIN;

// One or two bowlers get two rows of five frames. More get a row of ten, so that the card doesn't grow too tall.
const ROOMY = { columns: 5, tenthWidth: 1, name: 68, numbers: 28, marks: 48, total: 56 };
const COMPACT = { columns: 10, tenthWidth: 1.5, name: 52, numbers: 24, marks: 42, total: 46 };
type Sizes = typeof ROOMY;

/** The sheet over an alley's lane, with the winner in gold. */
export function drawScorecard(t: Language, { bowlers }: PictureOf<'scorecard'>): Pen {
  const sizes = bowlers.length <= 2 ? ROOMY : COMPACT;
  const rowHeight = sizes.numbers + sizes.marks + sizes.total;
  const pitch = sizes.name + (10 / sizes.columns) * rowHeight + MARGIN;
  const pen = newCard(WIDTH, MARGIN + bowlers.length * pitch);
  const best = Math.max(...bowlers.map(({ score }) => score));

  for (const [index, bowler] of bowlers.entries()) {
    const top = MARGIN + index * pitch;
    const banner = { x: MARGIN, y: top, width: INNER, height: sizes.name };
    pen.save();
    fillBox(pen, { ...banner, height: pitch - MARGIN }, PALETTE.panel, 14);
    pen.clip();
    const name = drawable(bowler.name, t('picture.player', { number: index + 1 }));
    drawBanner(pen, { ...bowler, name }, banner, bowler.score === best);
    const unit = INNER / (sizes.columns - 1 + sizes.tenthWidth);
    for (let frame = 0; frame < 10; frame++) {
      const box = {
        x: MARGIN + (frame % sizes.columns) * unit,
        y: top + sizes.name + Math.floor(frame / sizes.columns) * rowHeight,
        width: frame === 9 ? unit * sizes.tenthWidth : unit,
        height: rowHeight,
      };
      drawFrame(pen, frame + 1, bowler.frames[frame] ?? { marks: [], splits: [] }, box, sizes);
    }
    pen.restore();
  }
  return pen;
}

function drawBanner(pen: Pen, { name, score }: CardBowler, box: Box, won: boolean): void {
  const { y } = middleOf(box);
  const size = Math.round(0.64 * box.height);
  const color = won ? PALETTE.night : PALETTE.cream;
  fillBox(pen, box, won ? PALETTE.gold : PALETTE.slate);
  const title = shortened(pen, won ? `★ ${name}` : name, size, box.width - 3.6 * size);
  write(pen, title, { x: box.x + 16, y }, { size, color, align: 'left' });
  write(pen, String(score), { x: box.x + box.width - 16, y }, { size: Math.round(1.25 * size), color, align: 'right' });
}

function drawFrame(pen: Pen, number: number, { marks, splits, total }: CardFrame, box: Box, sizes: Sizes): void {
  const { x } = middleOf(box);
  const top = box.y + sizes.numbers;
  write(pen, String(number), { x, y: top - sizes.numbers / 2 }, { size: sizes.numbers - 6, color: PALETTE.mist });
  const paper = { x: box.x + 1.5, y: top, width: box.width - 3, height: sizes.marks + sizes.total };
  fillBox(pen, paper, PALETTE.cream);
  fillBox(pen, { ...paper, height: sizes.marks }, PALETTE.sand);

  // A strike that is a whole frame fills the width of both balls.
  const balls = number === 10 ? 3 : marks[0] === 'X' ? 1 : 2;
  for (const [ball, mark] of marks.entries()) {
    const width = paper.width / balls;
    drawMark(pen, mark, splits[ball] ?? false, { x: paper.x + ball * width, y: top, width, height: sizes.marks });
  }
  if (total === undefined) return;
  const size = Math.round(Math.min(0.8 * sizes.total, 0.46 * (INNER / sizes.columns - 4)));
  write(pen, String(total), { x, y: top + sizes.marks + sizes.total / 2 }, { size, color: PALETTE.night });
}

function drawMark(pen: Pen, mark: string, split: boolean, box: Box): void {
  const at = middleOf(box);
  const size = Math.round(0.72 * box.height);
  if (mark === 'X' || mark === '/') {
    fillBox(pen, inset(box, 2), mark === 'X' ? PALETTE.red : PALETTE.slate, 6);
    write(pen, mark, at, { size, color: PALETTE.white });
    return;
  }
  const color = split || mark === 'F' ? PALETTE.red : PALETTE.night;
  write(pen, mark === '0' ? '–' : mark, at, { size: split ? size - 5 : size, color });
  if (!split) return;
  pen.beginPath();
  pen.arc(at.x, at.y, Math.min(box.width, box.height - 6) / 2 - 0.5, 0, TURN);
  stroke(pen, PALETTE.red, 3);
}

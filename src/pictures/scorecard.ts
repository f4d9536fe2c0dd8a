import { type Frame, kindOf } from '../games/bowling/score.ts';
import { drawable } from './font.ts';
import { PALETTE } from './palette.ts';
import { type Box, fillBox, middleOf, newCard, type Pen, shortened, widthOf, write } from './pen.ts';
import type { PictureOf } from './picture.ts';

const WIDTH = 720;
const MARGIN = 24;
const SCORE_WIDTH = 136;
const BAR_WIDTH = WIDTH - 2 * MARGIN - SCORE_WIDTH;
/** A phone shrinks any taller picture further. */
const MAX_HEIGHT = 870;
const MAX_PITCH = 120;
const NAME_SIZE = 34;
const MARK_SIZE = 32;
/** A low score gets a short bar, even if it is the best. */
const LEAST_SCALE = 100;

/**
 * The finish as a race, best first, with the winner in gold. Each frame is as long as the pins it scored, which shows
 * where the game was won. The balls themselves are in the text above it.
 */
export function drawScorecard({ bowlers }: PictureOf<'scorecard'>): Pen {
  const pitch = Math.min(MAX_PITCH, Math.floor((MAX_HEIGHT - MARGIN) / bowlers.length));
  const pen = newCard(WIDTH, MARGIN + bowlers.length * pitch);
  const best = Math.max(...bowlers.map(({ score }) => score));
  const perPin = BAR_WIDTH / Math.max(best, LEAST_SCALE);
  const ranked = bowlers.toSorted((a, b) => b.score - a.score);

  for (const [place, { name, tag, score, frames }] of ranked.entries()) {
    const top = 0.75 * MARGIN + place * pitch;
    const color = score === best ? PALETTE.gold : PALETTE.cream;
    const star = score === best && bowlers.length > 1 ? '★ ' : '';
    const title = shortened(pen, star + drawable(name, tag), NAME_SIZE, BAR_WIDTH);
    write(pen, title, { x: MARGIN, y: top + NAME_SIZE / 2 }, { size: NAME_SIZE, color, align: 'left' });
    const bar = { x: MARGIN, y: top + NAME_SIZE + 4, width: BAR_WIDTH, height: 0.85 * pitch - NAME_SIZE - 2 };
    fillBox(pen, bar, PALETTE.panel, 6);
    write(pen, String(score), { x: WIDTH - MARGIN, y: middleOf(bar).y - 4 }, { size: 62, color, align: 'right' });
    for (const [index, frame] of frames.entries()) {
      const before = frames[index - 1]?.total ?? 0;
      const pins = (frame.total ?? before) - before;
      if (pins > 0) drawFrame(pen, frame, pins, { ...bar, x: MARGIN + before * perPin, width: pins * perPin });
    }
  }
  return pen;
}

const LOOKS = {
  strike: { mark: 'X', paper: PALETTE.red, ink: PALETTE.white },
  spare: { mark: '/', paper: PALETTE.cream, ink: PALETTE.night },
  open: { mark: '', paper: PALETTE.slate, ink: PALETTE.cream },
};

function drawFrame(pen: Pen, frame: Frame, pins: number, box: Box): void {
  const { mark, paper, ink } = LOOKS[kindOf(frame)];
  const label = mark || String(pins);
  const tile = { ...box, width: Math.max(box.width - 3, 1) };
  fillBox(pen, tile, paper, 6);
  if (widthOf(pen, label, MARK_SIZE) <= tile.width) write(pen, label, middleOf(tile), { size: MARK_SIZE, color: ink });
}

import { PngFilter } from '@napi-rs/canvas';
import { languageOf } from '../locales/language.ts';
import { drawChart } from './chart.ts';
import { drawDeck } from './deck.ts';
import { drawFelt } from './felt.ts';
import { drawLayout } from './layout.ts';
import { animateSpin, animateThrow } from './motion.ts';
import type { Pen } from './pen.ts';
import type { Picture } from './picture.ts';
import { drawProfile } from './profile.ts';
import { drawScorecard } from './scorecard.ts';
import { drawSheet } from './sheet.ts';
import { animateBounce, drawStyles, drawWidget } from './widget.ts';

// On flat colours this is several times quicker than the default, for a file of much the same size.
const png = ({ canvas }: Pen): Buffer => canvas.encodeSync('png', { filters: PngFilter.None, compressionLevel: 3 });

/** The picture's file. This holds its thread, so the bot calls it through a `RenderWorker`. */
export function render(picture: Picture): Buffer {
  switch (picture.kind) {
    case 'scorecard':
      return png(drawScorecard(picture));
    case 'deck':
      return png(drawDeck(picture));
    case 'felt':
      return png(drawFelt(languageOf(picture.locale), picture));
    case 'layout':
      return png(drawLayout(languageOf(picture.locale), picture));
    case 'sheet':
      return png(drawSheet(picture));
    case 'spin':
      return animateSpin(picture.wheel);
    case 'throw':
      return animateThrow();
    case 'profile':
      return png(drawProfile(picture));
    case 'styles':
      return png(drawStyles(picture));
    case 'widget':
      return png(drawWidget(picture.widget));
    case 'bounce':
      return animateBounce(picture.widget);
    case 'chart':
      return png(drawChart(languageOf(picture.locale), picture));
  }
}

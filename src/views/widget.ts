import { CANVAS, type Token, type Widget } from '../games/engines/token.ts';
import type { Language } from '../locales/language.ts';
import { box } from './box.ts';
import { button, row } from './controls.ts';
import { card, type Message, privately } from './message.ts';

/** Each shape in text, as small, medium and large. */
const SKETCHES: Record<Token['shape'], Record<Token['size'], string[]>> = {
  circle: { small: ['o'], medium: ['(_)'], large: [' .-. ', '(   )', " '-' "] },
  square: { small: ['#'], medium: ['[_]'], large: ['+---+', '[   ]', '+---+'] },
  triangle: { small: ['^'], medium: ['/_\\'], large: ['  ^  ', ' / \\ ', '/___\\'] },
  diamond: { small: ['+'], medium: ['<+>'], large: [' / \\ ', '<   >', ' \\ / '] },
  star: { small: ['*'], medium: ['>*<'], large: ['__^__', ' \\ / ', " /'\\ "] },
  heart: { small: ['v'], medium: ['<3'], large: ['(^v^)', ' \\ / ', '  v  '] },
  pin: { small: ['!'], medium: ['.i.'], large: ['  o  ', ' )=( ', ' (_) '] },
  die: { small: [':'], medium: ['[:]'], large: ['[o o]', '[ o ]', '[o o]'] },
  clover: { small: ['%'], medium: ['o8o'], large: [' ( ) ', '( x )', ' (_) '] },
  bolt: { small: ['z'], medium: ['/-/'], large: ['  /  ', ' /_/ ', '  /  '] },
  crown: { small: ['w'], medium: ['\\^/'], large: ['. ^ .', '\\/ \\/', '[___]'] },
  flame: { small: ['&'], medium: ['(^)'], large: ['  )  ', ' ) \\ ', '(_^_)'] },
};
const STEP_COLUMNS = 3;

export function widgetCard(t: Language, widget: Widget, uses: string, isBouncing = false): Message {
  const { size, color, shape, column, row: line } = widget;
  const look = t('widget.look', { size, color, shape });
  const description = isBouncing
    ? t('widget.bouncing', { look })
    : t('widget.still', { look, column: column + 1, row: line + 1 });
  const move = (way: 'left' | 'up' | 'down' | 'right', enabled: boolean): ReturnType<typeof button> =>
    button(t(`widget.button.${way}`), `widget:move:${way}`, 'plain', enabled);
  return privately({
    embeds: [
      card(t('widget.title'), description, { footer: uses ? t('widget.saved-as', { uses }) : t('widget.saved') }),
    ],
    components: [
      row(
        button(t('widget.button.shape'), 'widget:next:shape'),
        button(t('widget.button.color'), 'widget:next:color'),
        button(t('widget.button.size'), 'widget:next:size'),
      ),
      row(move('left', column > 0), move('up', line > 0), move('right', column < CANVAS.columns - 1)),
      row(
        move('down', line < CANVAS.rows - 1),
        isBouncing
          ? button(t('widget.button.stop'), 'widget:still', 'main')
          : button(t('widget.button.animate'), 'widget:animate', 'main'),
      ),
      row(button(t('widget.button.styles'), 'widget:styles')),
    ],
    picture: {
      kind: isBouncing ? 'bounce' : 'widget',
      widget,
      alt: description.replaceAll('**', ''),
      sketch: sketchOf(widget, isBouncing),
    },
  });
}

/** Text can't move, so a bounce is drawn as the trail that it leaves. */
function sketchOf({ shape, size, column, row: line }: Widget, isBouncing: boolean): string {
  const [width, height] = [STEP_COLUMNS * CANVAS.columns + 2, CANVAS.rows + 2];
  const canvas = Array.from({ length: height }, () => Array.from({ length: width }, () => ' '));
  const put = (x: number, y: number, text: string): unknown => canvas[y]?.splice(x, text.length, ...text);
  const [x, y] = [STEP_COLUMNS * column + 2, line + 1];
  const bounced = (at: number, span: number): number => span - 1 - Math.abs((at % (2 * span - 2)) - span + 1);
  for (let step = 1; isBouncing && step < width; step++)
    put(bounced(x + 2 * step, width), bounced(y + step, height), '.');
  const sketch = SKETCHES[shape][size];
  for (const [i, text] of sketch.entries()) put(x - (text.length >> 1), y + i - (sketch.length >> 1), text);
  return box(canvas.map((characters) => characters.join('')));
}

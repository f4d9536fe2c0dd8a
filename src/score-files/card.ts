import { type Ball, ballAfter, FIRST_BALL, FRAMES, type NextBall, PINS } from '../games/bowling/score.ts';
import { quoted } from '../games/engines/text.ts';
import { isBall, isNumber, type Mark, MISS, type Style, styleOf, type Word } from './words.ts';

const ONE_AND_MISS = [{ pins: 1 }, MISS];

/** One bowler's game as it is being read. It stops at the first thing that can't be, so a reading can be tried. */
export class Card {
  name = '';
  line = 0;
  readonly balls: Ball[] = [];
  due: NextBall | undefined = FIRST_BALL;
  fault: string | undefined;
  /** The final score and the running totals, where the file states them. */
  total: number | undefined;
  running: number[] | undefined;

  get whole(): boolean {
    return !this.due && !this.fault;
  }

  /** The running totals so far. `totalsOf` builds every frame's marks too, which is too slow for a whole file. */
  get totals(): number[] {
    const totals: number[] = [];
    // A ball that is still to come makes the sum NaN.
    const pins = (at: number): number => this.balls[at]?.pins ?? Number.NaN;
    for (let at = 0, sum = 0; totals.length < FRAMES; at += pins(at) === PINS ? 1 : 2) {
      const two = pins(at) + pins(at + 1);
      sum += two >= PINS ? two + pins(at + 2) : two;
      if (Number.isNaN(sum)) break;
      totals.push(sum);
    }
    return totals;
  }

  /** Adds a word's balls. `column` is the frame that a table puts it in. */
  write(word: Word, style: Style, column = 0): void {
    if (this.fault) return;
    // 10-0 is one frame, just as if it stood in a cell.
    const cell = column || (word.dashed ? (this.due?.frame ?? 0) : 0);
    const marks = style === 'frames' && word.number === PINS && isBall(word) ? ONE_AND_MISS : word.marks;
    const several = marks.length > 1;
    // Three digits are a tenth frame, or else no balls at all.
    const frame = cell || (marks.length === 3 && isNumber(word) ? FRAMES : 0);
    if (style === 'unclear' && word.text === '10') {
      this.fail('"10" could be a strike or a one and a miss, so write X or 1-', frame);
    } else if (marks.length === 0 || (several && (style === 'pins' || (style === 'balls' && isNumber(word))))) {
      this.fail(`${quoted(word.typed)} is not a ball: write 0 to 10, X, /, - or F`, frame);
    } else if (several && this.due && this.due.ball > 1 && this.due.frame < FRAMES) {
      this.fail('a ball is missing');
    }
    // A 0 or a dash may fill a cell where no ball was thrown: after a strike, or after an open tenth.
    const mayFill = cell > 0 && (!several || word.dashed || word.text.startsWith('X'));
    for (const mark of marks) {
      if (this.fault) return;
      const isFiller = mayFill && mark === MISS && (!this.due || this.due.frame > cell);
      if (!isFiller) this.add(mark, frame);
    }
  }

  fail(fault: string, frame = 0): void {
    this.fault ??= `frame ${Math.min(frame || FRAMES, this.due?.frame ?? FRAMES)}: ${fault}`;
  }

  private add(mark: Mark, frame: number): void {
    const { due } = this;
    if (!due) this.fail('there is a ball after the game has ended');
    else if (frame > due.frame) this.fail('a ball is missing');
    else if (frame > 0 && frame < due.frame) this.fail('there is a ball too many', frame);
    else if (mark === '/' && due.fresh) this.fail('a spare needs a ball before it');
    else if (mark !== '/' && mark.pins > due.standing) {
      this.fail(`${PINS - due.standing} and ${mark.pins} make more than ${PINS} pins`);
    } else {
      const ball = mark === '/' ? { pins: due.standing } : mark;
      this.balls.push(ball);
      this.due = ballAfter(due, ball.pins);
    }
  }
}

/** Words read as one bowler's balls, in the order thrown. */
export function cardOf(words: readonly Word[]): Card {
  const card = new Card();
  const style = styleOf(words);
  for (const word of words) card.write(word, style);
  return card;
}

/** Whether a name is that of a row which sums others up. */
export const isSummary = (name: string): boolean =>
  /^(?:(?:team|grand|running|frame) )?(?:totals?|scores?|sum|running|cumulative|average|avg)\W?$/i.test(name);

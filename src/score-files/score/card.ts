import { type Ball, ballAfter, FIRST_BALL, FRAMES, type NextBall, PINS } from '../../games/bowling/score.ts';
import { isBall, isNumber, type Mark, MISS, type Style, styleOf, type Word } from './words.ts';

type Unreadable = 'not-a-ball' | 'unclear-ten' | 'unclear-zero';
type Impossible = 'ball-missing' | 'ball-too-many' | 'after-the-end' | 'lone-spare' | 'too-many-pins';
type Fault = { code: Unreadable | Impossible; frame: number; typed?: string; pinList?: number[] };

/** One bowler's game as it is being read. It stops at the first thing that can't be, so a reading can be tried. */
export class Card {
  readonly balls: Ball[] = [];
  due: NextBall | undefined = FIRST_BALL;
  fault: Fault | undefined;
  /** The final score and the running totals, where the file states them. */
  total: number | undefined;
  running: number[] = [];
  /** Whether a frame's 7 was taken for 07. */
  lostZeros = false;

  get whole(): boolean {
    return !this.due && !this.fault;
  }

  /** Adds a word's balls. `column` is the frame that a table puts it in. */
  write(word: Word, style: Style, column = 0): void {
    // 10-0 is one frame, just as if it stood in a cell.
    const cell = column || (word.dashed ? (this.due?.frame ?? 0) : 0);
    const marks = style === 'frames' && word.number === PINS && isBall(word) ? [{ pins: 1 }, MISS] : word.marks;
    const several = marks.length > 1;
    // Three digits are a tenth frame, or else no balls at all.
    const frame = cell || (marks.length === 3 && isNumber(word) ? FRAMES : 0);
    if (style === 'unclear' && word.text === '10') this.fail('unclear-ten', frame);
    else if (marks.length === 0 || (several && (style === 'pins' || (style === 'balls' && isNumber(word))))) {
      this.fail('not-a-ball', frame, { typed: word.typed });
    } else if (several && this.due && this.due.ball > 1 && this.due.frame < FRAMES) this.fail('ball-missing');
    // A 0 or a dash may fill a cell where no ball was thrown: after a strike, or after an open tenth.
    const mayFill = cell > 0 && (!several || word.dashed || word.text.startsWith('X'));
    for (const mark of marks) {
      const isFiller = mayFill && mark === MISS && (!this.due || this.due.frame > cell);
      if (!isFiller && !this.fault) this.add(mark, frame);
    }
  }

  fail(code: Fault['code'], frame = 0, values?: Partial<Fault>): void {
    this.fault ??= { code, frame: Math.min(frame || FRAMES, this.due?.frame ?? FRAMES), ...values };
  }

  private add(mark: Mark, frame: number): void {
    const { due } = this;
    if (!due) this.fail('after-the-end');
    else if (frame > due.frame) this.fail('ball-missing');
    else if (frame > 0 && frame < due.frame) this.fail('ball-too-many', frame);
    else if (mark === '/' && due.fresh) this.fail('lone-spare');
    else if (mark !== '/' && mark.pins > due.standing) {
      this.fail('too-many-pins', frame, { pinList: [PINS - due.standing, mark.pins] });
    } else {
      const ball = mark === '/' ? { pins: due.standing } : mark;
      this.balls.push(ball);
      this.due = ballAfter(due, ball.pins);
    }
  }
}

/** Words read as one bowler's balls, in the order thrown. */
export function cardOf(words: readonly Word[]): Card {
  const [card, style] = [new Card(), styleOf(words)];
  for (const word of words) card.write(word, style);
  return card;
}

/** The words of each frame, read as one bowler's balls. */
export function cardOfCells(frames: readonly (readonly Word[])[], style = styleOf(frames.flat())): Card {
  const card = new Card();
  for (const [at, words] of frames.entries()) for (const word of words) if (word.text) card.write(word, style, at + 1);
  return card;
}

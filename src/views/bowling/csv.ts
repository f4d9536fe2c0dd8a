import { type Ball, type Bowler, FRAMES, framesOf, scoreOf } from '../../games/bowling/score.ts';
import { toCsv } from '../csv.ts';

const SLOTS = Array.from({ length: FRAMES }, (_, frame) =>
  (frame === FRAMES - 1 ? [0, 1, 2] : [0, 1]).map((ball) => ({ frame, ball })),
).flat();

function cellOf(ball: Ball | undefined): string | number {
  if (!ball) return '';
  if (ball.foul) return 'F';
  return ball.split ? `S${ball.pins}` : ball.pins;
}

/** A row for each bowler and a column for each ball. The seat keeps two bowlers of one name in the same game. */
export function scoreCsv(bowlers: readonly Bowler[]): string {
  const headings = SLOTS.map(({ frame, ball }) => `Frame ${frame + 1} Ball ${ball + 1}`);
  const rows = bowlers.map(({ name, balls }, index) => {
    const frames = framesOf(balls);
    return [index + 1, name, ...SLOTS.map(({ frame, ball }) => cellOf(frames[frame]?.balls[ball])), scoreOf(balls)];
  });
  return toCsv([['Seat', 'Player', ...headings, 'Total'], ...rows]);
}

import { cleanName } from '../../common/text.ts';
import { type Bowler, ballsThrough, FRAMES, type Frame, framesOf } from '../../games/bowling/score.ts';
import { isSummary } from '../../score-files/find/evidence.ts';

const CELL = 6;
const FITS = /^[a-z\dÀ-ÖØ-öø-ž][a-z\dÀ-ÖØ-öø-ž .'_-]{0,5}$/i;

// A bowler called "Total" would read back as a row of totals.
const fits = (name: string): boolean => FITS.test(name) && !isSummary(name);
const row = (cells: string[]): string => cells.map((cell) => `${cell.padStart(CELL)}|`).join('');
const centred = (label: string): string => label.padStart(Math.ceil((CELL + label.length) / 2)).padEnd(CELL);

/** A third ball runs past the edge of the box. */
function marksCell({ marks: [first, second = ' ', third] }: Frame): string {
  return `  ${first}  ${second}${third ? ` ${third}` : ''}`;
}

/** The classic 77-column box after `frames` frames. If a name doesn't fit, bowlers are numbered and named below. */
export function classicBox(bowlers: readonly Bowler[], frames = FRAMES): string {
  const names = bowlers.map(({ name }) => cleanName(name));
  const numbered = !names.every(fits) || new Set(names.map((name) => name.toLowerCase())).size < names.length;
  const header = row(['PLAYER', ...Array.from({ length: FRAMES }, (_, index) => String(index + 1))]);
  const rule = '-'.repeat(header.length);
  const rows = bowlers.flatMap(({ balls }, index) => {
    // Scoring only the balls thrown by then keeps a total blank until its bonus is in.
    const shown = framesOf(ballsThrough(balls, frames));
    const label = centred(numbered ? String(index + 1) : (names[index] ?? ''));
    return [row([label, ...shown.map(marksCell)]), row(['', ...shown.map(({ total }) => String(total ?? ''))]), rule];
  });
  const legend = numbered ? names.map((name, index) => `${index + 1} = ${name}`) : [];
  return [header, rule, ...rows, ...legend].join('\n');
}

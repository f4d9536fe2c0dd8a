import { refuse } from '../common/refusal.ts';
import { quoted } from '../common/text.ts';
import { drawOf, WHEELS } from '../games/roulette/wheel.ts';
import { type RandomSource, realRandom } from '../sessions/random.ts';

export interface Script {
  dice?: string;
  spins?: string;
}

const itemsOf = (list: string | undefined): string[] => list?.trim().split(/\s*,\s*|\s+/) ?? [];

/** Gives the scripted rolls and spins in order, and fair ones after them. */
export function scriptedRandom({ dice, spins }: Script, complain: (text: string) => void): RandomSource {
  const faces = itemsOf(dice).flatMap((roll) =>
    /^[1-6]-[1-6]$/.test(roll)
      ? roll.split('-').map((face) => Number(face) - 1)
      : refuse('bad-script', `--dice has ${quoted(roll)}. It takes rolls of two dice from 1 to 6, as in 6-5,5-1.`),
  );
  const pockets = itemsOf(spins).map((pocket) =>
    WHEELS.american.includes(pocket)
      ? drawOf(pocket)
      : refuse('bad-script', `--spins has ${quoted(pocket)}. It takes pockets from 0 to 36, or 00, as in 17,00.`),
  );
  return {
    ...realRandom,
    drawsFor: (seed, message) => {
      const fair = realRandom.drawsFor(seed, message);
      return (sides) => {
        const draw = (sides === 6 ? faces : pockets).shift() ?? fair(sides);
        if (draw < sides) return draw;
        complain('--spins has 00 next, but a European wheel has no 00. This spin is random instead.');
        return fair(sides);
      };
    },
  };
}

import { type Phrase, phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import { drawOf, WHEELS } from '../games/roulette/wheel.ts';
import { type RandomSource, realRandom } from '../sessions/random.ts';

export interface Script {
  dice?: string;
  spins?: string;
}

const itemsOf = (list: string | undefined): string[] => list?.trim().split(/\s*,\s*|\s+/) ?? [];

/** Gives the scripted rolls and spins in order, and fair ones after them. */
export function scriptedRandom({ dice, spins }: Script, complain: (why: Phrase) => void): RandomSource {
  const faces = itemsOf(dice).flatMap((roll) =>
    /^[1-6]-[1-6]$/.test(roll)
      ? roll.split('-').map((face) => Number(face) - 1)
      : refuse('terminal.bad-dice', { typed: roll }),
  );
  const pockets = itemsOf(spins).map((pocket) =>
    WHEELS.american.includes(pocket) ? drawOf(pocket) : refuse('terminal.bad-spins', { typed: pocket }),
  );
  return {
    ...realRandom,
    drawsFor: (seed, message) => {
      const fair = realRandom.drawsFor(seed, message);
      return (sides) => {
        const draw = (sides === 6 ? faces : pockets).shift() ?? fair(sides);
        if (draw < sides) return draw;
        complain(phrase('terminal.no-double-zero'));
        return fair(sides);
      };
    },
  };
}

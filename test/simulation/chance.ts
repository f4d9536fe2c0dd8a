import { seeded } from '../support/seeded.ts';

/** Every choice of a run comes from here, so that its seed decides all of it. */
export function chanceFrom(seed) {
  const below = seeded(seed);
  const pick = (choices) => choices[below(choices.length)];
  return {
    below,
    pick,
    oneIn: (times) => below(times) === 0,
    /** One of the keys of `weights`, each as often as its number says. */
    weighted(weights) {
      let left = below(Object.values(weights).reduce((sum, weight) => sum + weight));
      return Object.keys(weights).find((key) => {
        left -= weights[key];
        return left < 0;
      });
    },
  };
}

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
    weighted: (weights) => pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key))),
  };
}

export const sum = <T>(items: readonly T[], of: (item: T) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

/** What a bet wins: [17, 1] is $17 for each $1 staked. */
export type Odds = readonly [win: number, to: number];
export const LOSES: Odds = [-1, 1];
export const PUSHES: Odds = [0, 1];

export const formatOdds = (odds: Odds): string => odds.join(':');

/** A fraction of a cent goes to the house. */
export const winnings = (cents: number, [win, to]: Odds): number => Math.floor((cents * win) / to);

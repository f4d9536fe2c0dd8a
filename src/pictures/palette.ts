import type { Token } from '../games/engines/token.ts';

// Flat colours, with no gradients: they stay crisp on a phone, and make small files.
export const PALETTE = {
  night: '#141a2e',
  panel: '#1f2845',
  slate: '#36436e',
  mist: '#a3b0d6',
  cream: '#fbf4e2',
  sand: '#e8dcbe',
  white: '#ffffff',
  gold: '#f7c548',
  red: '#c62b3c',
  black: '#171a24',
  mint: '#52e0a0',
  coral: '#ff8585',
  felt: '#0b5a4e',
  feltShade: '#08443b',
  feltLine: '#79b79a',
  walnut: '#5a3620',
  oak: '#a9743c',
  shadow: '#00000055',
};

/** They differ in lightness and blueness as well as hue, from each other and the felt, for colour-blind players. */
export const POCKET_COLORS = { red: '#f8452f', black: PALETTE.black, green: '#12a0a8' };

export const MAPLE = ['#e6b877', '#dfae6b', '#ebc083', '#e2b271', '#d9a662'];

export const TOKEN_COLORS: Record<Token['color'], string> = {
  red: '#ff4545',
  orange: '#ff9124',
  yellow: '#ffe234',
  green: '#54d63f',
  teal: '#19d3cb',
  blue: '#3b8bff',
  purple: '#a560ff',
  pink: '#ff7ac6',
  silver: '#9aa6bb',
  gold: '#d69a12',
};

import { z } from 'zod';

export const Wheel = z.enum(['american', 'european']);
export type Wheel = z.infer<typeof Wheel>;

/** Pockets are text, because 00 is a pocket of its own and never the number 0. */
export const WHEELS: Record<Wheel, string[]> = {
  american:
    '0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2'.split(
      ' ',
    ),
  european:
    '0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26'.split(' '),
};

const RED = new Set('1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36'.split(' '));

export function colorOf(pocket: string): 'red' | 'black' | 'green' {
  if (Number(pocket) === 0) return 'green';
  return RED.has(pocket) ? 'red' : 'black';
}

export const pocketOf = (draw: number): string => (draw === 37 ? '00' : String(draw));
export const drawOf = (pocket: string): number => (pocket === '00' ? 37 : Number(pocket));

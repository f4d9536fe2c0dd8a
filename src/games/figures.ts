// What a profile says of one game. A game works its own out in its definition, and the games for money share theirs.
import type { PlainCode } from '../common/phrase.ts';

/** One person's results of one kind: how many there are, and the sum and the highest of their scores. */
export interface Tally {
  count: number;
  total: number;
  best: number;
}

export interface Figure {
  label: PlainCode;
  /** Text is shown as it is. */
  value: number | string;
  isCents?: true;
}

/** Figures under a heading, which is the game's title unless it says otherwise. A card has room for the first two. */
export interface Section {
  title?: PlainCode;
  figures: (Figure | false | undefined)[];
}

/** `tallies` are by kind of result, and lack any kind that the person has none of. */
export type Figures = (tallies: Partial<Record<string, Tally>>, player: { rating: number; duels: number }) => Section[];

export const betFigures: Figures = ({ bet }) => [
  {
    figures: [
      bet && { label: 'profile.rounds', value: bet.count },
      bet && bet.best > 0 && { label: 'profile.biggest-win', value: bet.best, isCents: true },
    ],
  },
];

/** A person's longest streak, and their tries at the day's challenge. */
export const dayFigures = (bestStreak: number, today?: Tally): Section[] => [
  {
    figures: [
      bestStreak > 0 && { label: 'profile.best-streak', value: bestStreak },
      today && { label: 'profile.best-day', value: today.best },
      today && { label: 'profile.days', value: today.count },
    ],
  },
];

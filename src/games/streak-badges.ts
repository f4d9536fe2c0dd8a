import type { Badge, BadgeSet, Finished } from './engines/badge.ts';

/** A streak is no stored result, but badges see it as one. */
export const streakResult = (days: number): Finished => ({ kind: 'streak', score: days, details: null });

const lasting = (days: number): Pick<Badge, 'mark' | 'byResult'> => ({
  mark: String(days),
  byResult: ({ kind, score }) => kind === 'streak' && score >= days,
});

/** These belong to no game, so every edition has them. */
export const STREAKS = {
  title: 'profile.streaks',
  badges: [
    { id: 'streak-7', emoji: '🔥', unlocks: 'flame', ...lasting(7) },
    { id: 'streak-30', emoji: '📅', unlocks: 'gold', ...lasting(30) },
    { id: 'streak-100', emoji: '💯', ...lasting(100) },
  ],
} satisfies BadgeSet;

import { z } from 'zod';
import { type Badge, resultWhere } from '../engines/badge.ts';
import { framesOf } from './score.ts';
import { Marks } from './stats.ts';

/** Release 1.0 kept only the marks. */
const Bowled = Marks.extend({ balls: z.array(z.int()).optional(), splitsMade: z.array(z.string()).default([]) });
type Bowled = z.infer<typeof Bowled>;

/** Anyone can type in a 300, so only a game that was bowled here earns anything. */
const played = (test: (game: Bowled, score: number) => boolean): Badge['byResult'] =>
  resultWhere('played', Bowled, test);

const marksIn = (balls: number[]): string[] =>
  framesOf(balls.map((pins) => ({ pins }))).map(({ marks }) => marks.join(''));

/** Without its balls, a game has such a run if its other racks are too few to have broken its strikes up. */
const hasStrikesInRow = ({ balls, strikes, racks }: Bowled, count: number): boolean =>
  balls ? marksIn(balls).join('').includes('X'.repeat(count)) : strikes > (count - 1) * (racks - strikes + 1);

const isClean = ({ balls, spares, leaves }: Bowled): boolean =>
  balls ? marksIn(balls).every((frame) => /[X/]/.test(frame)) : spares === leaves;

export const BOWLING_BADGES: Badge[] = [
  { id: 'turkey', emoji: '🦃', mark: '3X', unlocks: 'pin', byResult: played((game) => hasStrikesInRow(game, 3)) },
  { id: 'six-pack', emoji: '🧨', mark: '6X', byResult: played((game) => hasStrikesInRow(game, 6)) },
  { id: 'clean-game', emoji: '🧹', mark: 'X /', byResult: played(isClean) },
  { id: 'split', emoji: '✂️', mark: '⑧', byResult: played(({ splitsMade }) => splitsMade.length > 0) },
  { id: 'seven-ten', emoji: '🥅', mark: '7-10', byResult: played(({ splitsMade }) => splitsMade.includes('7-10')) },
  { id: 'two-hundred', emoji: '🎯', mark: '200', byResult: played((_game, score) => score >= 200) },
  { id: 'perfect-game', emoji: '💎', mark: '300', byResult: played((_game, score) => score === 300) },
];

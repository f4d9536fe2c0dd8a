import { z } from 'zod';

export const MAX_TEAMS = 48;
export const MAX_BOWLERS = 600;
export const MAX_WEEKS = 60;
export const MAX_TEAM_SIZE = 8;
export const MAX_NIGHT_GAMES = 6;
export const MAX_SCORE = 300;
export const MAX_POINTS = 100;
export const MAX_LANE = 200;

export const pins = z.int().min(0).max(MAX_SCORE);
/** In halves, which binary fractions hold exactly, even when a tie halves them again. */
const points = z.number().min(0).max(MAX_POINTS).multipleOf(0.5);

/** A league's bylaws. `Rules.parse({})` gives the usual ones. */
export const Rules = z.object({
  games: z.int().min(1).max(MAX_NIGHT_GAMES).default(3),
  teamSize: z.int().min(1).max(MAX_TEAM_SIZE).default(4),
  /** A handicap is `percent` of what an average lacks of `basis`. At 0% the league is bowled scratch. */
  basis: pins.default(220),
  percent: z.int().min(0).max(100).default(90),
  gamePoints: points.default(1),
  seriesPoints: points.default(1),
  /** How many games it takes for a bowler's own average to replace the entering one. */
  establishGames: z.int().min(1).max(36).default(3),
  /** What an absent bowler's score lacks of their average. */
  absentPenalty: pins.default(10),
  vacantScore: pins.default(120),
  /** How far under its averages, for each bowler, a team may bowl and still earn a point with no opponent. */
  byeMargin: pins.default(10),
});
export type Rules = z.infer<typeof Rules>;

/** Whole numbers are multiplied first, since 0.7 × 90 is 62.99… in floating point. */
export const handicapFor = ({ basis, percent }: Rules, average: number): number =>
  Math.max(0, Math.floor((percent * (basis - average)) / 100));

/** The points at stake in one match. */
export const matchPoints = ({ games, gamePoints, seriesPoints }: Rules): number => games * gamePoints + seriesPoints;

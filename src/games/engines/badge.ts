// Something to brag about. Each game lists its own, and none depends on the size of a bet.
import type { z } from 'zod';
import type { PlainCode } from '../../common/phrase.ts';
import type { Played } from './casino.ts';
import type { EarnedStyle } from './token.ts';
import type { Result } from './wagers.ts';

type IdIn<Code> = Code extends `badge.${infer Id}.how` ? Id : never;
/** The catalogue has its name under `badge.ID`, and how to earn it under `badge.ID.how`. */
type BadgeId = IdIn<PlainCode>;

/** A result, either just made or read back. One from release 1.0 has fewer details. */
export type Finished = { kind: string; score: number; details: unknown };

export interface Badge {
  /** Stored, so it never changes. */
  id: BadgeId;
  emoji: string;
  /** What its medal says in a picture: a few figures or signs, the same in every language. */
  mark: string;
  unlocks?: EarnedStyle;
  /** It sees every game's results, so it must check the kind. */
  byResult?(result: Finished): boolean;
  /** `bets` are one person's. Every bet calls this, so it must be cheap. */
  byRound?(bets: Result[], round: Played): boolean;
}

/** A game, or anything else that has badges. */
export interface BadgeSet {
  title: PlainCode;
  badges?: Badge[];
}

export const badgesIn = (sets: BadgeSet[]): Badge[] => sets.flatMap(({ badges = [] }) => badges);

/** A test of the results of one kind that have these details. */
export const resultWhere =
  <Details>(kind: string, Details: z.ZodType<Details>, test: (details: Details, score: number) => boolean) =>
  (result: Finished): boolean => {
    const details = result.kind === kind ? Details.safeParse(result.details).data : undefined;
    return details !== undefined && test(details, result.score);
  };

export const winsOn = (bets: Result[], spots: RegExp): boolean =>
  bets.some(({ spot, netCents }) => netCents > 0 && spots.test(spot));

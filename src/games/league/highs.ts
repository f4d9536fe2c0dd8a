// The best games and series of a week or a season.

import { bowledIn, total } from './lines.ts';
import { type MatchResult, sidesOf } from './match.ts';
import { byName } from './names.ts';
import type { Rules } from './rules.ts';

export const PLACES = 3;

export interface High {
  name: string;
  pins: number;
  week: number;
}

export const HIGH_KINDS = ['scratchGame', 'scratchSeries', 'handicapGame', 'handicapSeries'] as const;
export type HighKind = (typeof HIGH_KINDS)[number];

/** A scratch league has no handicap highs, and a night of one game has no series. */
export const highKindsOf = ({ percent, games }: Rules): HighKind[] =>
  HIGH_KINDS.filter((kind) => (percent > 0 || kind.startsWith('scratch')) && (games > 1 || kind.endsWith('Game')));

/** The best three of each kind, and any who tie with the third. A name stands once in each list. */
export type Highs = Record<'teams' | 'bowlers', Record<HighKind, High[]>>;

/** Each name's best of each kind. */
export class Bests {
  readonly #best = new Map(HIGH_KINDS.map((kind) => [kind, new Map<string, High>()]));

  /** A series counts only if it is whole. Of two equal scores, the earlier stands. */
  add(name: string, week: number, scratch: number[], withHandicap: number[], isWhole: boolean): void {
    if (scratch.length === 0) return;
    const keep = (kind: HighKind, pins: number): void => {
      if (pins > (this.of(name, kind) ?? -1)) this.#best.get(kind)?.set(name, { name, pins, week });
    };
    keep('scratchGame', Math.max(...scratch));
    keep('handicapGame', Math.max(...withHandicap));
    if (!isWhole) return;
    keep('scratchSeries', total(scratch));
    keep('handicapSeries', total(withHandicap));
  }

  of(name: string, kind: HighKind): number | null {
    return this.#best.get(kind)?.get(name)?.pins ?? null;
  }

  leaders(): Record<HighKind, High[]> {
    const top = (kind: HighKind): High[] => {
      const all = [...(this.#best.get(kind)?.values() ?? [])];
      all.sort((a, b) => b.pins - a.pins || a.week - b.week || byName(a.name, b.name));
      return all.filter(({ pins }) => pins >= (all[PLACES - 1]?.pins ?? 0));
    };
    return {
      scratchGame: top('scratchGame'),
      scratchSeries: top('scratchSeries'),
      handicapGame: top('handicapGame'),
      handicapSeries: top('handicapSeries'),
    };
  }
}

/** An absent score counts towards its team's highs, and not its bowler's. `results` are in the order of their weeks. */
export function bestsIn(results: MatchResult[]): Record<keyof Highs, Bests> {
  const [teams, bowlers] = [new Bests(), new Bests()];
  for (const result of results)
    for (const { team, lines, scratch, withHandicap, forfeits } of sidesOf(result)) {
      const { week, open } = result.match;
      if (!open && !forfeits && lines.some(({ scores }) => bowledIn(scores).length > 0))
        teams.add(team, week, bowledIn(scratch), bowledIn(withHandicap), !scratch.includes(null));
      for (const { bowler, scores, bowled, handicap } of lines) {
        const raised = bowled.map((pins) => pins + handicap);
        if (bowler !== null) bowlers.add(bowler, week, bowled, raised, bowled.length === scores.length);
      }
    }
  return { teams, bowlers };
}

export const highsOf = ({ teams, bowlers }: Record<keyof Highs, Bests>): Highs => ({
  teams: teams.leaders(),
  bowlers: bowlers.leaders(),
});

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
type HighKind = (typeof HIGH_KINDS)[number];

/** A scratch league has no handicap highs, and a night of one game has no series. */
export const highKindsOf = ({ percent, games }: Rules): HighKind[] =>
  HIGH_KINDS.filter((kind) => (percent > 0 || kind.startsWith('scratch')) && (games > 1 || kind.endsWith('Game')));

/** The best three of each kind, and any who tie with the third. A name stands once in each list. */
export type Highs = Record<'teams' | 'bowlers', Record<HighKind, High[]>>;

/** Each name's best of each kind. */
export type Bests = Record<HighKind, Map<string, High>>;

const byKind = <Each>(make: (kind: HighKind) => Each): Record<HighKind, Each> =>
  Object.fromEntries(HIGH_KINDS.map((kind) => [kind, make(kind)])) as Record<HighKind, Each>;

/** A series counts only if it is whole. Of two equal scores, the earlier stands. */
function add(bests: Bests, name: string, week: number, scratch: number[], raised: number[], isWhole: boolean): void {
  if (scratch.length === 0) return;
  const keep = (kind: HighKind, pins: number): void => {
    if (pins > (bests[kind].get(name)?.pins ?? -1)) bests[kind].set(name, { name, pins, week });
  };
  keep('scratchGame', Math.max(...scratch));
  keep('handicapGame', Math.max(...raised));
  if (!isWhole) return;
  keep('scratchSeries', total(scratch));
  keep('handicapSeries', total(raised));
}

/** An absent score counts towards its team's highs, and not its bowler's. `results` are in the order of their weeks. */
export function bestsIn(results: MatchResult[]): Record<keyof Highs, Bests> {
  const [teams, bowlers]: [Bests, Bests] = [byKind(() => new Map()), byKind(() => new Map())];
  for (const result of results)
    for (const { team, lines, scratch, withHandicap, forfeits } of sidesOf(result)) {
      const { week, open } = result.match;
      if (!open && !forfeits && lines.some(({ scores }) => bowledIn(scores).length > 0))
        add(teams, team, week, bowledIn(scratch), bowledIn(withHandicap), !scratch.includes(null));
      for (const { bowler, scores, bowled, handicap } of lines) {
        const raised = bowled.map((pins) => pins + handicap);
        if (bowler !== null) add(bowlers, bowler, week, bowled, raised, bowled.length === scores.length);
      }
    }
  return { teams, bowlers };
}

function leaders(bests: Map<string, High>): High[] {
  const all = [...bests.values()].sort((a, b) => b.pins - a.pins || a.week - b.week || byName(a.name, b.name));
  return all.filter(({ pins }) => pins >= (all[PLACES - 1]?.pins ?? 0));
}

export const highsOf = ({ teams, bowlers }: Record<keyof Highs, Bests>): Highs => ({
  teams: byKind((kind) => leaders(teams[kind])),
  bowlers: byKind((kind) => leaders(bowlers[kind])),
});

// One match's totals and points.

import { sum } from '../../common/money.ts';
import { type Line, total } from './lines.ts';
import { matchPoints, type Rules } from './rules.ts';
import type { Match } from './season.ts';
import { endOf, forfeits } from './week.ts';

/** A figure for each game, or null where nothing is entered. */
type Figures = (number | null)[];

/** One team's part in a match. */
export interface Side {
  team: string;
  lines: Line[];
  scratch: Figures;
  withHandicap: Figures;
  /** Against a bye or a forfeit: the pins without handicap that earn each game's point. */
  targets?: Figures;
  /** The share of each game, and last of the series, that the scores give it: 1, ½ or 0, or null while undecided. */
  shares: Figures;
  forfeits: boolean;
  won: number;
  lost: number;
  /** The points that it fell short of against a bye or a forfeit. They go to nobody. */
  unearned: number;
}

export interface MatchResult {
  match: Match;
  home: Side;
  /** Null is a bye. */
  away: Side | null;
  /** Whether all its points are settled. */
  isComplete: boolean;
}

type Totals = Pick<Side, 'team' | 'lines' | 'scratch' | 'withHandicap' | 'forfeits'>;

/** For each game, the sum of `figure` over those who have a score in it. */
function byGame({ games }: Rules, lines: Line[], figure: (line: Line, pins: number) => number): Figures {
  return Array.from({ length: games }, (_, game) => {
    const present = lines.filter(({ pins }) => pins[game] !== null);
    return present.length > 0 ? sum(present, (line) => figure(line, line.pins[game] ?? 0)) : null;
  });
}

/** The series is decided only once every game is in. */
const withSeries = (games: Figures): Figures => [...games, games.includes(null) ? null : total(games)];

function compared(ours: Figures, theirs: Figures, share: (lead: number, at: number) => number): Figures {
  const others = withSeries(theirs);
  return withSeries(ours).map((pins, at) => {
    const other = others[at] ?? null;
    return pins === null || other === null ? null : share(pins - other, at);
  });
}

function sharesOf(rules: Rules, us: Totals, them: Totals | null): Pick<Side, 'shares' | 'targets'> {
  if (us.forfeits) return { shares: Array<number>(rules.games + 1).fill(0) };
  if (them && !them.forfeits)
    return { shares: compared(us.withHandicap, them.withHandicap, (lead) => (Math.sign(lead) + 1) / 2) };
  const targets = byGame(rules, us.lines, ({ average }) => average - rules.byeMargin);
  // Absent scores reach the target by themselves, so someone has to have bowled.
  const bowled = targets.map((_, game) => us.lines.some(({ scores }) => typeof scores[game] === 'number'));
  const cameFor = [...bowled, bowled.includes(true)];
  return { targets, shares: compared(us.scratch, targets, (lead, at) => (lead >= 0 && cameFor[at] ? 1 : 0)) };
}

function sideOf(rules: Rules, match: Match, us: Totals, them: Totals | null): Side {
  const { shares, targets } = sharesOf(rules, us, them);
  const ruled = match.override?.[endOf(match, us.team)];
  const pointsBy = (part: (share: number) => number): number =>
    total(shares.map((share, at) => (share === null || match.open ? 0 : part(share) * worth(rules, at))));
  const won = ruled ?? pointsBy((share) => share);
  const missed = ruled === undefined ? pointsBy((share) => 1 - share) : Math.max(0, matchPoints(rules) - ruled);
  return { ...us, shares, targets, won, lost: targets ? 0 : missed, unearned: targets ? missed : 0 };
}

const worth = (rules: Rules, at: number): number => (at < rules.games ? rules.gamePoints : rules.seriesPoints);

/** A game is decided once both sides have a score in it. A side that is short of bowlers counts as it was entered. */
export function resultOf(rules: Rules, match: Match, weeksLines: Line[]): MatchResult {
  const totalsOf = (team: string): Totals => {
    const lines = weeksLines.filter((line) => line.team === team);
    const scratch = byGame(rules, lines, (_, pins) => pins);
    const withHandicap = byGame(rules, lines, ({ handicap }, pins) => pins + handicap);
    return { team, lines, scratch, withHandicap, forfeits: forfeits(match, team) };
  };
  const [ours, theirs] = [totalsOf(match.home), match.away === null ? null : totalsOf(match.away)];
  const [home, away] = [sideOf(rules, match, ours, theirs), theirs && sideOf(rules, match, theirs, ours)];
  const isDecided = !match.open && !home.shares.includes(null) && !away?.shares.includes(null);
  return { match, home, away, isComplete: isDecided || match.override !== undefined };
}

export const sidesOf = ({ home, away }: MatchResult): Side[] => (away ? [home, away] : [home]);

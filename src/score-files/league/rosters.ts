// Each bowler's team and entering average, from all of their rows.

import { grouped, mostCommon } from '../../common/groups.ts';
import { phrase } from '../../common/phrase.ts';
import { averageIn, bowledIn } from '../../games/league/lines.ts';
import { MAX_SCORE } from '../../games/league/rules.ts';
import type { Bowler, Season } from '../../games/league/season.ts';
import type { Remarks, Row } from './rows.ts';

/** If this share of the averages match the scores beside them, the whole column was figured from those. */
const MOSTLY = 0.75;

export function byBowler(rows: Row[]): [name: string, rows: Row[]][] {
  return [...grouped(rows, ({ bowler }) => bowler ?? '')].filter(([name]) => name !== '');
}

const earliest = (rows: Row[], field: 'entering' | 'average'): Row | undefined =>
  rows.filter((row) => (row[field] ?? Number.POSITIVE_INFINITY) <= MAX_SCORE).sort((a, b) => a.week - b.week)[0];

/** Whether a bowler's first average is that of their season, of that week or of that row. */
function isFigured(rows: Row[]): boolean | undefined {
  const first = earliest(rows, 'average');
  if (!first?.average) return undefined;
  const { average, week } = first;
  const spans = [rows, rows.filter((row) => row.week === week), [first]];
  const figured = spans.map((span) => averageIn(span.flatMap(({ scores }) => bowledIn(scores))));
  // A spreadsheet may have rounded it up.
  return figured.includes(average) || figured.includes(average - 1);
}

/** A column headed only "Average" holds entering averages, unless it was figured from the scores beside it. */
export function hasEnteringAverages(rows: Row[]): boolean {
  const verdicts = byBowler(rows).flatMap(([, own]) => isFigured(own) ?? []);
  return verdicts.filter(Boolean).length < MOSTLY * verdicts.length;
}

function enteringOf(rows: Row[], { warnings }: Remarks): number | undefined {
  const entering = earliest(rows, 'entering')?.entering;
  const other = rows.find((row) => row.entering !== undefined && row.entering !== entering);
  if (other && entering)
    warnings.push(phrase('league-file.two-averages', { where: other.where, nameTyped: other.bowler ?? '', entering }));
  return entering;
}

/** A later week's average is no entering one. */
function firstWeeksAverage(rows: Row[]): number | undefined {
  const first = earliest(rows, 'average');
  return first && rows.every(({ week }) => week >= first.week) ? first.average : undefined;
}

/** Someone who is not marked as a substitute is taken for one if a full team has bowled twice as often. */
export function bowlersOf(
  rows: Row[],
  teamSize: number,
  useAverages: boolean,
  season: Season | undefined,
  remarks: Remarks,
): Bowler[] {
  const known = new Map(season?.bowlers.map((bowler) => [bowler.name, bowler]));
  const hasBowled = new Set(season?.nights.map(({ bowler }) => bowler));
  const bowlers = byBowler(rows).map(([name, own]) => {
    const regular = own.filter(({ isSubstitute }) => !isSubstitute).sort((a, b) => b.week - a.week);
    const team = mostCommon(regular.map((row) => row.team)) ?? null;
    const weeks = new Set(regular.filter((row) => row.team === team).map(({ week }) => week)).size;
    const needsAverage = useAverages && !hasBowled.has(name) && known.get(name)?.entering === undefined;
    const entering = enteringOf(own, remarks) ?? (needsAverage ? firstWeeksAverage(own) : undefined);
    return { name, team, weeks, entering };
  });
  const rosters = grouped(bowlers, ({ team }) => team);
  const areMarked = rows.some(({ isSubstitute }) => isSubstitute);
  return bowlers.map(({ name, team, weeks, entering }) => {
    const ahead = rosters.get(team)?.filter((other) => other.weeks >= 2 * weeks).length ?? 0;
    const guessed = !areMarked && ahead >= teamSize ? null : team;
    return { name, team: known.has(name) ? (known.get(name)?.team ?? null) : guessed, entering };
  });
}

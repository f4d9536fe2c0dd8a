// How a season ends, and how the next begins.

import { z } from 'zod';
import { HIGH_KINDS, type High, highKindsOf } from './highs.ts';
import { averageIn } from './lines.ts';
import { sidesOf } from './match.ts';
import type { BowlerRecord, Sheet } from './sheet.ts';

export const Award = z.object({
  kind: z.literal(['champions', 'average', 'improved', ...HIGH_KINDS]),
  of: z.literal(['teams', 'bowlers']),
  /** More than one if they tie. */
  names: z.array(z.string()),
  /** Points for the champions, pins of average gained for the most improved, and otherwise pins. */
  figure: z.number(),
});
export type Award = z.infer<typeof Award>;

/** With no entering average, improvement is measured from this many first games. */
const FIRST_GAMES = 9;

function best(kind: Award['kind'], of: Award['of'], all: Pick<High, 'name' | 'pins'>[]): Award[] {
  const figure = Math.max(...all.map(({ pins }) => pins));
  const names = all.filter(({ pins }) => pins === figure).map(({ name }) => name);
  return figure > 0 ? [{ kind, of, names, figure }] : [];
}

/** The champions first. An award for an average takes two thirds of the games of whoever bowled most. */
export function awardsOf({ standings, seasonHighs, bowlers, results, rules }: Sheet): Award[] {
  const most = Math.max(...bowlers.map(({ games }) => games));
  const regulars = bowlers.filter(({ games }) => games > 0 && 3 * games >= 2 * most);
  const lines = results.flatMap(sidesOf).flatMap((side) => side.lines);
  function gainOf({ name, average, entering }: BowlerRecord): number {
    if (entering !== null) return (average ?? 0) - entering;
    const games = lines.filter(({ bowler }) => bowler === name).flatMap(({ bowled }) => bowled);
    return games.length > FIRST_GAMES ? (average ?? 0) - averageIn(games.slice(0, FIRST_GAMES)) : 0;
  }
  const champions = standings.filter(({ place }) => place === 1).map(({ name, won }) => ({ name, pins: won }));
  const averages = regulars.map(({ name, average }) => ({ name, pins: average ?? 0 }));
  const gains = regulars.map((bowler) => ({ name: bowler.name, pins: gainOf(bowler) }));
  const kinds = highKindsOf(rules);
  return [
    ...best('champions', 'teams', champions),
    ...best('average', 'bowlers', averages),
    ...best('improved', 'bowlers', gains),
    ...kinds.flatMap((kind) => best(kind, 'bowlers', seasonHighs.bowlers[kind])),
    ...(rules.teamSize > 1 ? kinds.flatMap((kind) => best(kind, 'teams', seasonHighs.teams[kind])) : []),
  ];
}

/** Each bowler's entering average for the next season. */
export function carriedOver({ bowlers, rules }: Sheet): Map<string, number | undefined> {
  const enteringOf = ({ games, average, entering }: BowlerRecord): number | null =>
    games >= rules.establishGames ? average : (entering ?? average);
  return new Map(bowlers.map((bowler) => [bowler.name, enteringOf(bowler) ?? undefined]));
}

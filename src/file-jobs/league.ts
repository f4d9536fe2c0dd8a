// A league's heavy work: figuring a season, reading a file, and laying one over the other.

import type { Phrase } from '../common/phrase.ts';
import { Refusal, refuse } from '../common/refusal.ts';
import { type Award, awardsOf } from '../games/league/awards.ts';
import { type League, seasonOf } from '../games/league/league.ts';
import type { MatchResult } from '../games/league/match.ts';
import { mergedWeek, withNewcomers } from '../games/league/merge.ts';
import { namesOf } from '../games/league/names.ts';
import { MAX_NIGHT_GAMES, Rules } from '../games/league/rules.ts';
import { latestWeek, type Season } from '../games/league/season.ts';
import { type Sheet, sheetOf } from '../games/league/sheet.ts';
import { emptyWeek, scoreChanges, type Week } from '../games/league/week.ts';
import { languageOf } from '../locales/language.ts';
import { leagueWords } from '../locales/league-words.ts';
import { type LeagueReading, withSlipFixed } from '../score-files/league/reading.ts';
import type { Db } from '../store/db.ts';
import { findLeague } from '../store/leagues/leagues.ts';
import { type PackedWeek, packWeek, readWeeks } from '../store/leagues/weeks.ts';
import { sheetCsv } from '../views/league/csv.ts';
import type { Preview } from '../views/league/import.ts';

/** Reads from one moment of the database. */
export type Snapshot = <T>(read: (db: Db) => Promise<T>) => Promise<T>;
/** Which league, and what else a job needs. */
type For<More = unknown> = Pick<League, 'serverId' | 'id'> & More;

/** An import records this many changed scores one by one, and only counts the rest. */
const MAX_RECORDED = 200;

export interface Figures {
  /** Without its `results`, which would take long to hand over. */
  sheet: Sheet;
  awards: Award[];
  /** The matches that are being bowled here now. */
  open: MatchResult[];
  /** Only for a job that is given a `locale`. */
  csv?: Uint8Array;
}

/** What Confirm would store. It holds only while the league is at the same version. */
export interface Imported {
  league: League;
  weeks: PackedWeek[];
  changes: Phrase[];
  preview: Preview;
  figures: Figures;
}

const load = (snapshot: Snapshot, { serverId, id }: For): Promise<[League, Week[]]> =>
  snapshot(async (db) => [(await findLeague(db, serverId, id)) ?? refuse('league.gone'), await readWeeks(db, id)]);

function figuresOf({ name, here }: League, season: Season, week?: number, locale?: string): Figures {
  const sheet = sheetOf(season, week ?? (here?.turnsMs ? here.week - 1 : undefined));
  return {
    sheet: { ...sheet, results: [] },
    awards: awardsOf(sheet),
    open: here?.turnsMs ? sheetOf(season, here.week).matches : [],
    csv: locale ? Buffer.from(sheetCsv(languageOf(locale), name, season, sheet)) : undefined,
  };
}

export async function leagueFigures(
  given: For<{ week?: number; locale?: string }>,
  snapshot: Snapshot,
): Promise<Figures> {
  const [league, weeks] = await load(snapshot, given);
  return figuresOf(league, seasonOf(league, weeks), given.week, given.locale);
}

/** A position week's matches are stored only with its first scores, and a file may count on them. */
function paired([league, weeks]: [League, Week[]]): [League, Week[]] {
  const season = seasonOf(league, weeks);
  const number = latestWeek(season) + 1;
  if (!league.plan?.positionWeeks.includes(number) || weeks.some((week) => week.number === number))
    return [league, weeks];
  return [league, [...weeks, { number, matches: sheetOf(season).next, nights: [] }]];
}

/** A league's first scores say how long its nights are and how large its teams, unless its secretary has. */
const isOpenTo = (rule: 'games' | 'teamSize', { rules, nights }: Season): boolean =>
  nights.length === 0 && rules[rule] === Rules.parse({})[rule];

/** Makes the reading as JSON, to be kept until Confirm. */
export async function leagueRead(
  given: For<{ bytes: Uint8Array; week?: number }>,
  snapshot: Snapshot,
): Promise<string> {
  const { bytes, week } = given;
  const season = seasonOf(...paired(await load(snapshot, given)));
  const { readLeagueFile } = await import('../score-files/league/read.ts');
  const read = (games: number): Promise<LeagueReading> =>
    readLeagueFile(leagueWords, bytes, { season: { ...season, rules: { ...season.rules, games } }, week });
  if (!isOpenTo('games', season)) return JSON.stringify(await read(season.rules.games));
  const reading = await read(season.rules.games).catch((error) => {
    if (error instanceof Refusal && error.code === 'league-file.more-games') return read(MAX_NIGHT_GAMES);
    throw error;
  });
  // What looks wrong depends on the length of a night.
  const isAsRuled = reading.games === season.rules.games || reading.nights.length === 0;
  return JSON.stringify(isAsRuled ? reading : await read(reading.games));
}

function answered(reading: LeagueReading, answer: string): LeagueReading {
  const [asked, ...rest] = reading.lookalikes;
  return asked && answer === 's'
    ? withSlipFixed(reading, asked)
    : { ...reading, lookalikes: answer === 'a' ? [] : rest };
}

/** `answers` has a letter for each doubtful name so far: `s` for the same, `n` for a new one, `a` for all new. */
type Draft = { reading: string; answers: string; locale?: string };

export async function leagueImport(given: For<Draft>, snapshot: Snapshot): Promise<Imported> {
  const [old, stored] = paired(await load(snapshot, given));
  const file = [...given.answers].reduce(answered, JSON.parse(given.reading) as LeagueReading);
  const [games = 0, teamSize = 0] = (['games', 'teamSize'] as const).map((rule) =>
    file.nights.length > 0 && isOpenTo(rule, seasonOf(old, stored)) ? file[rule] : old.rules[rule],
  );
  const league = withNewcomers({ ...old, rules: { ...old.rules, games, teamSize } }, file);

  const numbers = [...new Set([...file.matches, ...file.nights].map(({ week }) => week))].sort((a, b) => a - b);
  const pairs = numbers.map((number): [Week, Week] => {
    const before = stored.find((week) => week.number === number) ?? emptyWeek(number);
    const inWeek = ({ week }: { week: number }): boolean => week === number;
    const read = { number, matches: file.matches.filter(inWeek), nights: file.nights.filter(inWeek) };
    return [before, mergedWeek(league.rules, before, read)];
  });
  const weeks = pairs.map(([, after]) => after);
  const changes = pairs.flatMap(([before, after]) => scoreChanges(before, after));
  const replaced = changes.filter(({ code }) => code !== 'stored.league.entered');
  const season = seasonOf(league, [...stored.filter(({ number }) => !numbers.includes(number)), ...weeks]);
  return {
    league,
    weeks: weeks.map(packWeek),
    changes: replaced.slice(0, MAX_RECORDED),
    figures: figuresOf(league, season, undefined, given.locale),
    preview: {
      weeks: numbers,
      matches: file.matches.length,
      added: changes.length - replaced.length,
      replaced: replaced.length,
      newTeams: namesOf(league.teams.slice(old.teams.length)),
      newBowlers: namesOf(league.bowlers.slice(old.bowlers.length)),
      shape: games === old.rules.games && teamSize === old.rules.teamSize ? undefined : { games, teamSize },
      notes: file.notes,
      warnings: file.warnings,
      lookalikes: file.lookalikes,
    },
  };
}

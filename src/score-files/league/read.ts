import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { openFile } from '../open/file.ts';
import { linesOf } from '../open/text.ts';
import { usedBy } from './columns.ts';
import { missingWeeks, oddLineups, oddScores } from './doubts.ts';
import { matchesOf } from './matches.ts';
import { lookalikesOf, withNamesSettled } from './names.ts';
import { gamesIn, outingsOf, teamSizeOf } from './nights.ts';
import type { LeagueContext, LeagueReading } from './reading.ts';
import { bowlersOf, hasEnteringAverages } from './rosters.ts';
import { quoted, type Remarks, rowsOf } from './rows.ts';
import { type Table, tablesOf } from './tables.ts';
import { placeInWeeks } from './weeks.ts';
import type { Words } from './words.ts';

/** A score, or two cells with no space before them, which a sentence doesn't have. */
const CELLS = String.raw`.*[,;\t|] *\d{1,3} *(?:[,;\t|]|$)|(?:.*[,;\t|][^\s,;|]){2}`;
/** A row may well start with "#1 Fans" or "# One Fans", or with a spreadsheet's "#REF!". */
const COMMENT = new RegExp(String.raw`^\s*(?:# +\p{L}(?!${CELLS})|//)`, 'u');
const MAX_WARNINGS = 10;

function notesOn(tables: Table[], skipped: string[], useAverages: boolean): Phrase[] {
  const unused = tables.flatMap(({ header, columns }) => {
    const passed = [columns.at.points, useAverages ? undefined : columns.at.average];
    const used = usedBy(columns).filter((column) => column === columns.at.score || !passed.includes(column));
    return header.cells.filter((heading, column) => heading && !used.includes(column));
  });
  return [
    phrase(tables[0]?.columns.isByGame ? 'league-file.by-game' : 'league-file.by-night'),
    ...(useAverages ? [phrase('league-file.averages-entering')] : []),
    ...(unused.length > 0 ? [phrase('league-file.unused-columns', { headingList: quoted(unused) })] : []),
    ...(skipped.length > 0 ? [phrase('league-file.unused-sheets', { sheetList: quoted(skipped) })] : []),
  ];
}

/** The entries in a secretary's spreadsheet. Its libraries are large, so the bot calls this only in its file worker. */
export async function readLeagueFile(
  words: Words,
  file: Uint8Array,
  context: LeagueContext = {},
): Promise<LeagueReading> {
  const content = await openFile(file, COMMENT);
  const sheets = typeof content === 'string' ? [{ name: '', lines: linesOf(content, COMMENT) }] : content;
  const { season } = context;
  const remarks: Remarks = { notes: [], warnings: [] };
  const { tables, skipped } = tablesOf(words, sheets);
  const written = rowsOf(words, tables, season, remarks);
  placeInWeeks(written, context, remarks);
  const rows = withNamesSettled(words, written, season);
  const outings = outingsOf(rows, season, remarks);
  const nights = outings.flatMap((outing) => outing.nights);
  const matches = matchesOf(words, outings, season, remarks);
  if (!rows.some(({ bowler }) => bowler) && matches.length === 0) refuse('league-file.no-scores');

  const games = gamesIn(nights) || (season?.rules.games ?? 1);
  const most = season?.rules.games ?? games;
  const longest = outings.find((outing) => gamesIn(outing.nights) > most);
  if (longest) {
    const { where } = longest.rows.find(({ scores }) => scores.length > most) ?? longest;
    refuse('league-file.more-games', { where, games, most });
  }
  const teamSize = teamSizeOf(outings);
  const useAverages = !rows.some(({ entering }) => entering) && hasEnteringAverages(rows);
  const bowlers = bowlersOf(rows, teamSize, useAverages, season, remarks);
  const warnings = [
    ...missingWeeks(outings, season),
    ...remarks.warnings,
    ...oddLineups(outings, most, season?.nights[0] ? season.rules.teamSize : teamSize),
    ...oddScores(rows, season),
  ];
  const more = warnings.splice(MAX_WARNINGS).length;
  return {
    teams: [...new Set([...outings.map(({ team }) => team), ...matches.flatMap(({ away }) => away ?? [])])],
    bowlers,
    matches,
    nights,
    games,
    teamSize,
    notes: [...notesOn(tables, skipped, useAverages), ...remarks.notes],
    warnings: more > 0 ? [...warnings, phrase('league-file.more-warnings', { count: more })] : warnings,
    lookalikes: lookalikesOf(rows, season),
  };
}

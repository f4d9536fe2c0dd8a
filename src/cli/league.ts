import { phrase } from '../common/phrase.ts';
import { Rules } from '../games/league/rules.ts';
import { type Sheet, sheetOf } from '../games/league/sheet.ts';
import { hostLanguage } from '../locales/host.ts';
import { leagueWords } from '../locales/league-words.ts';
import { readLeagueFile } from '../score-files/league/read.ts';
import { MAX_FILE_BYTES } from '../score-files/limits.ts';
import { printedSheet } from '../views/league/print.ts';
import { readFile } from './file.ts';

type Options = Partial<Pick<Rules, 'basis' | 'percent' | 'gamePoints' | 'seriesPoints'>> & { json?: boolean };

const jsonOf = ({ standings, bowlers }: Sheet): object => ({
  teams: standings.map(({ name, won, lost, scratchPins, handicapPins }) => ({
    name,
    won,
    lost,
    scratchPins,
    handicapPins,
  })),
  bowlers: bowlers.map(({ name, games, pins, average, handicap }) => ({ name, games, pins, average, handicap })),
});

export async function league(file: string, { json, ...settings }: Options): Promise<void> {
  const t = hostLanguage();
  const reading = await readFile(file, MAX_FILE_BYTES, (bytes) => readLeagueFile(leagueWords, bytes));
  const { games, teamSize, notes, warnings, lookalikes } = reading;
  const slips = lookalikes.map(({ where, name, like }) =>
    phrase('league-file.lookalike', { where, nameTyped: name, likeTyped: like }),
  );
  console.error([...notes, ...slips, ...warnings].map((note) => t(note)).join('\n'));
  const sheet = sheetOf({ ...reading, rules: Rules.parse({ ...settings, games, teamSize }) });
  console.log(json ? JSON.stringify(jsonOf(sheet)) : printedSheet(t, sheet));
}

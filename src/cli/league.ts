import { fail } from '../common/failure.ts';
import { phrase } from '../common/phrase.ts';
import { MAX_SCORE, Rules } from '../games/league/rules.ts';
import { type Sheet, sheetOf } from '../games/league/sheet.ts';
import { hostLanguage } from '../locales/host.ts';
import { leagueWords } from '../locales/league-words.ts';
import { readLeagueFile } from '../score-files/league/read.ts';
import { numberIn } from '../score-files/league/words.ts';
import { MAX_FILE_BYTES } from '../score-files/limits.ts';
import { printedSheet } from '../views/league/print.ts';
import { readFile } from './file.ts';

const POINTS = 'from 0 to 100, in halves';
const FLAGS = {
  basis: `--basis takes a whole number from 0 to ${MAX_SCORE}.`,
  percent: '--percent takes a whole number from 0 to 100.',
  gamePoints: `--game-points takes a number ${POINTS}.`,
  seriesPoints: `--series-points takes a number ${POINTS}.`,
};
type Flag = keyof typeof FLAGS;
type Options = Partial<Record<Flag, string>> & { json?: boolean };

function rulesOf(options: Options): Rules {
  const setting = (flag: Flag): [Flag, number] => {
    const typed = options[flag]?.replace(/%$/, '');
    const number = typed === undefined ? undefined : (numberIn(typed) ?? Number.NaN);
    return [flag, Rules.shape[flag].safeParse(number).data ?? fail('bad-option', FLAGS[flag])];
  };
  return Rules.parse(Object.fromEntries((Object.keys(FLAGS) as Flag[]).map(setting)));
}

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

export async function league(file: string, options: Options): Promise<void> {
  const [t, rules] = [hostLanguage(), rulesOf(options)];
  const reading = await readFile(file, MAX_FILE_BYTES, (bytes) => readLeagueFile(leagueWords, bytes));
  const { games, teamSize, notes, warnings, lookalikes } = reading;
  const slips = lookalikes.map(({ where, name, like }) =>
    phrase('league-file.lookalike', { where, nameTyped: name, likeTyped: like }),
  );
  console.error([...notes, ...slips, ...warnings].map((note) => t(note)).join('\n'));
  const sheet = sheetOf({ ...reading, rules: { ...rules, games, teamSize } });
  console.log(options.json ? JSON.stringify(jsonOf(sheet)) : printedSheet(t, sheet));
}

// A league as its people run it, through the bot.
import { readFileSync } from 'node:fs';
import { leagueFigures } from '../../src/file-jobs/league.ts';

export const SEASON = readFileSync('test/fixtures/league/season.csv', 'utf8');

export const upload = (text) => ({ file: { name: 'week.csv', size: text.length, bytes: Buffer.from(text) } });

/** The season's heading, and its rows for some weeks. */
export const weeksOf = (...weeks) =>
  SEASON.split('\n')
    .filter((line, at) => at === 0 || weeks.includes(Number.parseInt(line, 10)))
    .join('\n');

export async function imported(secretary, text) {
  await secretary.slash('league import', upload(text));
  return secretary.press('Confirm');
}

/** The newest league's sheet, from what is stored. */
export async function sheetIn(bot, week) {
  const newest = (await bot.rows('leagues')).toSorted((a, b) => a.id.localeCompare(b.id)).at(-1);
  const figures = await leagueFigures({ ...newest, week }, (read) => bot.app.store.snapshot(read));
  return figures.sheet;
}

export const pointsIn = async (bot) =>
  Object.fromEntries((await sheetIn(bot)).standings.map(({ name, won }) => [name, won]));

export const recordIn = async (bot, name) => (await sheetIn(bot)).bowlers.find((bowler) => bowler.name === name);

/** All that leagues have stored, to see that a refusal left it alone. */
export const stored = async (bot) =>
  JSON.stringify(await Promise.all(['leagues', 'leagueWeeks', 'leagueChanges'].map(bot.rows)));

/** Sends a form with its fields typed in order. The rest keep what they were opened with. */
export function fill(person, form, ...typed) {
  const fields = form.modal.components.map(({ component }, at) => [
    component.custom_id,
    typed[at] ?? component.value ?? '',
  ]);
  return person.submit(form, Object.fromEntries(fields));
}

export const enter = async (person, options, ...typed) =>
  fill(person, await person.slash('league score', options), ...typed);

/** Bowls the game that is on the person's board to its end, and gives its score. */
export async function finish(person) {
  let board = await person.press('Bowl');
  while (board.labels.includes('Bowl')) board = await person.press('Bowl');
  return board.said.find(({ code }) => code === 'league.lane.counted')?.values.score;
}

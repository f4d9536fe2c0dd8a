import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_BOWLERS, MAX_TEAMS, Rules } from '../../../src/games/league/rules.ts';
import { sheetOf } from '../../../src/games/league/sheet.ts';
import { leagueWords } from '../../../src/locales/league-words.ts';
import { readLeagueFile } from '../../../src/score-files/league/read.ts';
import { withSlipFixed } from '../../../src/score-files/league/reading.ts';
import { flat, workbook } from '../support.ts';

const SEASON = readFileSync('test/fixtures/league/season.csv', 'utf8').trim();
const [HEADER, ...LINES] = SEASON.split(/\r?\n/);
const ROWS = LINES.map((line) => line.split(','));
const SHORT = 'Week,Team,Opponent,Bowler,Game 1,Game 2';
const MATCH = `${SHORT}\n1,Otters,Terns,Ann Lee,150,160\n1,Terns,Otters,Bo Diaz,140,130`;

const read = (content, context) => readLeagueFile(leagueWords, Buffer.from(content), context);
const seasonOf = (reading) => ({ ...reading, rules: Rules.parse(reading) });
const figuresOf = (reading) => {
  const { standings, bowlers } = sheetOf(seasonOf(reading));
  return { standings, bowlers };
};
const refusalOf = (content, context) => read(content, context).then(() => 'read', flat);
const csv = (header, rows) => [header, ...rows].join('\n');
const withWeeks = (label, heading = 'Date') =>
  csv(
    HEADER.replace('Week', heading),
    ROWS.map(([week, ...rest]) => [label(+week), ...rest]),
  );
const thursday = (week) => new Date(Date.UTC(2026, 0, 1 + 7 * week)).toISOString().slice(0, 10);
const ofWeek = (week) => ROWS.filter((row) => +row[0] === week).map((row) => row.slice(1));
const WEEKS = [1, 2, 3, 4, 5];
const NO_WEEK = HEADER.slice('Week,'.length);
const byGame = ROWS.flatMap((row) => [1, 2, 3].map((game) => [...row.slice(0, 5), game, row[4 + game]]));
const clean = await read(SEASON);

test('an absence that is written once lasts until a substitute comes', async () => {
  const { nights } = await read(`${SHORT},Game 3\n1,Otters,Bye,Ann,b,,\n1,Otters,Bye,Bo,,,150\n1,Otters,Bye,Cy,1,2,3`);
  expect(nights[0].scores).toEqual(['absent', 'absent']);
});

test('a season is read whole, with nothing to doubt', () => {
  expect(clean).toMatchObject({ games: 3, teamSize: 4, warnings: [], lookalikes: [] });
  const { standings, bowlers } = figuresOf(clean);
  expect(standings.map(({ name, won, scratchPins, handicapPins }) => [name, won, scratchPins, handicapPins])).toEqual([
    ['Herons', 14, 10900, 12898],
    ['Foxes', 13, 11811, 13098],
    ['Otters', 11, 11169, 13098],
    ['Badgers', 10, 8884, 12760],
    ['Gulls', 6, 9121, 12886],
    ['Terns', 6, 9897, 12489],
  ]);
  expect(bowlers.at(-1)).toMatchObject({ name: 'Ines Vance', team: null, games: 3, average: 184, handicap: 32 });
});

test.each(
  Object.entries({
    'a title, semicolons and Windows line ends': `Name;Thursday Mixed;Weeks;5\r\n\r\n${SEASON.replaceAll(',', ';').replace(/\r?\n/g, '\r\n')}`,
    'UTF-16 with tabs': Buffer.from(`\ufeff${SEASON.replaceAll(',', '\t')}`, 'utf16le'),
    'a workbook with other sheets': workbook({
      Dues: 'Name,Paid\nAnn,12',
      Scores: `Thursday Mixed\n\n${csv(HEADER, ROWS)}`,
    }),
    'a sheet for each week': workbook(
      Object.fromEntries(WEEKS.map((week) => [`Week ${week}`, csv(NO_WEEK, ofWeek(week))])),
    ),
    'a table for each week': WEEKS.map((week) => `Week ${week}\n${csv(NO_WEEK, ofWeek(week))}`).join('\n\n'),
    'columns backwards, among others': [HEADER.split(','), ...ROWS]
      .map((row, at) => [at ? 'x' : 'Paid', ...row.toReversed()])
      .join('\n'),
    'rows backwards': csv(HEADER, ROWS.toReversed()),
    'short headings': csv('Wk #,Team Name,Vs.,Player,Book Avg,G1,Gm 2,3rd game', ROWS),
    'games in words': csv('Week,Team,Playing,Bowler,Entering,Game One,Game Two,Game Three', ROWS),
    'absent written once': SEASON.replaceAll('absent,absent,absent', 'absent,,'),
    'a wrapped heading': csv('Week,Team,Opp,Name,"Starting\nAverage",1,2,3', ROWS),
    'a plain average': csv(HEADER.replace('Entering average', 'Avg'), ROWS),
    'names in two columns': csv(
      HEADER.replace('Bowler', 'First name,Last name'),
      ROWS.map((row) => row.with(3, `${row[3]} `.split(' ').slice(0, 2))),
    ),
    Spanish: csv('Jornada,Equipo,Equipo rival,Nombre del jugador,Promedio inicial,Línea 1,Juego 2,J3', ROWS)
      .replaceAll('absent', 'ausente')
      .replaceAll('Vacant', 'Vacante'),
    Portuguese: csv('Rodada,Equipe,Adversário,Atleta,Média inicial,1º jogo,Jogo 2,Partida 3', ROWS)
      .replaceAll('absent', 'faltou')
      .replaceAll('Vacant', 'Vago'),
    German: csv('Spieltag,Mannschaft,Gegner,Spieler,Startschnitt,1. Spiel,Spiel 2,Sp. 3', ROWS)
      .replaceAll('absent', 'abwesend')
      .replaceAll('Vacant', 'unbesetzt'),
    French: csv("Journée,Nom de l'équipe,Adversaire,Nom,Moyenne de départ,1re partie,Partie 2,Ligne 3", ROWS),
    'other words for absent and vacant': SEASON.replaceAll('absent,absent,absent', 'Blind,b,ABS').replaceAll(
      'Vacant',
      'VACANT 1',
    ),
    'a row for each game': csv('Week,Team,Opponent,Bowler,Entering average,Game,Score', byGame),
    'games with no numbers': csv(
      'Week,Team,Opponent,Bowler,Entering average,Score',
      byGame.map((row) => row.toSpliced(5, 1)),
    ),
    'merged cells': csv(
      HEADER,
      ROWS.map((row, at) => (at % 4 ? ['', '', '', ...row.slice(3)] : row)),
    ),
    'rows of totals': `${csv(
      HEADER,
      ROWS.flatMap((row, at) => (at % 4 === 3 ? [row, ',,,Team total,,700,700,700'] : [row])),
    )}\nPrinted by,Ann`,
    'lanes for opponents': csv(
      HEADER.replace('Opponent', 'Lane'),
      ROWS.map((row, at) => row.with(2, (Math.floor(at / 4) % 6) + 1)),
    ),
    'weeks in words': withWeeks((week) => `Week ${week}`, 'Week'),
    dates: withWeeks(thursday),
    'dates with the day first': withWeeks((week) => thursday(week).split('-').reverse().join('/'), 'Week'),
    'dates with the month first': withWeeks((week) => thursday(week).replace(/20(..)-0(.)-(..)/, '$2/$3/$1')),
    'dates in words': withWeeks((week) => new Date(thursday(week)).toUTCString().slice(5, 16)),
    "a spreadsheet's day numbers": withWeeks((week) => 46_000 + 7 * week),
    'a column for a game that nobody bowled': csv(`${HEADER},Game 4`, ROWS),
  }),
)('the same season, with %s', async (_, content) => {
  const reading = await read(content);
  expect(figuresOf(reading)).toEqual(figuresOf(clean));
  expect([...reading.warnings, ...reading.lookalikes]).toEqual([]);
});

describe('what a row may say', () => {
  test('a handicap, with its fraction dropped', async () => {
    const { nights } = await read('Team,Player,Hdcp,G1\nOtters,Ann,45.9,150\nTerns,Bo,0,140');
    expect(nights.map(({ handicap }) => handicap)).toEqual([45, 0]);
  });

  test('an average that was figured from the scores is no entering one', async () => {
    const { bowlers } = await read('Team,Player,G1,G2,Avg\nOtters,Ann,150,161,155.5\nTerns,Bo,140,131,136');
    expect(bowlers.map(({ entering }) => entering)).toEqual([undefined, undefined]);
  });

  test('a substitute, and several vacant places', async () => {
    const { bowlers, nights } = await read(
      `${MATCH.replace('Ann Lee', 'Ann Lee (sub)')}\n1,Terns,,Vacant\n1,Terns,,Vacant`,
    );
    expect(bowlers[0]).toMatchObject({ name: 'Ann Lee', team: null });
    expect(nights.filter(({ bowler }) => bowler === null).map(({ scores }) => scores.join())).toEqual([
      'absent,absent',
      'absent,absent',
    ]);
  });

  test('a bye, a forfeit and a week still to come', async () => {
    const { matches, teams } = await read(
      `${MATCH}\n2,Otters,BYE,Ann Lee,99,99\n2,BYE,Otters,Vacant\n3,Otters,Terns,Ann Lee,99,99\n3,Terns,Otters,Forfeit\n4,Terns,Otters`,
    );
    expect(teams).toEqual(['Otters', 'Terns']);
    expect(matches.slice(1)).toMatchObject([{ away: null }, { forfeit: 'away' }, { week: 4, home: 'Terns' }]);
  });

  test("an opponent's number", async () => {
    const { matches } = await read('Team #,Team,Opp #,Name,G1\n1,#1 Fans,2,Ann,99\n2,Terns,1,Bo,98');
    expect(matches).toMatchObject([{ home: '#1 Fans', away: 'Terns' }]);
  });

  test('no team, in singles', async () => {
    expect(await read('Player,Vs,G1\nAnn,Bo,99\nBo,ann,98')).toMatchObject({ teams: ['Ann', 'Bo'], teamSize: 1 });
  });
});

describe('for a league that has begun', async () => {
  const season = seasonOf(await read(withWeeks(thursday)));

  test('one corrected game keeps the others, and needs no opponent', async () => {
    const { nights, matches, warnings } = await read('Week,Bowler,Game,Score\n1,DOV VANCE,2,150', { season });
    expect(nights).toMatchObject([{ week: 1, team: 'Otters', bowler: 'Dov Vance', scores: [142, 150, 133] }]);
    expect([matches, warnings]).toMatchObject([[{ home: 'Otters', away: 'Terns' }], []]);
  });

  test('a whole lineup replaces the earlier one, and one more bowler is one too many', async () => {
    const rows = ROWS.slice(0, 4).with(0, ROWS[0].with(3, 'Zed Young'));
    expect((await read(csv(HEADER, rows), { season })).warnings).toEqual([]);
    expect((await read(csv(HEADER, rows.slice(0, 1)), { season })).warnings.map(flat)).toMatchObject([
      { code: 'odd-lineup', count: 5 },
    ]);
  });

  test.each([
    ['its scores', csv(NO_WEEK, ofWeek(2)), {}, 2],
    ['its date', `Date,Bowler,G1\n${thursday(3)},Dov Vance,99`, {}, 3],
    ['the week that was given', 'Bowler,G1\nDov Vance,99', { week: 4 }, 4],
    ['nothing, as the next', 'Team,Bowler,G1\nOtters,Dov Vance,99\nTerns,Dov Quill,98', {}, 6],
  ])('a file with no weeks is placed by %s', async (_, content, context, week) => {
    expect((await read(content, { season, ...context })).nights[0].week).toBe(week);
  });

  test.each([
    ['early-date', 'Date,Bowler,G1\n2026-01-02,Dov Vance,99'],
    ['more-games', 'Week,Bowler,G1,G2,G3,G4\n1,Dov Vance,99,99,99,99'],
    ['no-team', 'Week,Bowler,G1\n1,Stranger,99'],
  ])('%s is refused', async (code, content) => {
    expect(await refusalOf(content, { season })).toMatchObject({ code, at: '2' });
  });

  test.each(['Dov Vanse', 'Dov Vnace', 'Vance, Dov', 'D. Vance', 'Dóv Vance'])('%s is asked about', async (name) => {
    const reading = await read(`Week,Team,Bowler,G1\n1,Otters,"${name}",99`, { season });
    expect(reading.lookalikes).toMatchObject([{ of: 'bowlers', name, like: 'Dov Vance' }]);
    expect(withSlipFixed(reading, reading.lookalikes[0])).toMatchObject({
      nights: [{ bowler: 'Dov Vance' }],
      lookalikes: [],
    });
  });

  test("so is a team's name, but not a newcomer's", async () => {
    const { lookalikes } = await read(`${SHORT}\n6,Oters,Terns,Zed Young,99\n6,Terns,Oters,Dov Quill,98`, { season });
    expect(lookalikes).toMatchObject([{ of: 'teams', name: 'Oters', like: 'Otters' }]);
  });
});

test('a slip in one row of a season is found, and fixing it gives the season', async () => {
  const rows = byGame.with(1, byGame[1].with(3, 'Dov Vannce'));
  const reading = await read(csv('Week,Team,Opponent,Bowler,Entering average,Game,Score', rows));
  expect(reading.lookalikes).toMatchObject([{ name: 'Dov Vannce', like: 'Dov Vance', where: { values: { at: '3' } } }]);
  expect(figuresOf(withSlipFixed(reading, reading.lookalikes[0]))).toEqual(figuresOf(clean));
});

test('like names that bowl together are two people', async () => {
  expect((await read(MATCH.replace('Bo Diaz', 'Ann Lea'))).lookalikes).toEqual([]);
});

const many = (count, row) =>
  csv(
    SHORT,
    Array.from({ length: count }, (_, at) => row(at)),
  );

test.each([
  ['bad-score', MATCH.replace('130', '301'), { at: '3', typed: '301' }],
  ['bad-score', MATCH.replace('130', '-5'), { at: '3' }],
  ['bad-score', MATCH.replace('130', '130.5'), { at: '3' }],
  ['bad-score', workbook({ A: 'Notes', B: `\n\n${MATCH.replace('130', '1e')}` }), { at: '5', sheetTyped: 'B' }],
  ['bad-number', 'Team,Name,Hcp,G1\nOtters,Ann,lots,99', { at: '2', headingTyped: 'Hcp' }],
  ['bad-tick', 'Team,Name,Sub,G1\nOtters,Ann,no,99\nTerns,Bo,Cy,98', { at: '3', typed: 'Cy' }],
  ['team-too-large', `${MATCH}${'\n1,Terns,,Vacant'.repeat(999)}`, { at: '3' }],
  ['bad-game', 'Team,Name,Game,Score\nOtters,Ann,last,99', { at: '2' }],
  ['bad-week', MATCH.replace('1,Terns', '61,Terns'), { at: '3' }],
  ['bad-week', MATCH.replace('1,Terns', '#REF!,Terns'), { at: '3' }],
  ['no-week', MATCH.replace('1,Otters', ',Otters'), { at: '2' }],
  ['unclear-date', 'Date,Team,Name,G1\n1/2/26,A,Ann,99\n2/1/26,A,Ann,99', { at: '2' }],
  ['formula-error', MATCH.replace('Bo Diaz', '#N/A'), { at: '3' }],
  ['long-row', MATCH.replace('Bo Diaz', 'Diaz, Bo'), { at: '3' }],
  ['no-bowler', MATCH.replace('Bo Diaz', ''), { at: '3' }],
  ['one-side', `${MATCH}\n2,Otters,Terns,Ann Lee,99,99`, { at: '4', otherTyped: 'Terns' }],
  ['unknown-opponent', `${MATCH}\n2,Otters,Trens,Ann Lee,99,99`, { at: '4', likeTyped: 'Terns' }],
  ['two-opponents', `${MATCH}\n1,Gulls,Terns,Cy,99,99`, { at: '4', teamTyped: 'Terns' }],
  ['bye-and-match', `${MATCH}\n1,Terns,Bye,Cy,99,99`, { at: '4' }],
  ['meets-itself', MATCH.replace('Otters,Terns', 'Otters,otters'), { at: '2' }],
  ['no-opponent', 'Team,Name,G1\nA,Ann,99\nB,Bo,99\nC,Cy,99', { at: '2' }],
  ['half-ruling', 'Team,Name,G1,Points awarded\nA,Ann,99,2\nB,Bo,99', { at: '2' }],
  ['two-scores', `${MATCH}\n1,Terns,Otters,Bo Diaz,140,131`, { at: '4' }],
  ['two-handicaps', 'Team,Name,Game,Score,Hdcp\nA,Ann,1,99,5\nA,Ann,2,99,6', { at: '3' }],
  ['two-columns', 'Name,G1,Name,G1\nAnn,99,Bo,98', { at: '1' }],
  ['no-score-column', 'Title\nWeek,Team,Bowler\n1,A,Ann', { at: '2' }],
  ['no-bowler-column', 'Week,Team,G1\n1,A,99', { at: '1' }],
  ['no-header', 'Ann: X 7/ 9-', {}],
  ['no-scores', SHORT, {}],
  ['too-many-games', 'Team,Name,Game,Score\nA,Ann,7,99', { at: '2' }],
  ['team-too-large', many(9, (at) => `1,A,Bye,P${at},99`), { at: '2' }],
  ['too-many-teams', many(99, (at) => `1,T${at},Bye,P${at},99`), { at: String(MAX_TEAMS + 2) }],
  ['too-many-bowlers', many(999, (at) => `1,A,Bye,P${at},99`), { at: String(MAX_BOWLERS + 2) }],
  ['too-large', Buffer.alloc(2 ** 20 + 1, 'a'), {}],
])('%s is refused (case %#)', async (code, content, values) => {
  expect(await refusalOf(content)).toMatchObject({ code, ...values });
});

test.each([
  ['repeated', `${MATCH}\n1,Terns,Otters,Bo Diaz,140,130`, { at: '4' }],
  ['zero', MATCH.replace('130', '0'), { at: '3' }],
  ['far-score', SEASON.replace('205,188,228', '205,18,228'), { at: '4', score: 18 }],
  ['wrong-series', 'Team,Name,G1,G2,Series\nA,Ann,99,99,198\nB,Bo,99,99,189', { at: '3', made: 198 }],
  ['large-handicap', 'Team,Name,G1,Hdcp\nA,Ann,150,189\nB,Bo,99,99', { at: '2' }],
  ['odd-lineup', csv(HEADER, ROWS.slice(1)), { at: '2', count: 3, teamSize: 4 }],
  ['two-teams', MATCH.replace('Bo Diaz', 'Ann Lee'), { at: '3' }],
  ['two-averages', SEASON.replace('Dov Quill,180', 'Dov Quill,181'), { entering: 181 }],
  ['taken-as-bye', `${MATCH}\n1,Gulls,,Cy,99,99`, { at: '4' }],
  [
    'missing-weeks',
    csv(
      HEADER,
      ROWS.filter(([week]) => week !== '3'),
    ),
    { weekList: [3] },
  ],
])('%s is a warning', async (code, content, values) => {
  expect((await read(content)).warnings.map(flat)).toMatchObject([{ code, ...values }]);
});

test('warnings past the tenth are counted', async () => {
  const { warnings } = await read(many(12, (at) => `${at + 1},A,Bye,Ann,0`));
  expect(warnings.map(flat).slice(10)).toEqual([{ code: 'more-warnings', count: 2 }]);
});

describe('names and rows that look like something else', () => {
  const bowlersIn = async (content, context) => (await read(content, context)).nights.map(({ bowler }) => bowler);

  test('a side that is all vacant has its scores, but not in a week that is still to come', async () => {
    const vacant = (week) => `${week},Gulls,Foxes,Vacant,,`;
    const { nights } = await read(csv(SHORT, [vacant(1), '1,Foxes,Gulls,Cy,99,99', vacant(2)]));
    expect(nights.filter(({ team }) => team === 'Gulls')).toMatchObject([{ week: 1, scores: ['absent', 'absent'] }]);
  });

  test.each(['2,Players,3,1,998', '3,Players,1,2,998'])('the standing %s is no row of headings', async (standing) => {
    expect(await bowlersIn(`${standing}\n${MATCH}`)).toEqual(['Ann Lee', 'Bo Diaz']);
  });

  test('a row of week 2 is no row of headings', async () => {
    expect(await bowlersIn(`${MATCH}\n2,Otters,Bye,Bowler,absent,absent`)).toEqual(['Ann Lee', 'Bo Diaz', 'Bowler']);
  });

  test('the first bowler is no total', async () => {
    expect(await bowlersIn(MATCH.replace('Ann Lee', 'Tom Total'))).toEqual(['Tom Total', 'Bo Diaz']);
  });

  test('a bowler called Sum is no total', async () => {
    expect(await bowlersIn(MATCH.replace('Bo Diaz', 'Sum'))).toEqual(['Ann Lee', 'Sum']);
  });

  test.each(['Sum,290,290', 'Sum,480,475', 'Sum,,', 'Average,145,145'])('%s is a total, and is named', async (row) => {
    const { bowlers, notes } = await read(`${MATCH}\n1,Terns,Otters,${row}`);
    expect(bowlers).toHaveLength(2);
    const { values } = notes.find(({ code }) => code === 'league-file.passed-over');
    expect(values.nameList).toMatchObject([{ values: { typed: row.split(',')[0] } }]);
  });

  test.each([',', ', ', ';', '\t'])('a team called # One Fans is no comment, with %j between cells', async (mark) => {
    const rows = ['Team,Opponent,Bowler,Game 1', '# One Fans,Terns,Ann,150', 'Terns,# One Fans,Bo,140'];
    const lines = [...rows.map((row) => row.replaceAll(',', mark)), '# Checked by Cy, Jan 5, 2026'];
    const { teams, nights } = await read(lines.join('\n'));
    expect(teams).toEqual(['# One Fans', 'Terns']);
    expect(nights.map(({ scores }) => scores)).toEqual([[150], [140]]);
  });

  test('a team called Scratch may have yet to bowl', async () => {
    const { warnings } = await read(`${MATCH}\n1,Gulls,Scratch,Cy,99,99\n1,Scratch,Gulls,,,`);
    expect(warnings.map(flat)).toMatchObject([{ code: 'awaited', otherTyped: 'Scratch' }]);
  });

  test('a bowler whom the league knows keeps a name that ends in (S)', async () => {
    const season = { ...seasonOf(await read(MATCH)), bowlers: [{ name: 'Ann (S)', team: 'Otters' }] };
    expect(await bowlersIn(MATCH.replace('Ann Lee', 'Ann (S)'), { season })).toEqual(['Ann (S)', 'Bo Diaz']);
  });
});

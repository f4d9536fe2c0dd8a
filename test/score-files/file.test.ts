import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { framesOf, scoreOf } from '../../src/games/bowling/score.ts';
import { readScoreFile } from '../../src/score-files/file.ts';
import { readScores } from '../../src/score-files/read.ts';
import {
  BLANKS,
  by,
  FRAME_NUMBERS,
  flat,
  HEADER,
  LIST,
  MARKS,
  NINE_CELLS,
  NINES,
  refusalOf,
  summaryOf,
  TOTALS,
  workbook,
  ZEROS,
} from './support.ts';

const sample = (name) => readFileSync(`test/fixtures/bowling-apps/${name}`);
const read = (content) => readScoreFile(Buffer.from(content));
const refusal = (content) => refusalOf(() => read(content));

const REFUSALS = {
  'juniors.csv': 'totals-only',
  'league-rows.csv': 'totals-only',
  'standings.md': 'totals-only',
  'frame-pinfall.csv': 'frame-totals',
  'saved-page.html': 'web-page',
};

describe.each([
  ['as saved', (text) => text],
  ['by Notepad', (text) => `\ufeff${text.replace(/\r?\n/g, '\r\n')}`],
  ['with old Mac line ends', (text) => text.replace(/\r?\n/g, '\r')],
  ['from a chat', (text) => `\`\`\`\n${text.replaceAll(': ', ':\u00a0')}\n\`\`\``],
  ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['as UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le').swap16()],
])("apps' files %s", (_, change) => {
  test.each(Object.entries(JSON.parse(sample('expected.json'))))('%s', async (file, { scores, names, games }) => {
    const reading = read(file.endsWith('.xlsx') ? sample(file) : change(String(sample(file))));
    if (!scores) return expect(await refusalOf(() => reading)).toMatchObject({ code: REFUSALS[file] });
    const found = (await reading).games;
    expect(found.flat().map(({ balls }) => scoreOf(balls))).toEqual(scores);
    if (names) expect(found.flat().map(({ name }) => name)).toEqual(names);
    if (games) expect(found.map((game) => game.length)).toEqual(games);
  });
});

const numbers = (text, by = ' ') => text.split(by).map((pins) => (pins ? Number(pins) : null));
const ROLLS = numbers(LIST);
const FRAMES = framesOf(readScores(MARKS).games[0][0].balls).map(({ balls }) => balls.map(({ pins }) => pins));
const frames = (write) => FRAMES.map((balls, at) => write(balls, at + 1));
const keyed = (keys, values) => Object.fromEntries(values.map((value, at) => [keys[at], value]));
const ann = (fields) => [{ name: 'Ann', lanes: [3, 4], ball: 14, ...fields }, 'Ann 167'];

describe.each([
  ['JSON', (tree) => JSON.stringify(tree)],
  ['indented JSON', (tree) => JSON.stringify(tree, null, 2)],
  ['YAML', (tree) => stringify({ data: tree })],
])('%s', (_, write) => {
  test.each([
    ann({ rolls: ROLLS, frames: FRAMES, totals: numbers(TOTALS) }),
    ann({ rolls: numbers(ZEROS, ',') }),
    ann({ rolls: numbers(BLANKS, ',') }),
    ann({ rolls: numbers(BLANKS, ',').map((pins) => pins ?? -1) }),
    ann({ würfe: ROLLS }),
    ann({ anything: MARKS }),
    ann({ frames: MARKS.split(' ') }),
    ann({ frames: frames((balls) => balls.join(' / ')) }),
    ann({ frames: frames((balls) => [...balls, -1, -1].slice(0, 3)) }),
    ann({ frames: keyed(FRAME_NUMBERS.split(' '), FRAMES) }),
    ann({ frames: frames(([first, second = null, bonus]) => ({ second, first, bonus, score: 20 })) }),
    ann({ Frames: frames(([Roll1, Roll2 = 0, Roll3 = 0], No) => ({ No, Roll1, Roll2, Roll3 })) }),
    ann({ frames: frames((pins, frame) => ({ frame, pins, score: 9 })) }),
    ann({ frames: frames((balls) => ({ shots: balls.map((count) => ({ pins: [7, 10], count })) })) }),
    ann({ throws: ROLLS.map((pinsDown, id) => ({ id, pinsDown, speed: 17 })) }),
    ann(keyed(HEADER.split(','), numbers(BLANKS, ','))),
    [{ Ann: ROLLS, Bo: [10, 7, 3] }, 'Ann 167, Bo 20+'],
    [{ name: 'Club', players: { ann: { games: [MARKS] }, bo: { games: [NINES] } } }, 'ann 167, bo 90'],
    [{ player: { firstName: 'Ann', lastName: 'Lee' }, games: [{ name: 'Warm-up', rolls: ROLLS }] }, 'Ann Lee 167'],
    [{ bowler: 'Ann', game1: MARKS, game2: NINES }, 'Ann 167 / Ann 90'],
    [{ games: ['Ann', 'Bo'].map((name) => ({ players: [{ name, rolls: ROLLS }] })) }, 'Ann 167 / Bo 167'],
    [['Ann', 'Bo', 'Cy'].map((name, at) => ({ name, game: at ? 2 : 1, rolls: ROLLS })), 'Ann 167 / Bo 167, Cy 167'],
    [ROLLS.map((pins) => ({ player: 'Ann', pins })), 'Ann 167'],
    [{ frames: frames((rolls) => ({ players: ['Ann', 'Bo'].map((name) => ({ name, rolls })) })) }, 'Ann 167, Bo 167'],
    [{ values: [`Name,${HEADER}`.split(','), `Ann,${BLANKS}`.split(',')] }, 'Ann 167'],
    [[['Ann', ...ROLLS]], 'Ann 167'],
    [[ROLLS, ROLLS], '1 167, 2 167'],
    [FRAMES, '1 167'],
  ])('%j', async (tree, expected) => {
    const reading = await read(write(tree));
    expect([summaryOf(reading), reading.notes]).toEqual([expected, []]);
  });

  test.each([
    [{ player: 'Ann', 'entering-average': 72, games: [72, 81, 63], balls: [14, 15] }, 'totals-only'],
    [{ player: 'Ann', frames: numbers(TOTALS), score: 167 }, 'totals-only'],
    [{ player: 'Ann', frames: [8, 9, 10, 10, 7, 9, 10, 8, 9, 10], total: 151 }, 'totals-only'],
    [{ player: 'Ann', games: [72, 81, 63, 54, 90, 45, 72, 81, 63, 54] }, 'totals-only'],
    [{ standings: [['Otters', 3, 1]], results: [[3, 1]] }, 'no-balls'],
    [{ size: [3, 4] }, 'no-balls'],
    [{ version: '1-2', lanes: [3, 4], frames: 10, size: 'X' }, 'no-balls'],
  ])('refuses %j', async (tree, code) => expect(await refusal(write(tree))).toMatchObject({ code }));
});

test.each([
  [`bowler: Ann\nball: 14\nframes: ${MARKS}`, 'Ann 167'],
  [`name: Ann\nframes: ${MARKS}\n---\nname: Bo\nframes: [${by(', ', NINES)}]`, 'Ann 167, Bo 90'],
  [`Game 1:\n  Ann: ${MARKS}\n  Bo: 9- 9-\nGame 2:\n  Cy: ${NINES}`, 'Ann 167, Bo 18+ / Cy 90'],
  [`- name: Ann\n  frames: &best ${MARKS}\n- name: Bo\n  frames: *best`, 'Ann 167, Bo 167'],
  [`{"name":"Ann","rolls":[${ROLLS}]}\n{"name":"Bo","frames":"${NINES}"}\n`, 'Ann 167, Bo 90'],
  [`{name: 'Ann', rolls: [${ROLLS},],}`, 'Ann 167'],
  [`Ann: ${MARKS}\nAnn: ${NINES}`, 'Ann 167 / Ann 90'],
  [`// saved today\n{"name": "Ann", "rolls": [${ROLLS}]}`, 'Ann 167'],
  [`- name: Ann\n\tframes: ${MARKS}`, 'Ann 167'],
  [`[${ROLLS}]`, '1 167'],
  ['{"Ann": [7, 3], "Lois Lane": [7, 2]}', 'Ann 0+, Lois Lane 9+'],
  ['[["Ann", 6, 1], ["Player 1", 7, 2]]', 'Ann 7+, Player 1 9+'],
  ['- - "81"\n  - X\n  - 9-\n  - X\n', '1 37+'],
  ['[{"rolls": [10, 10]}]', '1 0+'],
])('written by hand: %j', async (text, expected) => expect(summaryOf(await read(text))).toBe(expected));

test('a tree names the entry that is wrong or has no balls', async () => {
  const players = [{ name: 'Ann', rolls: ROLLS, total: 168 }, { name: 'Bo' }];
  expect((await read(JSON.stringify({ players }))).notes.map(flat)).toEqual([
    { code: 'skipped-rows', count: 1, placeList: ['players/2'] },
    { code: 'wrong-total', at: 'players/1', isLine: false, name: 'Ann', stated: 168, made: 167 },
  ]);
  expect(await refusal(JSON.stringify({ players: [{ name: 'Bo', rolls: [1, 2, 7, 6] }] }))).toMatchObject({
    code: 'too-many-pins',
    at: 'players/1',
    name: 'Bo',
    frame: 2,
  });
});

test("a tree's fouls and splits are kept", async () => {
  const { games } = await read(
    JSON.stringify({
      throws: [
        { pins: 8, isSplit: true },
        { pins: 2, foul: true },
      ],
    }),
  );
  expect(games[0][0].balls).toEqual([
    { pins: 8, split: true },
    { pins: 0, foul: true },
  ]);
});

describe('workbooks', () => {
  const WEEK = `Name,${HEADER}\nAnn,${BLANKS}`;

  test('every sheet is read, and those without balls are named', async () => {
    const reading = await read(
      workbook({
        Summary: 'Games,3',
        One: `Club night\n\n${WEEK}\nBo "B",${NINE_CELLS}`,
        Two: `Name,${by(',', FRAME_NUMBERS)}\nCy,X,7/,90,X,08,8/,06,X,X,X81`,
      }),
    );
    expect(summaryOf(reading)).toBe('Ann 167, Bo "B" 90 / Cy 167');
    expect(reading.notes.map(flat)).toMatchObject([
      { code: 'skipped-sheets', sheetList: [{ values: { typed: 'Summary' } }] },
      { code: 'lost-zeros', sheetTyped: 'Two' },
    ]);
  });

  test('an impossible game is refused with its sheet and row', async () =>
    expect(await refusal(workbook({ One: WEEK, Two: `${WEEK}\nBo,7,6` }))).toMatchObject({
      sheetTyped: 'Two',
      at: 3,
      name: 'Bo',
      frame: 1,
    }));
});

const laughs = Array.from({ length: 12 }, (_, at) => `  a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
const whole = workbook({ One: 'Ann,7,2' });

test.each([
  ['totals-only', 'sheets of totals', workbook({ One: 'Name,G1,G2\nAnn,72,81', Two: 'Notes' })],
  ['binary', 'a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['bad-workbook', 'half a workbook', whole.subarray(0, whole.length / 2)],
  ['bad-workbook', 'an .xls file', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['workbook-too-large', 'a zip bomb', workbook({ One: `<row/>${' '.repeat(13 * 2 ** 20)}` })],
  ['workbook-too-large', 'a far cell', workbook({ One: '<row r="99999"><c r="XFD99999"><v>1</v></c></row>' })],
  ['workbook-too-large', 'empty rows', workbook({ One: '<row/>'.repeat(200_000) })],
  ['tree-too-large', 'a long text, used often', `a: &a ${'X '.repeat(9000)}\nb: [${'*a,'.repeat(900)}]`],
  ['bad-tree', 'broken YAML', `- name: Ann\n     frames: ${MARKS}\n  ball: 14`],
  ['ball-missing', 'a lost ball', '{"rolls": [3, null, 4, 2]}'],
  ['bad-tree', 'half a tree', '{"name": "Ann", "rolls": [10, 7'],
  ['tree-too-large', 'deep JSON', `${'['.repeat(100_000)}${']'.repeat(100_000)}`],
  ['tree-too-large', 'aliases of aliases', `all:\n  a0: &a0 [1]\n${laughs.join('\n')}`],
  ['tree-too-large', 'an alias of itself', 'all: &all\n  again: *all\n'],
  ['tree-too-large', 'long YAML', `all:\n${'  - 1\n'.repeat(100_000)}`],
])('refuses as %s: %s', async (code, _, content) => expect(await refusal(content)).toMatchObject({ code }));

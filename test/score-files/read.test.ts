import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unlessRefused } from '../../src/common/refusal.ts';
import { framesOf, scoreOf } from '../../src/games/bowling/score.ts';
import { checkFileSize, MAX_FILE_BYTES } from '../../src/score-files/limits.ts';
import { decodeText } from '../../src/score-files/open/file.ts';
import { readScores } from '../../src/score-files/read.ts';
import { wholeGame } from '../support/bowling.ts';
import { runs } from '../support/runs.ts';
import {
  BLANKS,
  by,
  FRAME_NUMBERS,
  flat,
  HEADER,
  headings,
  LIST,
  MARKS,
  NINE_CELLS,
  NINES,
  refusalOf,
  summaryOf,
  TOTALS,
  ZEROS,
} from './support.ts';

const sample = (name) => decodeText(readFileSync(`test/fixtures/bowling/${name}`));
const SAMPLES = Object.entries(JSON.parse(sample('expected.json')));

const REFUSALS = {
  'bad-frame.txt': { code: 'too-many-pins', at: 2, name: 'Otto', frame: 4 },
  'totals-only.csv': { code: 'totals-only' },
};

const summary = (text, players) => summaryOf(readScores(text, players));
const notesOf = (text) => readScores(text).notes.map(flat);
const ROLLS = headings((_frame, _ball, roll) => `roll${roll}`);
const turns = (line) => LIST.split(' ').map(line).join('\n');

describe.each([
  ['as saved', (text) => text],
  ['with Windows line ends', (text) => text.replace(/\r?\n/g, '\r\n')],
  ['with old Mac line ends', (text) => text.replace(/\r?\n/g, '\r')],
  ['with non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['with en dashes', (text) => text.replaceAll('-', '–')],
  ['with blank lines and a comment', (text) => `${text}\n\n# 3 games, 10 frames\n \n`],
])('the samples %s', (_, change) => {
  test.each(SAMPLES)('%s', async (name, { scores, names, refusal }) => {
    const read = () => readScores(change(sample(name))).games.flat();
    if (refusal) expect(await refusalOf(read)).toMatchObject(REFUSALS[name]);
    if (scores) expect(read().map(({ balls }) => scoreOf(balls))).toEqual(scores);
    if (names) expect(read().map((bowler) => bowler.name)).toEqual(names);
  });
});

test.each([
  ["a terminal's colours", (game) => `\x1b[1mAnn\x1b[0m ${game}\n`],
  ['the padding of an old program', (game) => `Ann ${game}\n\0\x1a`],
])('a file with %s is still text', (_, fileOf) => {
  const [[bowler]] = readScores(decodeText(Buffer.from(fileOf('X 7/ 9- X -8 8/ -6 X X X81')))).games;
  expect([bowler.name, scoreOf(bowler.balls)]).toEqual(['Ann', 167]);
});

describe('flat lists', () => {
  const reference = readFileSync('assets/bowling.dat', 'utf8');

  test.each([
    [reference, '1 108, 2 135, 3 112'],
    [`Club night 4\nrolls\n${reference}`, '1 108, 2 135, 3 112'],
    [reference.replaceAll('\n', ', '), '1 108, 2 135, 3 112'],
    [reference.replace(/((?:\d+\n){7})/g, (seven) => `${seven.replaceAll('\n', ' ')}\n`), '1 108, 2 135, 3 112'],
    [`[${by(',', LIST)}]`, '1 167'],
    [by('\n', MARKS), '1 167'],
    [by('.0\n', LIST), '1 167'],
    [by(' # a ball\n', LIST), '1 167'],
    ['X 7 / 9 - 10 – 8 8 / F 6 x X 10 8 1', '1 167'],
    ['10 7-3 9-0 10 0-8 8-2 0-6 10 10 10-8-1', '1 167'],
    ['10-0 7-3 9-0 10-0 0-8 8-2 0-6 10-0 10-0 10-8-1', '1 167'],
    ['10 10 7 2', '1 55+'],
    ['10 0 5 3', '1 20+'],
    [`${'10 '.repeat(9)}10-10-10`, '1 300'],
    [`${'9-0 '.repeat(9)}9-1-10`, '1 101'],
  ])('%j', (text, expected) => expect(summary(text)).toBe(expected));

  test('are dealt to the players given', () => {
    expect(summary('X7/9-X34', 2)).toBe('1 35+, 2 20+');
    expect(summary(`5 5 10 10 10 10 10 10 10 10\n${'10 '.repeat(10)}`, 2)).toBe('1 230+, 2 210+');
    expect(summary('10 10 7 2', 3)).toBe('1 0+, 2 0+, 3 9+');
    expect(summary('4 '.repeat(160), 8)).toMatch(/^1 80, .*8 80$/);
    expect(notesOf('10 10 7 2')).toEqual([{ code: 'players-assumed' }]);
  });
});

test.each([
  [MARKS, '1 167'],
  [by('', MARKS), '1 167'],
  [`${MARKS}\n${NINES}`, '1 167, 2 90'],
  [`${LIST}\n${NINE_CELLS}`, '1 167, 2 90'],
  [`${LIST}\n7 2 9`, '1 167, 2 9+'],
  ['X-7/-90-X-08-8/-06-X-X-X-81', '1 167'],
  [`Date,Name,Frames,Score\n2026-03-07,Ann,"${MARKS}",167\n2026-03-07,Bo,"${NINES}",90`, 'Ann 167, Bo 90'],
  [`Ann:\n${LIST}\nBo:\n8 1 7 2`, 'Ann 167, Bo 18+'],
  ['Doris Day: 9- 81\nBo: X 7/', 'Doris Day 18+, Bo 20+'],
  [`${'X'.repeat(12)}\n${'-'.repeat(20)}`, '1 300, 2 0'],
  [`${'X '.repeat(9)}X X X`, '1 300'],
  [`Ann: ${'10 '.repeat(9)}90`, 'Ann 18'],
  ['Ann: X 10 81', 'Ann 21+'],
  [`Ann|1-|2-|3-|4-|5-\nBo|${by('|', NINES)}`, 'Ann 15+, Bo 90'],
  [`Ann: X 7/\nBo: ${NINES}`, 'Ann 20+, Bo 90'],
  ['Ann: X X 9-; Bo: 7/ 81', 'Ann 57+, Bo 27+'],
  ['Ann: X X 9-, Bo 2: 7/ 81 Cy: 7', 'Ann 57+, Bo 2 27+, Cy 0+'],
  ['Ann X X 9-; Bo 7/ 81', 'Ann 57+, Bo 27+'],
  ['Ann: 7 2; Bo: 8 1', 'Ann 9+, Bo 9+'],
  ['Ann: 81; Bo: 7/', 'Ann 9+, Bo 0+'],
  [`${MARKS}; ${NINES}`, '1 167, 2 90'],
  [`Max ${MARKS}\nFox ${NINES}\nX Æ ${LIST}\nR2D2 ${MARKS}`, 'Max 167, Fox 90, X Æ 167, R2D2 167'],
  [`Player 1 ${LIST}\nBo 2 ${NINES}\nMalcolm X\t${MARKS}\nX: ${MARKS}`, 'Player 1 167, Bo 2 90, Malcolm X 167, X 167'],
  [`"Lee, Ann",${by(',', LIST)}\n"Bo",${by(',', NINES)}`, 'Lee, Ann 167, Bo 90'],
  [`1. Ann: ${MARKS} = 167\n2. Bo: ${NINES} (90)\n3. Cy ${LIST} total 167`, 'Ann 167, Bo 90, Cy 167'],
  [`Ann - ${MARKS}\nBo - ${LIST}`, 'Ann 167, Bo 167'],
  [`Ann\n${MARKS}\nBo\n${NINES}`, 'Ann 167, Bo 90'],
  [`Season 2025/26\nLanes 7 - 8\nFriday 3/7/2026 19:30\nWeek: 4\nAnn: ${MARKS} // wow`, 'Ann 167'],
  [`Spring Cup 3/7\nAnn: ${MARKS}`, 'Ann 167'],
  [`Ann: ${MARKS}\nBo: ${NINES}\nGame 2\nANN: ${NINES}`, 'Ann 167, Bo 90 / ANN 90'],
  [`Game 1: ${MARKS}\nGame 2: X 7/ 9-`, 'Game 1 167, Game 2 48+'],
  [`2026-03-07\nAnn: ${MARKS}\n2026-03-14\nBo: ${NINES}`, 'Ann 167 / Bo 90'],
  [`${NINES}\n`.repeat(11), '1 90, 2 90, 3 90, 4 90, 5 90, 6 90, 7 90, 8 90, 9 90, 10 90 / 1 90'],
])('one bowler a line: %j', (text, expected) => expect(summary(text)).toBe(expected));

test.each([
  [turns((pins) => `Ann Lee ${pins}`), 'Ann Lee 167'],
  [turns((pins) => `Lois Lane - ${pins}`), 'Lois Lane 167'],
  [turns((pins) => `4 Pins, No 83\t${Number(pins).toExponential()}`), '4 Pins, No 83 167'],
  [turns((pins) => `Ann,${pins},lane 4`), 'Ann 167'],
  [turns((pins) => `Player 1: ${pins}`), 'Player 1 167'],
  [turns((pins) => `Agent 7,${pins}`), 'Agent 7 167'],
  [turns((pins) => `${pins};Ann`), 'Ann 167'],
  [`Club night 4\n${turns((pins) => `Ann,${pins}`)}\nTotal,167`, 'Ann 167'],
  [`Name,Pins\n${turns((pins) => `Ann,${pins}`)}\n${turns((pins) => `Ann,${pins}`)}`, 'Ann 167 / Ann 167'],
  [`lane;pins;bowler\n${turns((pins) => `7;${pins};Ann`)}`, 'Ann 167'],
  ['player,frame,ball 1,ball 2\nAnn,1,10,0\nBo,1,7,/\nAnn,2,3,4\nBo,2,1,1', 'Ann 24+, Bo 13+'],
  ['Ann X\nBo 7/\nAnn 34\nBo 11', 'Ann 24+, Bo 13+'],
  ['Frame,Ann,Bo\n1,X,7/\n2,34,11\nTotal,24,13', 'Ann 24+, Bo 13+'],
  [['Ann', 'Bo', 'Cy'].map((name) => turns((pins) => `${name} ${pins}`)).join('\n'), 'Ann 167, Bo 167, Cy 167'],
  [`${turns((pins) => `Ann ${pins}`)}\nWeek 5\nAnn 10`, 'Ann 167 / Ann 0+'],
])('a name on each line: %j', (text, expected) => expect(summary(text)).toBe(expected));

test.each([
  [sample('bowling-box.txt').replaceAll('|', ' '), '1 108, 2 135, 3 112'],
  [`Ann ${MARKS}\nAnn total ${TOTALS}`, 'Ann 167'],
  [sample('bowling-box.txt'), '1 108, 2 135, 3 112'],
  [
    `Frame ${FRAME_NUMBERS}\nAnn ${MARKS}\n ${TOTALS}\nBo ${NINES}\nScore 9 18 27 36 45 54 63 72 81 90`,
    'Ann 167, Bo 90',
  ],
  [`${FRAME_NUMBERS}\n${MARKS}\n${TOTALS}`, '1 167'],
  [`|${by('|', FRAME_NUMBERS)}\n|${by('|', MARKS)}\nAnn|${by('|', TOTALS)}`, 'Ann 167'],
  [`Name|${by('|', FRAME_NUMBERS)}\n**Ann**|${by('|', MARKS.replace('X', '**X**'))}`, 'Ann 167'],
  [`Name,Hdcp,${by(',', FRAME_NUMBERS)},Scratch,Total\nAnn,9,${by(',', MARKS)},167,176`, 'Ann 167'],
  [`Game 1\nAnn: ${MARKS} Total: 167\nGame 2\nAnn: ${NINES}\n3/14/2026\nBo: ${NINES}`, 'Ann 167 / Ann 90 / Bo 90'],
  [`${NINES}\n9 18 27 36 45 54 63 72 81 90`, '1 90'],
  [
    `| Name | ${by(' | ', FRAME_NUMBERS)} | Total |\n${'|:-:'.repeat(12)}|\n| Ann | ${by(' | ', MARKS)} | 167 |`,
    'Ann 167',
  ],
  [`│Frame│${by('│', FRAME_NUMBERS)}│\n├──┼──┤\n│Ann│${by('│', MARKS)}│\n│Score│${by('│', TOTALS)}│`, 'Ann 167'],
  [`,${by(',,', FRAME_NUMBERS)},,\nAnn,${BLANKS}\n,${by(',,', TOTALS)},,`, 'Ann 167'],
  [`,${by(',,', FRAME_NUMBERS)},,\nName,${headings((_, ball) => ball)}\nAnn,${ZEROS}`, 'Ann 167'],
  [`Bowler,${FRAME_NUMBERS.replace(/(\d+) ?/g, 'Frame $1,')}Lane\nAnn,${by(',', MARKS)},7`, 'Ann 167'],
  [`${by('|', FRAME_NUMBERS)}\nAnn\n${by('|', MARKS)}\n${by('|', TOTALS)}`, 'Ann 167'],
  [`Name ${FRAME_NUMBERS}\nAnn |${by('|', MARKS)}|\n|${by('|', TOTALS)}|`, 'Ann 167'],
  [
    `      | 1 | 2 | 3 | 4 |  5  |
------+---+---+---+---+-----+
Ann   |3 0|X  |6 0|4 5| 7 0 |
      |  3| 19| 25| 34|   41|
------+---+---+---+---+-----+
      | 6 | 7 | 8 | 9 | 10  |
------+---+---+---+---+-----+
Ann   |X  |X  |4 4|8 1|9 / 8|
      | 65| 83| 91|100|  118|`,
    'Ann 118',
  ],
])('score sheets: %j', (text, expected) => {
  expect(summary(text)).toBe(expected);
  expect(readScores(text).notes).toEqual([]);
});

describe('tables', () => {
  test.each([
    HEADER,
    ROLLS,
    headings((frame, ball) => `frame_${frame}_throw_${ball}`),
    headings((frame, ball) => `Frame${frame}Roll${ball}`),
    headings((frame, ball) => `${frame}${'abc'[ball - 1]}`),
    headings((frame, ball) => `${frame}.${ball}`),
    headings((frame, ball) => `F${frame}-${ball}`),
    headings((frame) => frame),
    headings((_frame, _ball, roll) => roll),
    HEADER.replace('F10B3', 'Bonus'),
    headings(() => 'pins'),
  ])('headed %s', (header) => {
    for (const cells of [BLANKS, ZEROS]) {
      expect(summary(`sep=,\nName,${header},Lane\nAnn,${cells},7\nBo,${NINE_CELLS},7`)).toBe('Ann 167, Bo 90');
    }
  });

  test.each([
    [`name,${ROLLS}\nAnn,${by(',', LIST)},,,,`, 'Ann 167'],
    [`name,${HEADER}\nAnn,X,-,7,/,9,–,,x,F,8,(8),/,0,6.0,10,,10,,X,8,1`, 'Ann 167'],
    [`name,${HEADER}\nAnn,0,10,5,0\nBo,${NINE_CELLS}0\nTotal,9,10,14,0`, 'Ann 20+, Bo 90'],
    [`${`name,${HEADER}`.split(',').reverse()}\n${`Ann,${BLANKS}`.split(',').reverse()}`, 'Ann 167'],
    [`Team,Bowler,${HEADER}\n"Pins, Inc.", "Ann ""Ace"" Lee",${BLANKS}`, 'Ann "Ace" Lee 167'],
    [`Date,Name,${HEADER}\n1/2/26,Ann,${BLANKS}\n,Bo,${BLANKS}\n8/2/26,Cy,${BLANKS}`, 'Ann 167, Bo 167 / Cy 167'],
    [`Name ${HEADER}\nAnn Lee ${ZEROS}`.replaceAll(',', ' '), 'Ann Lee 167'],
    [`Ann,${ZEROS}\nBo,${NINE_CELLS}`, 'Ann 167, Bo 90'],
    [`Ann,2026-03-07,1,167,${ZEROS}\nBo,2026-03-08,1,90,${NINE_CELLS}`, 'Ann 167 / Bo 90'],
    [`Ann,1,${BLANKS},167\nBo,1,${NINE_CELLS},90`, 'Ann 167, Bo 90'],
    [`Ann,10,0,3,4${','.repeat(17)}`, 'Ann 24+'],
    [`name,${HEADER}\nAnn,${BLANKS}\nName,${HEADER}\nAnn,${NINE_CELLS}`, 'Ann 167 / Ann 90'],
    [ZEROS, '1 167'],
    [`${BLANKS}\n${NINE_CELLS}`, '1 167, 2 90'],
  ])('%j', (text, expected) => expect(summary(text)).toBe(expected));

  test.each([
    ['Doris Day: 9 0 8\nBo: 7 2', 'Doris Day 9+, Bo 9+'],
    ['Lois Lane 10\nBo 7 2', 'Lois Lane 0+, Bo 9+'],
    ['Bo 7 2\nLois Lane 7 1', 'Bo 9+, Lois Lane 8+'],
    ['Lois Lane,10\nBo,7\nBo,2', 'Lois Lane 0+, Bo 9+'],
    ['doris day: 8 1\nJimmy Page: 7 2', 'doris day 9+, Jimmy Page 9+'],
    ['Match Day 3\nTuesday Lane 4\nClub Night 4\nAnn: 9- 81', 'Ann 18+'],
  ])('a surname is told from a title in %j', (text, expected) => {
    expect([summary(text), notesOf(text)]).toEqual([expected, []]);
  });

  test.each(['Lane: 9 0', 'Lois Lane 7', 'Doris Day 7-2', 'Opening Day 1'])('%j is said to be skipped', (line) => {
    const text = `${line}\nBo: X 7/`;
    expect(summary(text)).toBe('Bo 20+');
    expect(notesOf(text)).toMatchObject([{ code: 'skipped-rows', placeList: [{ values: { at: 1 } }] }]);
  });

  test('skipped rows and wrong totals are reported, briefly', () => {
    expect(notesOf(sample('wide.csv').replace(',85,', ',86,'))).toMatchObject([
      { code: 'skipped-rows', count: 1, placeList: [{ values: { at: 4 } }] },
      { code: 'wrong-total', at: 2, name: 'fay', stated: 86, made: 85 },
    ]);
    expect(notesOf(sample('bowling-box.txt').replace(' 25|', ' 26|'))).toMatchObject([
      { code: 'wrong-running-total', at: 3, name: '1', stated: 26, made: 25, frame: 3 },
    ]);
    expect(notesOf(`name,total,${HEADER}\n${`Ann,1,${BLANKS}\nBo,2\n`.repeat(50)}`)).toHaveLength(5);
  });
});

test('fouls and splits are kept', () => {
  const balls = readScores('s81 (7)/ F9 ⑧1').games[0][0].balls;
  expect(balls.map(({ foul, split }) => (foul ? 'F' : split ? 'S' : '.')).join('')).toBe('S.S.F.S.');
});

test.each([
  ['7 6', { at: 1, name: '1', frame: 1, code: 'too-many-pins', pinList: [7, 6] }],
  ['3\n4\n11\n2\n2\n2', { at: 3, name: '1', frame: 2, code: 'not-a-ball', typed: '11' }],
  ['3\n4\nn/a\n2', { at: 3, name: '1', frame: 2 }],
  ['3\n4\n-1\n2\n2\n2', { at: 3, frame: 2, typed: '-1' }],
  ['Ann: X 3 4- X', { at: 1, name: 'Ann', frame: 2, code: 'ball-missing' }],
  ['Ann X 7/ 9? X -8 8/ -6 X X X81', { name: 'Ann', frame: 3, typed: '9?' }],
  ['Ann: X 7/ 9? X Total: 167', { name: 'Ann', frame: 3 }],
  ['Ann: /7', { frame: 1, code: 'lone-spare' }],
  [`Ann: ${MARKS} 45`, { name: 'Ann', frame: 10, code: 'after-the-end' }],
  [`Ann ${'10,'.repeat(13)}`, { name: 'Ann', frame: 10 }],
  [`Ann,${'4,'.repeat(21)}4`, { name: 'Ann', frame: 10 }],
  ['Ann: 10 7/ 9-', { code: 'unclear-ten' }],
  [`name,${HEADER}\nAnn,7,,3,4`, { at: 2, name: 'Ann', frame: 1, code: 'ball-missing' }],
  [`name,${HEADER}\nAnn,10,3,3,4`, { at: 2, name: 'Ann', frame: 1, code: 'ball-too-many' }],
  [`name,${HEADER}\n"Ann\nLee",1,1\nBo,1,12`, { at: 4, name: 'Bo', frame: 1, typed: '12' }],
  [`Ann,${ZEROS}\nBo,${ZEROS.replace('7,3', '7,6')}`, { at: 2, name: 'Bo', frame: 2 }],
  [`name,${ROLLS}\nAnn,3,,4,2`, { at: 2, frame: 1, code: 'ball-missing' }],
  [`name,${ROLLS}\nAnn,10,0,5,3`, { at: 2, code: 'unclear-zero' }],
  ['Ann 3\nBo 4\nBo 4\nAnn 3', { at: 2, name: 'Ann', frame: 1, code: 'ball-missing' }],
  [turns((pins, at) => `Ann ${at === 4 ? '?' : pins}`), { at: 5, name: 'Ann', frame: 3, typed: '?' }],
])('an impossible game is refused: %j', async (text, values) => {
  expect(await refusalOf(() => readScores(text))).toMatchObject({ frame: expect.any(Number), ...values });
});

test.each(
  [
    ['bad-quotes', `name,${HEADER}\n"Ann,1,1`, { at: 2 }],
    ['too-many-players', [...'ABCDEGHIJKLA'].map((name) => `${name}y 10`).join('\n'), { at: 11, most: 10 }],
    ['no-whole-game', '4 '.repeat(30), { balls: 30 }],
    ['list-or-bowlers', 'X 7/ 9- X -8\n8/ -6 X X X81'],
    ['totals-only', 'Ann: 133\nBo: 81'],
    ['totals-only', 'Ann,81\nBo,72'],
    ['totals-only', 'Ann,81\nBo,72\nAnn,63\nBo,54'],
    ['totals-only', 'Ann 120 135 150\nBo 99 104 87'],
    ['totals-only', 'Ann 72 81 63\nBo 54 90 45'],
    ['totals-only', '72,81,63\n54,90,45'],
    ['totals-only', 'Name,Game 1,Game 2,Game 3\nAnn,167,145,181\nBo,81,72,90'],
    ['totals-only', 'Name;G1;G2;G3;Total\nAnn;72;81;63;216'],
    ['totals-only', 'Team Won Lost\nOtters 3 1\nHerons 1 3'],
    ['totals-only', 'Equipo\tG\tP\tE\nOtters\t3\t1\t0\nHerons\t1\t3\t0'],
    ['totals-only', 'Name,Score\nAnn,7\nBo,5'],
    ['totals-only', '104\n124'],
    ['frame-totals', `Name,${by(',', FRAME_NUMBERS)}\nAnn,${by(',', TOTALS)}`],
    ['frame-totals', `Name,${by(',', FRAME_NUMBERS)}\nBo,9,18,27,36,45,54,63,72,81,90`],
    ['frame-totals', `Name,${by(',', FRAME_NUMBERS)}\nAnn,20,19,9,18,8,10,6,30,28,19`],
    ['frame-totals', `Name,${by(',', FRAME_NUMBERS)}\nAnn,3,4,5,2,0,9,1,7,2,6`],
    ['frame-totals', 'Ann 8 9 10 10 7 9 10 8 9 10 151'],
    ['frame-totals', `Ann 8 9 10 10 7 9 10 8 9 10\nBo ${'10 '.repeat(10)}`],
    ['totals-only', 'Notes\nChapter 7'],
    ['totals-only', 'notes\nz-index: 10'],
    ['no-balls', ''],
    ['no-balls', 'Dear diary'],
    ['no-balls', '.modal {\n  z-index: 1200;\n  margin: 0 0;\n  color: red;\n  top: auto;\n  left: auto;\n}'],
    ['web-page', '<!-- saved -->\n<HTML><p>X 7/ 9-</p>'],
    ['binary', '%PDF-1.7 7 2'],
    ['long-line', '1 '.repeat(5001), { at: 1 }],
    ['long-list', '1\n'.repeat(401)],
    ['too-many-rows', `Ann: ${MARKS}${'\n'.repeat(200_000)}`, { most: 200_000 }],
    ['too-many-games', `Ann: ${MARKS}\n`.repeat(5001), { most: 5000 }],
    ['too-large', '1'.repeat(MAX_FILE_BYTES + 1)],
  ].map(([code, text, values]) => [code, text.slice(0, 40), text, values]),
)('refuses as %s: %j', async (code, _, text, values) => {
  expect(await refusalOf(() => readScores(text))).toMatchObject({ code, ...values });
});

describe('what leagues and apps write', () => {
  const SHEET = `Name,${by(',', FRAME_NUMBERS)}`;
  const SLASHED = '10,7 / 3,9 / 0,10,0 / 8,8 / 2,0 / 6,10,10,10 / 8 / 1';
  const each = (what) => headings((frame, ball) => `Frame${frame}Ball${ball}${what}`);

  test.each([
    [`${SHEET}\nAnn,${SLASHED}`, 'Ann 167'],
    [`${SHEET}\nAnn,${SLASHED.replaceAll(' ', '')}`, 'Ann 167'],
    [`${SHEET}\nAnn,${SLASHED.replaceAll('/', '+')}`, 'Ann 167'],
    [`${SHEET}\nAnn,${SLASHED}\nBo,${'10,'.repeat(9)}7 / 2`, 'Ann 167, Bo 265'],
    [`${SHEET}\nBo,${'X,'.repeat(9)}7 / 2`, 'Bo 269'],
    [`${SHEET}\nAnn,X,7/,90,X,8,8/,6,X,X,X81`, 'Ann 167'],
    [`${SHEET}\nAnn,${'90,'.repeat(8)}0,7`, 'Ann 79'],
    [`${SHEET}\nAnn,90,7`, 'Ann 9+'],
    [
      `Name Hdcp ${FRAME_NUMBERS} Total\nAnn  12 ${MARKS} 167\nBo  9 ${NINES} 90\nCy ${NINES} 90`,
      'Ann 167, Bo 90, Cy 90',
    ],
    [`Name ${FRAME_NUMBERS} Scratch Hdcp Total\nAnn ${MARKS} 167 12 179\nBo ${NINES} 90 0 90`, 'Ann 167, Bo 90'],
    [`Bowler Avg HCP ${FRAME_NUMBERS}\nAnn 150 45 ${LIST}\nBo 120 72 X 7/`, 'Ann 167, Bo 20+'],
    [
      `${each('Split')},${each('Pins')},${each('')},${each('Bowler')}\n${'0,'.repeat(21)}${'7-10,'.repeat(21)}${BLANKS}${',Ann'.repeat(21)}`,
      'Ann 167',
    ],
    [`Name,${each('Pins')}\nAnn,${BLANKS}`, 'Ann 167'],
    [
      `Name,${headings((f, b) => `G1F${f}B${b}`)},${headings((f, b) => `G2F${f}B${b}`)}\nAnn,${BLANKS},${NINE_CELLS}`,
      'Ann 167 / Ann 90',
    ],
    [`Spiel,Spieler,${HEADER}\n1,Ann,${BLANKS}\n,Bo,${BLANKS}\n2,Cy,${BLANKS}`, 'Ann 167, Bo 167 / Cy 167'],
    [`Game 1\nAnn: ${MARKS}\nGame 2\nBo: ${NINES}`, 'Ann 167 / Bo 90'],
    [`Ann: ${MARKS}\nHandicap: 12\nBo: ${NINES}\nball: 14`, 'Ann 167, Bo 90'],
    [`Name;${HEADER.replaceAll(',', ';')}\nBo;${'9,0;0,0;'.repeat(10)}`, 'Bo 90'],
    [`Game,League,Practice,${HEADER}\nk0,Otters,false,${BLANKS}`, '1 167'],
    [`Date,Name,${HEADER}\n1/2/26,Ann,${BLANKS}\nTotal,,28,14`, 'Ann 167'],
    [`Name ${FRAME_NUMBERS} Total\nAnn 5 1 2 0     8`, 'Ann 8+'],
    [`Name ${FRAME_NUMBERS} Total\nAnn 51 20 1-    9`, 'Ann 9+'],
    ['Ann: X ٧/ ٩-', 'Ann 48+'],
    [`Spring Cup 3/7\n${turns((pins) => `Ann ${pins}`)}`, 'Ann 167'],
    ['Club night\nAnn 10\nBo 10', 'Ann 0+, Bo 0+'],
    ['Club night\nAnn: 817/9/X', 'Ann 48+'],
    ['Ann: X26 Total: 26\nBo: 4/-3 Total: 13', 'Ann 26+, Bo 13+'],
    [`Ann 81 ${'8- '.repeat(9)}81`, 'Ann 81'],
    [`${MARKS} Ann\n${'90 '.repeat(10)}Bo`, 'Ann 167, Bo 90'],
    [`Name ${FRAME_NUMBERS}\nAnn X 7/ X 40`, 'Ann 58+'],
    [`${SHEET}\nPlayer 1\n,${by(',', MARKS)}`, 'Player 1 167'],
    [`name,${ROLLS}\nAnn,${ZEROS}\nTotal,167,167`, 'Ann 167'],
    ['|1|2|3|4|5\nAnn|X|X|X|X|X\nBo|9-|9-|9-|9-|9-\n|6|7|8|9|10\nBo|9-|9-|9-|9-|9-', 'Ann 90+, Bo 90'],
  ])('%j', (text, expected) => expect(summary(text)).toBe(expected));

  test('a zero that was put back is noted', () => {
    expect(notesOf(`${SHEET}\nAnn,90,7,X`)).toEqual([{ code: 'lost-zeros' }]);
  });
});

test('the limits themselves are allowed', async () => {
  expect(() => checkFileSize(MAX_FILE_BYTES)).not.toThrow();
  expect(readScores(`Ann: ${MARKS}\n`.repeat(5000)).games).toHaveLength(5000);
  expect(summary('4.000000000000000000e+00, '.repeat(160), 8)).toMatch(/8 80$/);
  expect(await refusalOf(() => readScores('X', 11))).toEqual({ code: 'bad-players', most: 10 });
});

test.each([
  ['lines', '', `Ann: ${MARKS}\nBo: ${NINES}\n`],
  ['rows', `name,${HEADER}\n`, `"Ann",${BLANKS}\nBo,${NINE_CELLS}\n`],
  ['turns', '', `${turns((pins) => `Ann ${pins}`)}\n${'Bo 9\nBo 0\n'.repeat(10)}`],
])('%s are read past the first few that settle the form', (_, top, game) => {
  expect(summary(top + game.repeat(300))).toBe(Array(300).fill('Ann 167, Bo 90').join(' / '));
});

describe('any whole games read back', () => {
  const NAMES = ['Ann', 'Max', 'Dee Dee', 'Zoë'];
  const pinsOf = (balls) => balls.map(({ pins }) => pins);
  const marks = (balls, miss) => framesOf(balls).map((frame) => frame.marks.join('').replaceAll('0', miss));
  const slots = (balls, filler) =>
    framesOf(balls).flatMap((frame, index) =>
      [...pinsOf(frame.balls), index < 9 ? filler : ''].slice(0, index < 9 ? 2 : 3),
    );
  const each = (line) => (games) => games.map((balls, seat) => line(balls, NAMES[seat])).join('\n');
  const inTurn = (line) => (games) =>
    Array.from({ length: 10 }, (_, frame) =>
      games.map((balls, seat) => framesOf(balls)[frame].balls.map(({ pins }) => line(pins, NAMES[seat]))),
    )
      .flat(2)
      .join('\n');

  test.each([
    ['marks', each((balls, name) => `${name} ${marks(balls, '-').join(' ')}`)],
    [
      'marks with zeros and a total',
      each((balls, name) => `${name}: ${marks(balls, '0').join(' ')} = ${scoreOf(balls)}`),
    ],
    ['bare marks', each((balls) => marks(balls, '-').join('|'))],
    ['unspaced marks', each((balls) => marks(balls, '-').join(''))],
    ['numbers', each((balls, name) => `${name},${pinsOf(balls)}`)],
    ['bare numbers', each((balls) => pinsOf(balls).join(' '))],
    [
      'a sheet',
      each(
        (balls, name) =>
          `${name} ${marks(balls, '-').join(' ')}\n${framesOf(balls)
            .map(({ total }) => total)
            .join(' ')}`,
      ),
    ],
    ['a table with blanks', each((balls, name) => `${name},${scoreOf(balls)},${slots(balls, '')}`)],
    ['a table with zeros', each((balls, name) => `${name},${slots(balls, 0)}`)],
    ['turns', inTurn((pins, name) => `${name} ${pins}`)],
    ['a flat list', inTurn((pins) => pins)],
  ])('from %s', (_, write) => {
    fc.assert(
      fc.property(fc.array(wholeGame, { minLength: 1, maxLength: 4 }), (games) => {
        const read = readScores(write(games), games.length);
        expect(read.games.flat().map(({ balls }) => pinsOf(balls))).toEqual(games.map(pinsOf));
        expect(read.notes).toEqual([]);
      }),
    );
  });
});

test('a damaged file gives possible games or a refusal, and nothing else', () => {
  const texts = [...SAMPLES.map(([name]) => sample(name)), sample('bowling-box.txt'), ''];
  const piece = fc.oneof(
    fc.constantFrom(...'X/-F019,;|:"#\t\n ', '10', 'Ann', HEADER, FRAME_NUMBERS),
    fc.string({ unit: 'binary' }),
  );
  const edits = fc.array(fc.tuple(fc.nat(900), fc.nat(9), piece), { maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...texts), edits, (original, changes) => {
      const text = changes.reduce(
        (now, [at, cut, put]) => now.slice(0, at % (now.length + 1)) + put + now.slice((at % (now.length + 1)) + cut),
        original,
      );
      for (const game of unlessRefused(() => readScores(text))?.games ?? []) {
        expect(game.length).toBeLessThanOrEqual(8);
        for (const { name, balls } of game) {
          expect(name).not.toBe('');
          expect(framesOf(balls).flatMap((frame) => frame.balls)).toEqual(balls);
        }
      }
    }),
    { numRuns: runs(400) },
  );
});

test('a few frames on a line are a game that has just begun, and not a turn', () => {
  const { games } = readScores('Ann X 7/ 9-\n'.repeat(10));
  expect(games.map((game) => game.map(({ name, balls }) => [name, balls.length]))).toEqual(
    Array(10).fill([['Ann', 5]]),
  );
});

describe('what fuzzing found', () => {
  test.each([
    [`Lois Lane ${LIST}`, 'Lois Lane 167'],
    ['Jan: 3 1|3 -|3 4|1 2|2 2|2 2|3 1\nCy: 7 /|X', 'Jan 29+, Cy 20+'],
    [`Lane 3 ${LIST}`, 'Lane 3 167'],
    ['Bo: 4 3|3 2|1 1|2 1|2 3|3 2|4 4|- 2|4 2\nCy: 7 /|X', 'Bo 43+, Cy 20+'],
  ])('%j is %s', (text, expected) => expect(summary(text)).toBe(expected));

  test.each([
    ['unclear-ten', 'Ann: 10|X|X'],
    ['web-page', '<tr><td>Ann</td> <td>X</td></tr>'],
    ['web-page', `${'a { color: red }\n'.repeat(300)}<table>`],
  ])('%s is refused (case %#)', async (code, text) =>
    expect(await refusalOf(() => readScores(text))).toMatchObject({ code }),
  );
});

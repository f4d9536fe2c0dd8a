import { expect, test } from 'vitest';
import { newBot } from '../support/bot.ts';
import { heightOf, SCREEN_PX } from '../support/phone.ts';

const TEAMS = 'Ann, Bob, Chidi, Dee, Christopher, Christina, 山田太郎, Hal, Ida, Jo'.split(', ');
const scoresOn = ({ message }) => message.picture.bowlers.map(({ score }) => score);
const highOf = async (person) => Number((await person.slash('bowl stats')).text.match(/High game +(\d+)/)?.[1] ?? 0);

async function strike(person, count) {
  for (let ball = 0; ball < count; ball++) await person.press('X');
  return person.board;
}

test.each([
  [4, (bo) => [bo, ...TEAMS.slice(1, 4)]],
  [10, () => TEAMS],
])('%i bowlers stay on one screen, with the frame in hand, and their files read back', async (count, players) => {
  const { ann, bo } = await newBot();
  await ann.slash('bowl score', { players: players(bo).join() }, [bo]);
  for (let frame = 1; frame <= 10; frame++) {
    expect(
      ann.board.text
        .split('```')[1]
        .split('\n')
        .find((line) => /\d/.test(line)),
    ).toMatch(RegExp(` ${frame}\\b`));
    expect(await heightOf((await strike(ann, count)).message)).toBeLessThanOrEqual(SCREEN_PX);
  }
  const finished = await strike(ann, 2 * count);
  for (const text of Object.values((await ann.press('Score files')).files)) {
    await ann.slash('bowl replay', {
      file: { name: 'scores', size: Buffer.byteLength(text), bytes: Buffer.from(text) },
    });
    expect((await ann.press('Final score')).message.picture).toEqual(finished.message.picture);
  }
});

test.each([5, 10])('%i bowlers who have yet to confirm stay on one screen', async (count) => {
  const { bot, ann } = await newBot();
  const people = TEAMS.slice(-count).map((name) => bot.person(name));
  await ann.slash('bowl score', { players: people.join() }, people);
  const board = await strike(ann, 12 * count - 1);
  expect(board.labels).toContain('Confirm');
  expect(await heightOf(board.message)).toBeLessThanOrEqual(SCREEN_PX);
});

test('a line a bowler shows a miss as a dash', async () => {
  const { ann } = await newBot();
  await ann.slash('bowl score', { players: TEAMS.join() });
  await ann.press('7');
  expect((await ann.press('0')).text).toMatch(/Ann +7- +7 /);
});

test('names with no commas between them get a hint', async () => {
  const { ann } = await newBot();
  const hints = async (person, players) =>
    (await person.slash('bowl score', { players })).said.some(({ code }) => code === 'scorekeeper.commas');
  expect([await hints(ann, 'Al Bo Cy'), await hints(ann.in('102'), 'Mary Ann, Bo')]).toEqual([true, false]);
});

test('the board says what the last ball did', async () => {
  const { ann } = await newBot();
  expect(await ann.slash('bowl score', { players: 'Al' })).toSay('scorekeeper.opening');
  expect(await strike(ann, 3)).toSay('bowling.news.strike', { name: '**Al**', inARow: 3 });
  expect(await ann.press('7')).toSay('bowling.news.pins', { pins: 7 });
  expect(await ann.press('/')).toSay('bowling.news.spare');
  expect(await ann.press('Foul')).toSay('bowling.news.foul');
});

test('a frame is corrected by the command or the button, and the game goes on from where it was', async () => {
  const { ann } = await newBot();
  await ann.slash('bowl score', { players: 'Ann, Bo' });
  await strike(ann, 12);
  const fixed = await ann.slash('bowl correct', { player: 'bo', frame: 2, balls: '9/' });
  expect(fixed).toSay('scorekeeper.corrected', { name: '**Bo**', frame: 2, marks: '9 /', was: 'X' });
  const form = await ann.press('Correct');
  expect(form.modal.components.map(({ component }) => component.value)).toEqual(['Bo', '6', undefined]);
  expect(await ann.press('X')).toSay('bowling.news.strike', { name: '**Ann**' });
  expect(await ann.submit(form, { player: 'A', frame: '0', balls: 'X' })).toBeRefused('scorekeeper.which-frame');
  await ann.submit(form, { player: 'A', frame: '１', balls: '7 2' });
  expect(scoresOn(await strike(ann, 11))).toEqual([279, 280]);
});

test('a bowler is found by a mention or a name, and never guessed', async () => {
  const { bot, ann, cy } = await newBot();
  const twin = bot.person('Ann');
  const fix = (player, person = ann) => person.slash('bowl correct', { player, frame: 1, balls: '9-' });
  expect(await fix('Ann')).toBeRefused('scorekeeper.no-sheet');
  await ann.slash('bowl score', { players: `${ann} ${twin} Christopher, Christina` }, [twin]);
  await strike(ann, 4);
  for (const [player, name] of [
    ['Ann', 'Ann'],
    [`${twin}`, 'Ann (2)'],
    ['ann (2)', 'Ann (2)'],
    ['christi', 'Christina'],
  ]) {
    expect(await fix(player)).toSay('scorekeeper.corrected', { name: `**${name}**` });
    await ann.press('Undo');
  }
  for (const player of ['Chris', 'Zed', `${cy}`]) expect(await fix(player)).toBeRefused('scorekeeper.which-bowler');
  for (const answer of [await fix('Ann', cy), await cy.press('Correct')])
    expect(answer).toBeRefused('scorekeeper.not-yours');
  expect((await ann.suggestions('bowl correct', 'player', 'an')).map(({ value }) => value)).toEqual(['Ann', 'Ann (2)']);
});

test("a correction changes its presser's record at once, and another's only when they confirm", async () => {
  const { ann, bo } = await newBot();
  await ann.slash('bowl score', { players: `Ann ${bo}` }, [bo]);
  await strike(bo, 24);
  for (const player of ['Ann', 'Bo']) await ann.slash('bowl correct', { player, frame: 10, balls: 'XX1' });
  expect([await highOf(ann), await highOf(bo)]).toEqual([291, 300]);
  await bo.press('Confirm');
  expect(await highOf(bo)).toBe(291);
});

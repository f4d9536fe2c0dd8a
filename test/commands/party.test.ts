import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '../../src/common/time.ts';
import { newBot } from '../support/bot.ts';
import { heightOf, SCREEN_PX } from '../support/phone.ts';
import { rankedIn } from '../support/scores.ts';
import { solutionOn } from '../support/sums.ts';

/** Past the pause between two questions. */
const PAUSE_MS = 2400;

const answer = async (person, value) => person.submit(await person.press('Answer'), { value: String(value) });
const right = (person) => answer(person, solutionOn(person.board));
const wrong = (person) => answer(person, solutionOn(person.board) + 1);
const resultsOf = async (bot) =>
  (await bot.rows('results')).map(({ kind, score, details }) => ({ kind, score, ...JSON.parse(details) }));

/** Ann hosts, and Bo has joined. */
async function started(options = {}) {
  const all = await newBot();
  await all.ann.slash('madmath party', { questions: 2, seconds: 10, ...options });
  await all.bo.press('Join');
  await all.ann.press('Start');
  return all;
}

test('only the host starts it, with two people, one party to a channel', async () => {
  const { bot, ann, bo } = await newBot();
  expect(await ann.inDm().slash('madmath party')).toBeRefused('party.in-dm');
  expect(await ann.slash('madmath party', { operations: '^' })).toBeRefused('madmath.bad-operations');
  const lobby = await ann.slash('madmath party');
  expect(await bo.slash('madmath party')).toBeRefused('party.in-use');
  expect(await ann.press('Start')).toBeRefused('party.too-few');
  expect(await ann.press('Join')).toBeRefused('party.joined');
  expect(await bo.press('Leave')).toBeRefused('party.not-in');
  await bo.press('Join', lobby);
  for (const label of ['Start', 'Cancel']) expect(await bo.press(label)).toBeRefused('party.host-only');
  await bot.wait(10 * MINUTE_MS);
  expect(ann.board).toSay('party.cancelled');
  expect(ann.board.labels).toEqual([]);
});

test('a bad option is refused with what would work', async () => {
  const { ann } = await newBot();
  const party = (options) => ann.slash('madmath party', options);
  expect(await party({ level: 'hard' })).toBeRefused('input.not-a-choice', { choices: ['easy', 'normal', 'mad'] });
  expect(await party({ questions: 51 })).toBeRefused('input.out-of-range', { name: 'questions', min: 1, max: 50 });
  expect(await party({ seconds: 7.5 })).toBeRefused('input.out-of-range', { name: 'seconds', min: 5, max: 120 });
});

test('speed earns points, an answer stays secret until the close, and the host gets the report', async () => {
  const { bot, ann, bo } = await started({ operations: '×' });
  const solution = solutionOn(ann.board);
  expect(ann.board).toSay('party.to-answer', { seconds: 10 });
  await bot.wait(2000);
  expect(await answer(ann, 'soon')).toBeRefused('madmath.no-number');
  const taken = await right(ann);
  expect(taken).toSay('party.waiting-for', { nameList: ['Bo'] });
  expect(taken.text).not.toContain('900');
  expect(await ann.press('My score')).toSay('party.card.nothing');
  expect(await ann.press('Answer')).toBeRefused('party.answered', { typed: String(solution) });

  const closed = await answer(bo, -1);
  expect(closed).toSay('party.one-right', { name: '**Ann**', seconds: 2 });
  expect(closed.text).toContain(`**${solution}**`);
  expect(closed.text).toMatch(/lead\D+900/);
  expect(rankedIn(closed)).toEqual(['1 Ann 900']);
  await bot.wait(PAUSE_MS + 5000);
  await right(bo);
  await bot.wait(6000);
  expect(ann.board).toSay('party.wins', { name: '**Ann**', points: 900, right: 1, count: 2 });
  expect(await bo.press('My score')).toSay('party.card.place', { place: 2, points: 750 });
  expect(await resultsOf(bot)).toMatchObject([
    { kind: 'party', score: 900, won: true, place: 1, players: 2, right: 1, questions: 2 },
    { kind: 'party', score: 750, won: false, place: 2 },
  ]);

  expect(await bo.press('Report')).toBeRefused('party.host-only');
  expect(ann.board).toSay('party.report-offer', { name: 'Ann', limitMs: HOUR_MS });
  const report = await ann.press('Report');
  const { files, isPrivate } = report;
  expect(rankedIn(report)).toEqual(['1 Ann 1/2', '2 Bo 1/2']);
  const rows = files['party.csv'].trim().split('\r\n').slice(1);
  expect(isPrivate).toBe(true);
  expect(rows.map((row) => row.split(',').toSpliced(4, 2).join())).toEqual([
    `1,Ann,900,1,${solution},right,2,900`,
    '1,Ann,900,2,,no answer,,0',
    '2,Bo,750,1,-1,wrong,2,0',
    expect.stringMatching(/^2,Bo,750,2,\d+,right,5,750$/),
  ]);
  await bot.wait(HOUR_MS);
  expect(ann.board.labels).toEqual([]);
});

test('an answer is timed by when it was sent, even if it is handled after the clock', async () => {
  const { bot, ann, bo, cy } = await started({ questions: 1 });
  const [openedMs, value] = [bot.nowMs, String(solutionOn(ann.board))];
  const { modal, pressed } = await ann.press('Answer');
  const send = (person, tookMs) =>
    bot.send(
      person,
      { kind: 'control', route: modal.custom_id, values: { value }, sentMs: openedMs + tookMs },
      pressed,
    );
  await bot.wait(10_500);
  expect(await send(cy, 10_001)).toBeRefused('party.too-late');
  await bot.wait(400);
  await send(ann, 10_000);
  await bot.wait(900);
  expect(await send(bo, 1000)).toSay('party.wins', { name: '**Bo**' });
  expect((await resultsOf(bot)).map(({ score }) => score)).toEqual([500, 950]);
});

test('people join late, and a form left open never answers the next question', async () => {
  const { bot, ann, bo, cy, boss } = await started();
  const open = await bo.press('Answer');
  await cy.press('Join');
  await right(ann);
  await bot.wait(13_000);
  expect(ann.board).toSay('party.question', { number: 2 });
  expect(await bo.submit(open, { value: String(solutionOn(ann.board)) })).toBeRefused('party.too-late');
  expect(await right(boss)).toSay('party.waiting-for', { nameList: ['Ann', 'Bo', 'Cy'] });
  expect(await heightOf(ann.board.message)).toBeLessThanOrEqual(SCREEN_PX);
  for (const person of [ann, bo, cy]) await wrong(person);
  expect(await resultsOf(bot)).toHaveLength(4);
});

test('a host may sit out, and nobody waits for someone who has left', async () => {
  const { bot, ann, bo, cy } = await newBot();
  await ann.slash('madmath party');
  await ann.press('Leave');
  for (const person of [bo, cy]) await person.press('Join');
  await ann.press('Start');
  await right(bo);
  expect(await wrong(cy)).toSay('party.get-ready');
  await bot.wait(PAUSE_MS);
  await right(bo);
  await cy.press('Leave', await cy.press('My score'));
  expect(ann.board).toSay('party.get-ready', { number: 3 });
  await ann.press('End party', await ann.press('My score'));
  expect(ann.board).toSay('party.wins', { name: '**Bo**', count: 2 });
  expect(await resultsOf(bot)).toMatchObject([{ score: 2000 }, { score: 0 }]);
  expect(await cy.press('New party')).toSay('party.invites', { name: '**Cy**' });
});

test('a party that nobody answers ends early, and one person alone earns no result', async () => {
  const { bot, ann } = await started({ questions: 50 });
  await right(ann);
  await bot.wait(MINUTE_MS);
  expect(ann.board).toSay('party.wins', { count: 4 });
  expect(ann.board).toSay('party.deserted');
  expect(await resultsOf(bot)).toEqual([]);
});

test('a clock that ran out while the bot was down starts again, and answers are kept', async () => {
  const { bot, ann, bo } = await started({ questions: 1 });
  await right(ann);
  bot.app.upSinceMs = bot.nowMs += HOUR_MS;
  bot.app.tables.clear();
  await bot.wait(4000);
  expect(await ann.press('Answer')).toBeRefused('party.answered');
  await right(bo);
  expect((await resultsOf(bot)).map(({ score }) => score)).toEqual([1000, 800]);
});

test('a hundred people answer at once, and the hundred and first is refused', async () => {
  const { bot, ann, bo } = await started({ questions: 1 });
  const crowd = Array.from({ length: 98 }, (_, i) => bot.person(i % 2 ? `=Guest${i}` : 'Ann'));
  await Promise.all(crowd.map((person) => person.press('Join')));
  for (const label of ['Join', 'Answer']) expect(await bot.person('Di').press(label)).toBeRefused('party.full');
  const form = await ann.press('Answer');
  const value = String(solutionOn(ann.board));
  const answers = await Promise.all([ann, bo, ...crowd].map((person) => person.submit(form, { value })));
  expect(answers.filter(({ refusal }) => refusal)).toEqual([]);
  const results = await resultsOf(bot);
  expect([results.length, results.filter(({ won }) => won).length]).toEqual([100, 1]);
  const csv = (await ann.press('Report')).files['party.csv'];
  for (const name of [",'=Guest97,", ',Ann (50),']) expect(csv).toContain(name);
});

test("a guest's answers are in their export, and the party goes on without their name", async () => {
  const { bot, ann, bo } = await started({ questions: 1 });
  await answer(bo, 987_654);
  expect(Object.values((await bo.slash('privacy export')).files).join()).toContain('987654');
  await bo.slash('privacy delete');
  await bo.press('Confirm');
  expect(await right(ann)).toSay('party.wins', { name: '**Ann**' });
  expect(await bot.dump()).not.toMatch(new RegExp(`${bo.id}|\\bBo\\b`));
});

test('a crowd that scored nothing is not told of "more" under a ranking that is not there', async () => {
  const { bot, ann, bo } = await started({ questions: 1 });
  for (let i = 0; i < 10; i++) await wrong(bot.person(`Guest ${i}`));
  for (const person of [ann, bo]) await wrong(person);
  expect(ann.board).toSay('party.no-winner');
  expect(ann.board).not.toSay('party.more-finishers');
});

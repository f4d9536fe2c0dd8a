import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/common/time.ts';
import { openSprint, scoreOf, start, TAP_POINTS, tap } from '../../src/games/madmath/sprint.ts';
import { newBot } from '../support/bot.ts';
import { rankedIn } from '../support/scores.ts';
import { seeded } from '../support/seeded.ts';
import { problemOn, solutionOn } from '../support/sums.ts';

/** Past the end of a sprint that has just begun. */
const WHOLE_MS = 62_000;

function choose(person, isRight, more = {}, board = person.board) {
  const { custom_id: route } = board.controls.find(({ label }) => (Number(label) === solutionOn(board)) === isRight);
  return person.bot.send(person, { kind: 'control', route, values: {}, ...more }, board);
}

/** Plays a sprint whose taps are right (+) or wrong (-), and gives the problems that were asked. */
async function run(person, taps, options = {}) {
  await person.slash('madmath sprint', options);
  await person.press('Start');
  const asked = [];
  for (const mark of taps) {
    asked.push(problemOn(person.board));
    await choose(person, mark === '+');
  }
  await person.bot.wait(WHOLE_MS);
  return asked;
}

test('a wrong tap costs a point, and each level and set of operations has its own best', async () => {
  const { bot, ann } = await newBot();
  await run(ann, '-+++-');
  expect(ann.board).toSay('sprint.first', { score: 2 });
  await run(ann, '+++');
  expect(ann.board).toSay('sprint.new-best', { score: 3, best: 2 });
  await run(ann, '+');
  expect(ann.board).toSay('sprint.scored', { score: 1, short: 2 });
  for (const options of [{ level: 'mad' }, { operations: 'x' }]) {
    await run(ann, '+', options);
    expect(ann.board).toSay('sprint.first');
  }
  await run(ann, '');
  expect(ann.board).toSay('sprint.no-taps');
  expect(await ann.press('New sprint')).toSay('sprint.to-beat', { best: 3 });
  const results = await bot.rows('results');
  expect(results.map(({ kind, score }) => [kind, score])).toEqual([2, 3, 1, 3, 1].map((score) => ['sprint', score]));
  expect([...bot.posts.values()].filter(({ labels }) => labels.length > 0)).toHaveLength(1);
});

test('a few hard problems outrank more easy ones', async () => {
  const { ann, bo, cy } = await newBot();
  await run(ann, '+++');
  await run(bo, '+++-', { level: 'normal' });
  await run(cy, '++', { level: 'mad' });
  expect(rankedIn(await ann.slash('leaderboard', { board: 'sprint' }))).toEqual(['1 Cy 6', '2 Bo 4', '3 Ann 3']);
  expect(await cy.slash('madmath sprint', { level: 'mad' })).toSay('sprint.scoring', { points: 3 });
});

test('a missed fact comes back in that sprint and in the next, until it is known', async () => {
  const { ann } = await newBot();
  const [missed, ...later] = await run(ann, '-++++++++', { operations: 'x' });
  expect(later.filter((problem) => problem === missed)).toHaveLength(1);
  expect(await run(ann, '++', { operations: '+' })).not.toContain(missed);
  expect(await ann.slash('madmath sprint')).toSay('sprint.to-revise', { count: 1 });
  expect(await run(ann, '++')).toContain(missed);
  expect(await ann.slash('madmath sprint')).not.toSay('sprint.to-revise');
});

test('only its owner taps, once for each problem, and a tap counts by when it was sent', async () => {
  const { bot, ann, bo } = await newBot();
  await ann.slash('madmath sprint');
  expect(await bo.press('Start')).toBeRefused('sprint.not-yours');
  const first = await ann.press('Start');
  expect(await choose(bo, true)).toBeRefused('sprint.not-yours');
  expect(await ann.slash('madmath sprint')).toBeRefused('sprint.running');
  await choose(ann, true);
  expect(await choose(ann, true, {}, first)).toBeRefused('board.stale');
  await bot.wait(60_500);
  expect(await choose(ann, true, { sentMs: bot.nowMs - 600 })).toSay('sprint.first', { score: 2 });

  await bo.press('New sprint');
  await bo.press('Start');
  await choose(bo, true);
  await bot.wait(60_500);
  expect(await choose(bo, true)).toSay('sprint.first', { name: '**Bo**', score: 1 });
});

test('a sprint whose clock ran out while the bot was down goes on from its last tap', async () => {
  const { bot, ann } = await newBot();
  await ann.slash('madmath sprint');
  await ann.press('Start');
  await bot.wait(20_000);
  await choose(ann, true);
  bot.app.upSinceMs = bot.nowMs += HOUR_MS;
  await bot.wait(1000);
  expect(ann.board).toSay('sprint.paused', { score: 1, seconds: 40 });
  await ann.press('Start');
  await choose(ann, true);
  await bot.wait(42_000);
  expect(ann.board).toSay('sprint.first', { score: 2 });
});

test.each(['easy', 'normal', 'mad'])('tapping at random, three times a second, does not pay at %s', (level) => {
  const context = { nowMs: 0, upSinceMs: 0, draw: seeded(1) };
  const person = { id: '1', name: 'Ann' };
  const scores = Array.from({ length: 5 }, () => {
    const opened = openSprint(person, { level, operations: ['+', '-', 'x', '/'] }, [], context);
    let { state } = start(opened.state, person, [], context);
    for (let count = 0; count < 180; count++)
      state = tap(state, person, state.phase.choices[context.draw(4)], 0, context).state;
    return scoreOf(state) / TAP_POINTS[level];
  });
  expect(scores.reduce((a, b) => a + b) / scores.length).toBeLessThan(2);
});

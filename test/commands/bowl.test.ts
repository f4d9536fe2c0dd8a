import { describe, expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '../../src/common/time.ts';
import { newBot } from '../support/bot.ts';

const upload = (text) => ({ name: 'scores', size: Buffer.byteLength(text), bytes: Buffer.from(text) });
const boxIn = ({ text }) => text.match(/```.*```/s)[0];
const scoresOn = ({ message }) => message.picture.bowlers.map(({ score }) => score);

/** The figures in each box of `/bowl stats`, or nothing for a box without games. */
async function statsOf(person) {
  const { text } = await person.slash('bowl stats');
  const [played, real] = text.match(/```.*?```/gs).map((box) => {
    const [games, average, high, strikes, spares, handicap] = box.match(/\d+|-(?= \|)/g)?.map(Number) ?? [];
    return games && { games, average, high, strikes, spares, handicap };
  });
  return { played, real };
}

async function enter(person, marks) {
  for (const mark of marks.split(' ')) await person.press(mark);
  return person.board;
}

describe('replay', () => {
  test('the sample opens after frame 1, and steps to 108, 135 and 112', async () => {
    const { ann } = await newBot();
    const first = await ann.slash('bowl replay');
    expect(first).toSay('replay.title', { frame: 1 });
    expect(first.message.embeds[0].footer.text).toContain('3');
    expect(first.labels).toEqual(['Next frame', 'Auto-play', 'Final score']);
    expect(await ann.press('Next frame')).toSay('replay.title', { frame: 2 });
    expect((await ann.press('Back')).text).toBe(first.text);
    expect(scoresOn(await ann.press('Final score'))).toEqual([108, 135, 112]);
  });

  test('each frame says who struck, spared and leads, and the last says who won', async () => {
    const { ann } = await newBot();
    const first = await ann.slash('bowl replay', { rolls: 'Al: X 72 X\nBo: 9/ 81 X' });
    expect(first).toSay('replay.strikes', { nameList: ['**Al**'] });
    expect(first).toSay('replay.spares', { nameList: ['**Bo**'] });
    expect(await ann.press('Next frame')).toSay('replay.lead', { nameList: ['**Al**'], score: 28 });
    await ann.slash('bowl replay');
    expect(await ann.press('Final score')).toSay('bowling.wins', { count: 1, score: 135 });
  });

  test("it is its opener's, blocks nobody, steps once a click, and ends after 3 hours", async () => {
    const { bot, ann, bo } = await newBot();
    const first = await ann.slash('bowl replay');
    expect(await bo.press('Next frame')).toBeRefused('replay.not-yours', { name: 'Ann' });
    await ann.press('Next frame', first);
    expect(await ann.press('Next frame', first)).toBeRefused('board.stale');
    for (const route of ['bowl replay', 'bowl play']) expect((await ann.slash(route)).isPrivate).toBe(false);
    await bot.wait(3 * HOUR_MS - 1);
    expect(bot.posts.get(first.id).labels).toContain('Back');
    await bot.wait(1);
    expect(bot.posts.get(first.id).labels).toEqual([]);
  });

  test('Auto-play moves on by itself, pauses from any of its frames, and stops at the end', async () => {
    const { bot, ann } = await newBot();
    await ann.slash('bowl replay');
    const playing = await ann.press('Auto-play');
    await bot.wait(5000);
    const paused = await ann.press('Pause', playing);
    await bot.wait(MINUTE_MS);
    expect(paused).toSay('replay.title', { frame: 4 });
    expect(ann.board.text).toBe(paused.text);
    await ann.press('Auto-play');
    await bot.wait(MINUTE_MS);
    expect(scoresOn(ann.board)).toEqual([108, 135, 112]);
  });

  test('a file of several games has a menu, and an unfinished one says so', async () => {
    const { ann } = await newBot();
    await ann.slash('bowl replay', { file: upload(`Ann ${'X '.repeat(12)}\nAnn 9- 8/`) });
    expect(scoresOn(await ann.press('Final score'))).toEqual([300]);
    await ann.choose('1');
    expect(await ann.press('Final score')).toSay('bowling.unfinished', { nameList: ['**Ann** (19)'] });
  });

  test('input that cannot be read is refused with its cause', async () => {
    const { ann } = await newBot();
    for (const [values, ...reason] of [
      [{ rolls: 'Ann X 78 9-' }, 'score-file.too-many-pins', { where: { values: { frame: 2 } } }],
      [{ rolls: 'X', file: upload('X') }, 'replay.file-and-rolls'],
      [{ players: 2 }, 'replay.sample-players'],
      [{ file: upload('') }, 'score-file.no-balls'],
      [{ file: { name: 'large', size: 2 ** 20 + 1 } }, 'score-file.too-large'],
      [{ file: { name: 'lost', size: 10 } }, 'file.no-download'],
    ])
      expect(await ann.slash('bowl replay', values)).toBeRefused(...reason);
  });
});

describe('score', () => {
  const PERFECT = Array(12).fill('X').join(' ');

  test('only legal balls are enabled, and a double tap enters one', async () => {
    const { ann } = await newBot();
    const keys = ({ labels }) => labels.filter((label) => label.length < 5).join(' ');
    const fresh = await ann.slash('bowl score', { players: 'Ann' });
    expect(keys(fresh)).toBe('0 1 2 3 4 5 6 7 8 9 Foul X');
    expect(keys(await ann.press('4'))).toBe('0 1 2 3 4 5 Foul / Undo');
    expect(await ann.press('4', fresh)).toBeRefused('board.stale');
    expect(keys(await enter(ann, 'Undo Foul'))).toBe('0 1 2 3 4 5 6 7 8 9 Foul / Undo');
  });

  test('only the opener and the mentioned bowlers keep the score, of this game and the next', async () => {
    const { ann, bo, cy } = await newBot();
    await ann.slash('bowl score', { players: `${bo} Cy` }, [bo]);
    await bo.press('X');
    for (const label of ['X', 'Undo', 'End game'])
      expect(await cy.press(label)).toBeRefused('scorekeeper.not-yours', { name: 'Ann' });
    await enter(ann, `${PERFECT} ${PERFECT}`.slice(2));
    expect(await cy.press('Next game')).toBeRefused('scorekeeper.not-yours', { name: 'Ann' });
    await bo.press('Next game');
    expect((await ann.press('End game')).labels).toEqual([]);
    expect([(await statsOf(bo)).real?.games, (await statsOf(cy)).real]).toEqual([1, undefined]);
  });

  describe("someone else's game", () => {
    const GUTTERS = Array(20).fill('0').join(' ');
    const averageOf = async (person) => (await statsOf(person)).real?.average;

    async function keptForBo() {
      const all = await newBot();
      await all.ann.slash('bowl score', { players: `${all.bo}` }, [all.bo]);
      return all;
    }

    test('waits for each bowler to confirm it, and is marked as self-reported', async () => {
      const { ann, bo, cy } = await newBot();
      await ann.slash('bowl score', { players: `${bo} ${cy} Di` }, [bo, cy]);
      const finished = await enter(ann, `${PERFECT} ${PERFECT} ${PERFECT}`);
      expect(finished).toSay('scorekeeper.waiting', { nameList: ['**Bo**', '**Cy**'] });
      expect(await ann.press('Confirm')).toBeRefused('scorekeeper.nothing-to-confirm');
      expect(await bo.press('Confirm', finished)).toSay('scorekeeper.waiting', { nameList: ['**Cy**'] });
      expect([await averageOf(bo), await averageOf(cy)]).toEqual([300, undefined]);
      expect((await cy.press('Confirm', finished)).labels).not.toContain('Confirm');
      expect((await statsOf(cy)).real).toMatchObject({ games: 1 });
      expect(await cy.slash('bowl stats')).toSay('bowling.stats.best', { score: 300, kind: 'real' });
    });

    test('is not agreed to by Undo or End game, or from a board that has changed', async () => {
      const { ann, bo } = await keptForBo();
      const seen = await enter(ann, GUTTERS);
      await bo.press('Undo');
      await ann.press('0');
      expect(await bo.press('Confirm', seen)).toBeRefused('board.stale');
      await ann.press('Undo');
      await bo.press('End game');
      expect(await averageOf(bo)).toBeUndefined();
    });

    test('stays as they confirmed it, however it is undone and rewritten, until they confirm again', async () => {
      const { ann, bo } = await keptForBo();
      await enter(ann, PERFECT);
      await bo.press('Confirm');
      for (const marks of ['Undo Undo', '0 0']) {
        await enter(ann, marks);
        expect(await averageOf(bo)).toBe(300);
      }
      await bo.press('Confirm');
      expect(await averageOf(bo)).toBe(270);
    });

    test.each([
      ['a slip after their press is fixed', '0 Undo', 300],
      ['their own ball is changed', 'Undo 0 /', undefined],
    ])('when %s', async (_, marks, average) => {
      const { ann, bo } = await keptForBo();
      await bo.press('X');
      await enter(ann, `${marks} ${PERFECT.slice(2)}`);
      expect(await averageOf(bo)).toBe(average);
    });

    test('on the next sheet counts only for whoever asked for it', async () => {
      const { ann, bo } = await newBot();
      await ann.slash('bowl score', { players: `Ann ${bo}` }, [bo]);
      await enter(bo, `${PERFECT} ${PERFECT}`);
      await bo.press('Next game');
      await enter(bo, `${GUTTERS} ${GUTTERS}`);
      expect([await averageOf(ann), await averageOf(bo)]).toEqual([300, 150]);
    });
  });

  test("any keyboard's commas part the names, which stay as typed", async () => {
    const { bot, ann } = await newBot();
    await ann.slash('bowl score', { players: '山田１、Ｂｏ，علي٣، Di､Ed' });
    const [{ state }] = await bot.rows('sessions');
    expect(JSON.parse(state).bowlers.map(({ name }) => name)).toEqual(['山田１', 'Ｂｏ', 'علي٣', 'Di', 'Ed']);
  });

  test('someone who has left the server is not put on a sheet', async () => {
    const { bot, ann } = await newBot();
    const di = bot.person('Di', { hasLeft: true });
    expect(await ann.slash('bowl score', { players: `${di}` }, [di])).toBeRefused('scorekeeper.unknown-bowler');
  });

  test('the bowlers are 1 to 10 different people', async () => {
    const { ann, bo } = await newBot();
    for (const [players, reason] of [
      [' , ', 'scorekeeper.no-bowlers'],
      ['a,b,c,d,e,f,g,h,i,j,k', 'scorekeeper.too-many-bowlers'],
      [String(bo).repeat(11), 'scorekeeper.too-many-bowlers'],
      ['Zoë, ZOË', 'scorekeeper.same-bowler'],
      [`ann, ${ann}`, 'scorekeeper.same-bowler'],
      [String(bo), 'scorekeeper.unknown-bowler'],
    ])
      expect(await ann.slash('bowl score', { players })).toBeRefused(reason);
  });

  test('Undo after the last ball takes the game out of the stats until it is finished again', async () => {
    const { ann } = await newBot();
    await ann.slash('bowl score', { players: 'ann' });
    await enter(ann, PERFECT);
    expect((await statsOf(ann)).real.high).toBe(300);
    await ann.press('Undo');
    expect((await ann.slash('bowl stats')).text).not.toContain('300');
    await ann.press('9');
    await ann.press('Next game');
    await enter(ann, `9 / ${'4 0 '.repeat(9).trim()}`);
    expect(await statsOf(ann)).toEqual({
      real: { games: 2, average: 174, high: 299, strikes: 50, spares: 10, handicap: 41 },
    });
    expect(await ann.slash('bowl stats')).toSay('bowling.stats.best', { score: 299, name: '**Ann**' });
  });

  test('both score files read back, whatever the names', async () => {
    const { bot, ann } = await newBot();
    const twin = bot.person('=1+1');
    await ann.slash('bowl score', { players: `=1+1, ${twin}, 漢字 | "X"` }, [twin]);
    const finished = await enter(ann, `${'X 7 / Foul 9 '.repeat(9)}X X 3 7 / X Foul 9`);
    const { files, isPrivate } = await ann.press('Score files');
    expect([isPrivate, ...Object.keys(files)]).toEqual([true, 'scorecard.txt', 'scorecard.csv']);
    for (const text of Object.values(files)) {
      await ann.slash('bowl replay', { file: upload(text) });
      const replayed = await ann.press('Final score');
      expect([boxIn(replayed), replayed.message.picture]).toEqual([boxIn(finished), finished.message.picture]);
    }
  });

  test('a channel has one lane, which a finished or idle game gives up', async () => {
    const { bot, ann, bo } = await newBot();
    await ann.slash('bowl score', { players: 'Ann' });
    expect(await bo.slash('bowl play')).toBeRefused('bowling.lane-in-use');
    const finished = await enter(ann, PERFECT);
    await bo.slash('bowl play');
    expect(await ann.slash('bowl score', { players: 'Ann' })).toBeRefused('bowling.lane-in-use');
    for (const label of ['Undo', 'Next game'])
      expect(await ann.press(label, finished)).toBeRefused('bowling.lane-in-use');
    expect((await ann.inThread().slash('bowl play')).isPrivate).toBe(false);
    await bot.wait(10 * MINUTE_MS);
    await ann.press('Next game');
    await bot.wait(3 * HOUR_MS - 1);
    expect(ann.board.labels).toContain('X');
    await bot.wait(1);
    expect(ann.board.labels).toEqual([]);
  });
});

describe('play', () => {
  test('a game in DMs goes to its final score, and counts as played', async () => {
    const ann = (await newBot()).ann.inDm();
    await ann.slash('bowl play');
    expect((await ann.press('Start')).message.picture).toMatchObject({ kind: 'deck' });
    await ann.choose('3');
    await enter(ann, 'Left Right');
    await ann.press('Hook left');
    const more = await ann.press('More');
    while (ann.board.labels.includes('Bowl')) await ann.press('Bowl');
    const { score } = ann.board.said.find(({ code }) => code === 'bowling.bowls').values;
    expect(await ann.press('Leave', more)).toBeRefused('lane.over');
    expect((await statsOf(ann)).played).toMatchObject({ games: 1, average: score });
    expect((await ann.press('Play again')).labels).toContain('Start');
  });

  test('each bowls their own ball, once a click', async () => {
    const { ann, bo, cy } = await newBot();
    const lobby = await ann.slash('bowl play');
    expect(await bo.press('Start')).toBeRefused('lane.join-first');
    await bo.press('Join', lobby);
    expect(await bo.press('Join', lobby)).toBeRefused('lane.joined-already');
    const started = await bo.press('Start', lobby);
    expect(await cy.press('Join', lobby)).toBeRefused('board.stale');
    for (const label of ['Bowl', 'Left', 'Hook left'])
      expect(await bo.press(label)).toBeRefused('lane.wrong-turn', { name: 'Ann' });
    expect(await cy.press('Bowl')).toBeRefused('lane.not-a-bowler');
    expect(await cy.press('Leave', lobby)).toBeRefused('lane.not-a-bowler');
    await ann.press('Left', started);
    expect(await ann.press('Left', started)).toBeRefused('input.double-click');
    await ann.press('Bowl', started);
    expect(await ann.press('Bowl', started)).toBeRefused('board.stale');
  });

  test('an absent bowler is bowled for, then dropped, and earns no stats', async () => {
    const { bot, ann, bo } = await newBot();
    await ann.slash('bowl play');
    await bo.press('Join');
    await bo.press('Start');
    while (bo.board.labels.includes('Bowl')) if (!(await bo.press('Bowl')).hasChanged) await bot.wait(MINUTE_MS);
    expect(bo.board).toSay('bowling.unfinished', { nameList: [expect.stringContaining('Ann')] });
    expect([await statsOf(ann), await statsOf(bo)].map(({ played }) => played?.games)).toEqual([undefined, 1]);
  });
});

test("a person's sixth replay in a channel ends their oldest there, and nobody else's", async () => {
  const { bot, ann, bo } = await newBot();
  const boards = [];
  for (const person of [bo, ann.in('102'), ann, ann, ann, ann, ann]) boards.push(await person.slash('bowl replay'));
  const ended = () => boards.map(({ id }) => bot.posts.get(id)).filter(({ labels }) => labels.length === 0);
  expect((await ann.slash('bowl replay', { players: 2 })).hasChanged).toBe(false);
  expect(ended()).toEqual([]);
  boards.push(await ann.slash('bowl replay'));
  expect(ended()).toMatchObject([{ id: boards[2].id, message: { embeds: boards[2].message.embeds } }]);
});

test.each([
  ['bowl play', {}, 'Start', 'Bowl'],
  ['bowl score', { players: 'Ann' }, 'X', 'X'],
  ['bowl replay', {}, 'Next frame', 'Next frame'],
])('/%s takes up a new nickname at its next press', async (route, values, press, next) => {
  const { bot, ann, bo } = await newBot();
  await ann.slash(route, values);
  ann.name = 'Nan';
  await ann.press(press);
  const [{ state }] = await bot.rows('sessions');
  expect([state.includes('"Nan"'), state.includes('"Ann"')]).toEqual([true, false]);
  expect(ann.board.text + (await bo.press(next)).text).toContain('Nan');
});

test('with bowling off, an empty record does not suggest it', async () => {
  const { ann, boss } = await newBot();
  expect((await ann.slash('bowl stats')).text).toContain('/bowl');
  await boss.slash('settings game', { game: 'bowling', enabled: false });
  expect((await ann.slash('bowl stats')).text).not.toContain('/bowl');
});

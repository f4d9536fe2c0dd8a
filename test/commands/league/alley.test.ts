import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../src/common/time.ts';
import { MAX_LEAGUES } from '../../../src/games/league/league.ts';
import { newBot } from '../../support/bot.ts';
import { enter, fill, pointsIn, recordIn, sheetIn, stored } from '../../support/secretary.ts';

const ROSTERS = {
  Owls: 'Dee 150, Eve 150',
  Pikes: 'Fay 150, Gus 150',
  Rams: 'Hal 150, Ivy 150',
  Yaks: 'Jo 150, Kim 150',
};

/** Four pairs who bowl two games. In week 1 Ann's Owls meet Bo's Pikes, and Cy's Rams the Yaks. */
async function doubles(schedule = { weeks: 3 }) {
  const people = await newBot();
  const { boss, ann, bo, cy } = people;
  await boss.slash('league create', { name: 'Doubles', games: 2, 'team-size': 2 });
  for (const [at, [name, players]] of Object.entries(ROSTERS).entries())
    await boss.slash('league team', { name, players, captain: [ann, bo, cy][at] });
  await boss.slash('league schedule', schedule);
  await boss.slash('league pair', { week: 1, team: 'Owls', opponent: 'Pikes' });
  return people;
}

async function weekOne(boss) {
  for (const [team, pins] of Object.entries({ Owls: 200, Pikes: 100, Rams: 180, Yaks: 120 }))
    await enter(boss, { team }, `${pins} ${pins}`, `${pins} ${pins}`);
}

const pairsIn = ({ matches }) => matches.map(({ match }) => [match.home, match.away].sort().join()).sort();

describe('setting up', () => {
  test('a manager creates a league, and its secretaries run it', async () => {
    const { bot, boss, ann, bo } = await newBot();
    expect(await ann.slash('league standings')).toBeRefused('league.none');
    expect(await ann.slash('league create', { name: 'Mine' })).toBeRefused('common.managers-only');
    expect(await boss.slash('league create', { name: 'A', 'game-points': '1.3' })).toBeRefused('league.bad-points');
    await boss.slash('league create', {
      name: 'A',
      percent: 80,
      'game-points': '2,5',
      'absent-penalty': 5,
      secretary: ann,
    });
    expect((await sheetIn(bot)).rules).toMatchObject({ percent: 80, gamePoints: 2.5, absentPenalty: 5, basis: 220 });
    expect(await bo.slash('league edit', { basis: 200 })).toBeRefused('league.secretary-only');
    await ann.slash('league secretary', { user: bo });
    await bo.slash('league edit', { basis: 200 });
    await bo.slash('league secretary', { user: ann, remove: true });
    expect(await ann.slash('league edit', { basis: 210 })).toBeRefused('league.secretary-only');
    expect((await sheetIn(bot)).rules).toMatchObject({ percent: 80, basis: 200 });
  });

  test('one of several is named, or is that of the channel, and no other server sees them', async () => {
    const { boss, ann } = await newBot();
    for (const name of ['Monday', 'Tuesday']) await boss.slash('league create', { name });
    await boss.in('202').slash('league create', { name: 'Friday' });
    expect(await boss.slash('league create', { name: ' monday' })).toBeRefused('league.name-taken');
    expect(await ann.slash('league standings')).toBeRefused('league.which');
    const { text, controls } = await ann.slash('league standings', { league: 'tue' });
    expect(text).toContain('Tuesday');
    expect((await ann.in('202').slash('league standings')).text).toContain('Friday');
    expect(await ann.slash('league standings', { league: 'Mondya' })).toBeRefused('league.misspelt', {
      meant: 'Monday',
    });
    expect(await ann.suggestions('league sheet', 'league', 'fri')).toEqual([{ name: 'Friday', value: 'Friday' }]);
    const elsewhere = { kind: 'control', route: controls[0].custom_id, values: {} };
    expect(await ann.bot.send(ann.inServer('300'), elsewhere)).toBeRefused('league.gone');
  });

  test('a server has only so many, and deleting one leaves nothing of it', async () => {
    const { bot, boss, ann } = await doubles();
    await weekOne(boss);
    expect(await ann.slash('league delete')).toBeRefused('league.secretary-only');
    await boss.slash('league delete');
    await boss.press('Confirm');
    expect(await stored(bot)).toBe('[[],[],[]]');
    for (let count = 0; count < MAX_LEAGUES; count++) await boss.slash('league create', { name: `L${count}` });
    expect(await boss.slash('league create', { name: 'More' })).toBeRefused('league.too-many-leagues');
  });

  test('a team that may be a slip is refused', async () => {
    const { bot, boss } = await doubles();
    const before = await stored(bot);
    for (const [options, code] of [
      [{ name: 'Owls', players: 'Dee 412' }, 'league.bad-average'],
      [{ name: 'Owls', players: 'Dee, dee' }, 'league.twice'],
      [{ name: 'Owls', players: 'Dea' }, 'league.lookalike'],
      [{ name: 'Pieks', players: 'Zed' }, 'league.lookalike'],
      [{ name: 'Bye', players: 'Zed' }, 'league.kept-word'],
      [{ name: 'Owls', rename: 'PIKES' }, 'league.name-taken'],
    ]) {
      expect(await boss.slash('league team', options)).toBeRefused(code);
    }
    expect(await stored(bot)).toBe(before);
  });

  test('scores follow a new name, and a team that leaves keeps those it has', async () => {
    const { bot, boss } = await doubles();
    await weekOne(boss);
    await boss.slash('league team', { name: 'Owls', rename: 'A "home" 100%' });
    await boss.slash('league bowler', { name: 'Dee', rename: 'Deirdre' });
    await boss.slash('league team', { name: 'Rams', remove: true });
    expect(await pointsIn(bot)).toEqual({ 'A "home" 100%': 3, Pikes: 0, Rams: 3, Yaks: 0 });
    expect(await recordIn(bot, 'Deirdre')).toMatchObject({ team: 'A "home" 100%', pins: 400 });
    expect(JSON.stringify((await sheetIn(bot)).next)).not.toContain('Rams');
    await boss.slash('league team', { name: 'Newts', players: 'Zed' });
    await boss.slash('league team', { name: 'Newts', remove: true });
    await boss.slash('league bowler', { name: 'Zed', remove: true });
    expect(JSON.stringify(await sheetIn(bot))).not.toMatch(/Newts|Zed/);
  });

  test("a name on the sheet becomes a member's only when someone vouches for it", async () => {
    const { bot, ann, bo } = await doubles();
    const dee = bot.person('Dee');
    expect(await bot.person('Zed').slash('league join')).toBeRefused('league.join-how');
    expect(await dee.slash('league join')).toSay('league.claim');
    expect(await dee.slash('league leave')).toBeRefused('league.on-no-team');
    for (const person of [dee, bo]) expect(await person.press('Approve')).toBeRefused('league.approvers-only');
    await ann.press('Approve');
    const own = await dee.slash('league me');
    expect([own.isPrivate, own.text]).toEqual([true, expect.stringMatching(/ 150 \|\n.* 63 \|/)]);
    expect(own).toSay('league.next.on-lanes', { week: 1, opponent: '**Pikes**' });
    expect(await bo.slash('league join', { name: 'Dee' })).toBeRefused('league.not-yours');
  });
});

describe("a captain's night", () => {
  test("only the secretary and that match's captains enter it, and each change is recorded", async () => {
    const { bot, boss, ann, bo, cy } = await doubles();
    const form = await ann.slash('league score');
    for (const person of [cy, bot.person('Manager', { isManager: true })]) {
      expect(await person.slash('league score', { team: 'Owls' })).toBeRefused('league.captains-only');
      expect(await fill(person, form, '1 1')).toBeRefused('league.captains-only');
    }
    expect(await ann.slash('league score', { week: 3 })).toBeRefused('league.not-yet');
    await fill(ann, form, '１６０, 170', 'absent');
    await enter(ann, { team: 'Pikes' }, '150 150', '150 - ', 'Zed: - 150');
    expect(await pointsIn(bot)).toMatchObject({ Owls: 2.5, Pikes: 0.5 });
    await enter(bo, { team: 'Owls', week: 1 }, '100 170');
    expect(await pointsIn(bot)).toMatchObject({ Owls: 1, Pikes: 2 });
    expect(await recordIn(bot, 'Zed')).toMatchObject({ team: null, games: 1 });
    expect(await recordIn(bot, 'Eve')).toMatchObject({ games: 0 });
    const changes = await boss.slash('league changes');
    expect(changes).toSay('stored.league.changed', { bowler: 'Dee', was: [160, 170], now: [100, 170] });
    expect(changes.text.match(/\*\*\w+\*\*/g).slice(0, 2)).toEqual(['**Bo**', '**Ann**']);
  });

  test('a form that is refused opens again as it was typed', async () => {
    const { bot, ann } = await doubles();
    const before = await stored(bot);
    for (const [typed, code] of [
      [['301'], 'league.bad-score'],
      [['150.160'], 'league.bad-score'],
      [['1 2 3'], 'league.too-many-games'],
      [['1', '2', 'Zed 3'], 'league.too-many-scores'],
      [['1', '', 'dee: 3'], 'league.twice'],
      [['1', '', 'Guss: 3'], 'league.lookalike'],
      [['1', '', 'Zed'], 'league.bad-line'],
    ]) {
      expect(await enter(ann, {}, ...typed)).toBeRefused(code);
      const { modal } = await ann.press('Fix it');
      expect(modal.components.map(({ component }) => component.value ?? '').slice(0, typed.length)).toEqual(typed);
    }
    expect(await stored(bot)).toBe(before);
  });

  test('the form is for the week that the team has still to fill', async () => {
    const { bot, ann, bo } = await doubles();
    const weekOf = async (captain) => (await captain.slash('league score')).modal.custom_id.split(':')[3];
    expect(await enter(ann, {}, '150 150')).toSay('league.match.short', { count: 1 });
    expect(await weekOf(ann)).toBe('1');
    await enter(ann, {}, undefined, '', 'vacant');
    await bot.wait(7 * DAY_MS);
    expect([await weekOf(ann), await weekOf(bo)]).toEqual(['2', '1']);
  });

  test('a position week is paired by the standings, and stays so once it has a score', async () => {
    const { bot, boss, ann } = await doubles({ weeks: 3, 'position-weeks': '2' });
    expect(await ann.slash('league schedule', { week: 2 })).toSay('league.schedule.by-position');
    await weekOne(boss);
    await enter(ann, {}, '150 150', '150 150');
    await boss.slash('league override', { team: 'Pikes', week: 1, points: '3', note: 'An ineligible bowler' });
    expect(pairsIn(await sheetIn(bot, 2))).toEqual(['Owls,Rams', 'Pikes,Yaks']);
  });

  test('a ruling needs a note, stays within the points, and can be taken back', async () => {
    const { bot, boss, ann } = await doubles();
    await weekOne(boss);
    const rule = (options, person = boss) => person.slash('league override', { team: 'Pikes', ...options });
    expect(await rule({ points: '3', note: 'Why' }, ann)).toBeRefused('league.secretary-only');
    expect(await rule({ points: '3' })).toBeRefused('league.note-needed');
    expect(await rule({ points: '2', 'opponent-points': '2', note: 'Why' })).toBeRefused('league.bad-points', {
      max: 1,
    });
    expect(await rule({ points: '2½', note: '@everyone' })).toSay('league.match.ruling', { note: '\\@everyone' });
    expect(await pointsIn(bot)).toMatchObject({ Owls: 0.5, Pikes: 2.5 });
    await rule({ team: 'Owls', forfeit: true });
    expect(await pointsIn(bot)).toMatchObject({ Owls: 0, Pikes: 0 });
    await rule({});
    expect(await pointsIn(bot)).toMatchObject({ Owls: 3, Pikes: 0 });
  });
});

describe('one press', () => {
  async function sheetOf(keeper, players, mark) {
    let board = await keeper.slash('bowl score', { players });
    while (!board.labels.includes('Next game') && board.labels.includes('0')) board = await keeper.press(mark);
    return board;
  }

  test("counts a finished sheet once, as its bowlers' next game", async () => {
    const { bot, ann, cy } = await doubles();
    await sheetOf(ann, 'dee, Stranger', 'X');
    expect(await cy.press('Count for league')).toBeRefused('league.captains-only');
    expect(await ann.press('Count for league')).toSay('league.count.left-out', { nameList: ['Stranger'] });
    expect(await ann.press('Count for league')).toBeRefused('league.count.already', { week: 1, game: 1 });
    await ann.slash('bowl correct', { player: 'dee', frame: 1, balls: '0 0' });
    await ann.press('Count for league');
    await sheetOf(ann, 'Dee', 'X');
    expect(await ann.press('Count for league')).toSay('league.count.done', { game: 2 });
    expect(await recordIn(bot, 'Dee')).toMatchObject({ games: 2, pins: 570 });
  });

  test('counts a game that was played here, and is not offered without a league', async () => {
    const { bot, boss, ann } = await doubles();
    await boss.slash('league bowler', { name: 'Eve', member: ann });
    await ann.slash('bowl play');
    await ann.press('Rookie');
    while (ann.board.labels.includes('Bowl')) await ann.press('Bowl');
    await ann.press('Count for league');
    expect(await recordIn(bot, 'Eve')).toMatchObject({ games: 1, pins: (await bot.rows('results'))[0].score });
    expect((await sheetOf(ann.inServer('300'), 'Dee', 'X')).labels).not.toContain('Count for league');
  });
});

test('a finished season names its champions, and the next starts from its averages', async () => {
  const { bot, boss, ann } = await doubles({ weeks: 1 });
  await boss.slash('league edit', { 'establish-games': 2 });
  expect(await boss.slash('league next', { name: 'Spring' })).toBeRefused('league.no-scores-yet');
  await weekOne(boss);
  for (const route of ['league awards', 'league sheet']) {
    const answer = await ann.slash(route);
    expect(answer).toSay('league.standings.champions', { nameList: ['**Owls**'] });
    expect(answer).toSay('sheet.award.improved');
  }
  expect(await boss.slash('league next', { name: 'Spring' })).toSay('league.standings.champions');
  expect(await recordIn(bot, 'Dee')).toMatchObject({ team: 'Owls', games: 0, entering: 200, handicap: 18 });
  expect(await ann.slash('league standings')).toSay('league.standings.none');
  expect(await ann.slash('league standings', { league: 'Doubles' })).toSay('league.standings.champions');
  expect(await ann.slash('league score', { league: 'Doubles' })).toBeRefused('league.past');
});

test('/help leads to leagues, where there can be one', async () => {
  const { ann } = await newBot();
  await ann.inDm().slash('help');
  expect(await ann.inDm().press('More')).not.toSay('league.help');
  await ann.slash('help');
  expect(await ann.press('More')).toSay('league.help');
  await ann.press('All games');
  await ann.press('Bowling');
  expect(await ann.press('Leagues')).toSay('league.help.text');
});

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../src/common/time.ts';
import { createLanguage } from '../../../src/locales/language.ts';
import { purgeServer } from '../../../src/store/servers.ts';
import { personalDataJson } from '../../../src/views/personal-data.ts';
import { newBot } from '../../support/bot.ts';
import { newPostgres } from '../../support/databases.ts';
import { inProcess } from '../../support/in-process.ts';
import { hasPostgres } from '../../support/postgres.ts';
import { scratch } from '../../support/process.ts';
import { enter, imported, sheetIn, stored, upload, weeksOf } from '../../support/secretary.ts';

const newFile = (name = 'pinwheel.db') => join(scratch(), name);

/** Dov bowls for the Otters, captains them, is a secretary, has changed a score and has a file waiting. */
async function withDov(url) {
  const { bot, boss } = await newBot({ url });
  const dov = bot.person('Dov Vance');
  await boss.slash('league create', { name: 'Thursday', secretary: dov });
  await imported(boss, weeksOf(1, 2));
  await boss.slash('league team', { name: 'Otters', captain: dov });
  await dov.slash('league join');
  await enter(dov, { week: 1 }, '150 151 152', '199 198 197');
  await dov.slash('league import', upload(weeksOf(3)));
  return { bot, boss, dov };
}

async function forget(person) {
  await person.slash('privacy delete');
  await person.press('Confirm');
}

describe.each(Object.entries({ SQLite: newFile, ...(hasPostgres && { PostgreSQL: newPostgres }) }))(
  'on %s',
  (_, newUrl) => {
    test('a deletion leaves every figure, under no name of theirs', async () => {
      const { bot, boss, dov } = await withDov(await newUrl());
      const before = JSON.stringify(await sheetIn(bot));
      await forget(dov);
      expect(await bot.dump()).not.toMatch(new RegExp(`Dov Vance|${dov.id}`));
      expect(JSON.stringify(await sheetIn(bot))).toBe(before.replaceAll('Dov Vance', 'Someone'));
      expect(await boss.slash('league changes')).toSay('stored.league.changed', {
        bowler: 'Someone',
        now: [150, 151, 152],
      });
    });

    test('a backup has all of it, and a purge leaves none', async () => {
      const [url, copy, file] = [await newUrl(), newFile(), newFile('copy.gz')];
      const { bot } = await withDov(url);
      for (const [DATABASE_URL, command] of [
        [url, 'backup'],
        [copy, 'restore'],
      ])
        expect(await inProcess([command, file], { env: { DATABASE_URL } })).toMatchObject({ status: 0 });
      expect(await sheetIn((await newBot({ url: copy })).bot)).toEqual(await sheetIn(bot));
      await bot.app.store.transact('100', (db) => purgeServer(db, '100', bot.nowMs));
      expect([await stored(bot), await bot.rows('leagueDrafts')]).toEqual(['[[],[],[]]', []]);
    });
  },
);

test("an export has a person's own part, and nobody else's scores", async () => {
  const { dov } = await withDov();
  const { files } = await dov.slash('privacy export');
  const [{ leagues, leagueChanges, leagueDrafts }] = JSON.parse(files['pinwheel-data.json']).servers;
  expect(leagues).toMatchObject([
    { name: 'Thursday', isSecretary: true, captainOf: ['Otters'], nights: [{ scores: [150, 151, 152] }, { week: 2 }] },
  ]);
  expect([leagues[0].changesAboutYou.length, leagueChanges.length, leagueDrafts.length]).toEqual([4, 3, 1]);
  expect(JSON.stringify([leagues, leagueChanges])).not.toContain('Esme');
});

test('an export words a change that is about a member', () => {
  // A language of its own, since one that has said the sentence before passes over a missing value.
  const t = createLanguage('en', { 'ledger.someone': 'S', 'stored.league.captain': '{member} of {team}' });
  const json = personalDataJson(t, { code: 'stored.league.captain', what: '{"team":"Owls"}' });
  expect(JSON.parse(json).what).toBe('S of Owls');
});

test('in singles the team loses their name too, and so does news that is still stored', async () => {
  const { bot, boss, bo, cy } = await newBot();
  const gone = ['Quentin', 'Zebedee'].map((name) => bot.person(name));
  await boss.slash('league create', { name: 'Singles', where: 'here', 'team-size': 1 });
  for (const person of [...gone, bo, cy]) await person.press('Join');
  await boss.press('Start');
  await bot.wait(7 * DAY_MS);
  await gone[0].press('League game');
  for (const person of gone) await forget(person);
  expect(await bot.dump()).not.toMatch(new RegExp(gone.flatMap(({ id, name }) => [id, name]).join('|')));
  expect((await sheetIn(bot)).standings.map(({ name }) => name).sort()).toEqual(['Bo', 'Cy', 'Someone', 'Someone 2']);
});

test('earlier seasons lose a name that was tied to its member only later, and other leagues keep theirs', async () => {
  const { bot, boss } = await newBot();
  const dov = bot.person('Dov');
  await boss.slash('league create', { name: 'Autumn' });
  for (const name of ['Winter', 'Spring']) {
    await imported(boss, weeksOf(1));
    await boss.slash('league next', { name });
  }
  await boss.slash('league bowler', { name: 'Dov Vance', member: dov });
  await boss.slash('league create', { name: 'Seniors' });
  await boss.slash('league team', { league: 'Seniors', name: 'Owls', players: 'Dov Vance' });
  const [{ leagues }] = JSON.parse((await dov.slash('privacy export')).files['pinwheel-data.json']).servers;
  expect(leagues.map(({ name }) => name).sort()).toEqual(['Autumn', 'Spring', 'Winter']);
  await forget(dov);
  const naming = (await bot.rows('leagues')).filter(({ setup }) => setup.includes('Dov Vance'));
  expect(naming.map(({ name }) => name)).toEqual(['Seniors']);
  expect(JSON.stringify(await bot.rows('leagueWeeks'))).not.toContain('Dov Vance');
});

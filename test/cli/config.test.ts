import { mkdirSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadConfig, tokenOf } from '../../src/cli/config.ts';
import { placeOf } from '../../src/cli/database.ts';
import { scratch } from '../support/process.ts';

const home = process.cwd();
beforeEach(() => process.chdir(scratch()));
afterEach(() => process.chdir(home));

const TEXT = 'DISCORD_TOKEN=a.b-c\r\nDATABASE_URL=café.db \r\nHTTP_PORT=\r\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8, with HTML in a comment', Buffer.from(`# <meta charset="latin1">\n${TEXT}`)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads a .env that Notepad saved as %s', (_, bytes) => {
  writeFileSync('.env', bytes);
  expect(loadConfig({})).toMatchObject({ DISCORD_TOKEN: 'a.b-c', DATABASE_URL: 'café.db' });
  expect(loadConfig({}).HTTP_PORT).toBeUndefined();
});

test('reads an ANSI .env with accents in its comments, and refuses one with an accent in a value', () => {
  writeFileSync('.env', `# café\r\n${TEXT.replace('é', 'e')}`, 'latin1');
  expect(loadConfig({})).toMatchObject({ DISCORD_TOKEN: 'a.b-c', DATABASE_URL: 'cafe.db' });
  writeFileSync('.env', TEXT, 'latin1');
  expect(() => loadConfig({})).toThrow(/^DATABASE_URL .*UTF-8/);
});

test('refuses a line that was added in another encoding', () => {
  writeFileSync('.env', Buffer.concat([Buffer.from(TEXT), Buffer.from('LOG_LEVEL=warn\r\n', 'utf16le')]));
  expect(() => loadConfig({})).toThrow(/^\.env .*UTF-8/);
});

test.each(['a$b$$c.db', '"a$b$$c.db"', "'a$b$$c.db' # mine", 'a$b$$c.db # mine'])(
  'reads %s from Compose as from .env',
  (DATABASE_URL) => {
    expect(loadConfig({ PINWHEEL_RAW_ENV: '1', DATABASE_URL }).DATABASE_URL).toBe('a$b$$c.db');
  },
);

test('the environment wins, unless it is empty', () => {
  writeFileSync('.env', TEXT);
  const config = loadConfig({ DISCORD_TOKEN: 'other', DATABASE_URL: ' ' });
  expect(config).toMatchObject({ DISCORD_TOKEN: 'other', DATABASE_URL: 'café.db' });
});

test.each(['"a.b"', "'Bot a.b'", 'bot  "a.b"', '“a.b”', ' a.b\u200b'])('forgives the token %s', (DISCORD_TOKEN) => {
  expect(tokenOf(loadConfig({ DISCORD_TOKEN }))).toBe('a.b');
});

test('notices .env.txt, and a .env that is a folder', () => {
  writeFileSync('.env.txt', TEXT);
  expect(() => tokenOf(loadConfig({}))).toThrow('Rename .env.txt');
  mkdirSync('.env');
  expect(() => loadConfig({})).toThrow(".env can't be read");
});

test.each([
  ['DISCORD_TOKEN', 'my secret'],
  ['DATABASE_URL', 'mysql://ann:secret@localhost/db'],
  ['DATABASE_URL', 'postgres:/ann:secret@localhost/db'],
  ['DATABASE_URL', 'postgres://ann:secret'],
  ['DATABASE_URL', 'host=localhost password=secret'],
  ['DATABASE_URL', 'sqlite:pinwheel.db'],
  ['DATABASE_URL', '“data/pinwheel.db”'],
  ['DATABASE_URL', 'data\new.db'],
  ['DISCORD_API_URL', 'localhost:3000'],
  ['DISCORD_GUILD_ID', 'My Server'],
  ['SHARD_COUNT', '0'],
  ['SHARD_IDS', '0,one'],
  ['SHARD_IDS', '0'],
  ['USER_RATE_LIMIT', '-1'],
  ['HTTP_PORT', '65536'],
  ['LOG_LEVEL', 'loud'],
])('refuses %s=%s by name, without repeating it', (name, value) => {
  expect(() => loadConfig({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*secret).+\\.$`));
});

test('names all the bad variables at once', () => {
  expect(() => loadConfig({ HTTP_PORT: 'x', LOG_LEVEL: 'x' })).toThrow(/HTTP_PORT.*LOG_LEVEL/);
});

test.each([
  ['postgres://ann:se@cret@localhost:5432/db?sslmode=require', 'postgres://localhost:5432/db'],
  ['postgresql://localhost/db?user=ann&password=se@cret', 'postgresql://localhost/db'],
  ['postgres://ann:secret@/db?host=/run/postgresql', 'postgres:///db'],
])('takes %s, and shows it without its password', (DATABASE_URL, place) => {
  expect(placeOf(loadConfig({ DATABASE_URL }).DATABASE_URL)).toBe(place);
});

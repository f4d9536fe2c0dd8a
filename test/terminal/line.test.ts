import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { unlessRefused } from '../../src/common/refusal.ts';
import { MAX_FILE_BYTES } from '../../src/score-files/limits.ts';
import { parseLine } from '../../src/terminal/line.ts';
import { newDirectory } from '../../src/terminal/names.ts';
import { scratch } from '../support/process.ts';
import { runs } from '../support/runs.ts';

const parse = (line) => parseLine(ROUTES, line, newDirectory());
const bob = { ...newDirectory().people.named('Bob'), isBot: false };
const lobby = newDirectory().channels.named('lobby').id;

test.each([
  ['/craps bet 100', { amount: '100' }],
  ['/CRAPS  Bet 60 place 6', { amount: '60', on: 'place 6' }],
  ['/craps bet 60 on:place 6', { amount: '60', on: 'place 6' }],
  ['/craps bet on: hard 8 amount:5', { amount: '5', on: 'hard 8' }],
  ['/craps bet amount:1 000 on:field', { amount: '1 000', on: 'field' }],
  ['/craps bet "1 000" don\'t pass', { amount: '1 000', on: "don't pass" }],
  ['/craps table winners:Come-Down', { winners: 'come-down' }],
  ['/craps table come-down 10', { winners: 'come-down', seconds: 10 }],
  ['/craps table ３０', { seconds: 30 }],
  ['/craps table seconds:٣٠', { seconds: 30 }],
  ['/craps table seconds：３０', { seconds: 30 }],
  ['/roulette bet 10 on:1-2-3, red', { amount: '10', on: '1-2-3, red' }],
  ['/roulette bet 10 red, 19', { amount: '10', on: 'red, 19' }],
  ['/madmath challenge @Bob easy', { opponent: bob, level: 'easy' }],
  ['/madmath ask 12 x 7', { problem: '12 x 7' }],
  ['/bankroll give Bob 1 000', { user: bob, amount: '1 000' }],
  ['/bowl score Ann, Bo', { players: 'Ann, Bo' }],
  ['/bowl replay rolls:X 7/ 9- players:1', { rolls: 'X 7/ 9-', players: 1 }],
  ['/bowl replay 7/ X 9- players:1', { rolls: '7/ X 9-', players: 1 }],
  ['/league create Thursday Mixed games:2', { name: 'Thursday Mixed', games: 2 }],
  ['/fair phrase a: b', { text: 'a: b' }],
  ['/fair phrase my text: b', { text: 'my text: b' }],
  ['/settings game craps off', { game: 'craps', enabled: false }],
  ['/settings channel allow #Lobby', { action: 'allow', channel: lobby }],
  ['/settings set min-bet:5 max-bet:50', { 'min-bet': '5', 'max-bet': '50' }],
])('%s', (line, values) => expect(parse(line).values).toEqual(values));

test.each([
  ['/crpas bet 5', 'terminal.misspelled-command', { usage: '/craps bet amount [on]' }],
  ['/craps', 'terminal.which-command', { usages: expect.stringContaining('/craps table [seconds] [winners]') }],
  ['/bet 5', 'terminal.which-command', { usages: expect.stringContaining('/roulette bet amount on') }],
  ['/poker', 'terminal.unknown-command', { choices: expect.arrayContaining(['/bowl', '/craps']) }],
  ['/roulette bet 10', 'terminal.missing-option', { name: 'on', description: expect.stringContaining(' ') }],
  ['/craps bet amout:5', 'terminal.misspelled-option', { meant: 'amount' }],
  ['/craps table 4', 'input.out-of-range', { min: 5, max: 300 }],
  ['/craps table winners:maybe', 'input.not-a-choice', { choices: ['stay-up', 'come-down'] }],
  ['/craps table 10 seconds:20', 'terminal.option-twice', { name: 'seconds' }],
  ['/craps leave now', 'terminal.no-place', { typed: 'now' }],
  ['/settings game craps maybe', 'input.not-a-choice', { choices: ['yes', 'no'] }],
  ['/bankroll show @', 'terminal.no-name', { example: '@Bob' }],
  ['/bowl replay game.txt', 'terminal.no-file', { typed: 'game.txt' }],
  ['/bowl replay file:test', 'terminal.not-a-file', { typed: 'test' }],
])('%s is refused as %s', (line, code, values) =>
  expect(() => parse(line)).toThrow(expect.objectContaining({ code, values: expect.objectContaining(values) })),
);

test('a person has one id in any letter case, and is mentioned as Discord would', () => {
  expect(parse('/bankroll show BOB').values.user.id).toBe(bob.id);
  expect(parse('/bowl score Ann, @Bob , a@b')).toMatchObject({
    values: { players: `Ann, <@${bob.id}> , a@b` },
    mentioned: [bob],
  });
});

test('a file is read, unless it is too large', () => {
  const path = join(scratch(), 'my game.txt');
  writeFileSync(path, 'X X');
  const file = { name: 'my game.txt', size: 3, bytes: Buffer.from('X X') };
  expect(parse(`/bowl replay "${path}" 2`).values).toEqual({ file, players: 2 });
  writeFileSync(path, Buffer.alloc(2 * MAX_FILE_BYTES));
  expect(parse(`/bowl replay "${path}"`).values.file).toEqual({ name: 'my game.txt', size: MAX_FILE_BYTES + 1 });
});

test('any line is refused, or has values that its options accept', () => {
  const names = [...ROUTES.slashes.values()].flatMap(({ options }) => Object.keys(options).map((name) => `${name}:`));
  const piece = fc.oneof(
    fc.constantFrom(...names),
    fc.constantFrom(' ', ' ', '"', "'", '@', '#', '/', '.', '10', 'easy', 'no'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const route = fc.constantFrom('', 'craps', ...ROUTES.slashes.keys());
  let read = 0;
  fc.assert(
    fc.property(route, fc.array(piece, { maxLength: 8 }), (words, pieces) => {
      const done = unlessRefused(() => parse(`/${words} ${pieces.join('')}`));
      if (!done) return;
      read++;
      for (const [name, { Value }] of Object.entries(ROUTES.slashes.get(done.route).options))
        Value.parse(done.values[name]);
    }),
    { numRuns: runs(2000) },
  );
  expect(read).toBeGreaterThan(500);
});

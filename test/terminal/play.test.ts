import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { unlessRefused } from '../../src/common/refusal.ts';
import { DAY_MS } from '../../src/common/time.ts';
import { english as t } from '../../src/locales/language.ts';
import { waitMsOf } from '../../src/terminal/clock.ts';
import { controlFor } from '../../src/terminal/controls.ts';
import { inProcess } from '../support/in-process.ts';
import { pinwheel, scratch } from '../support/process.ts';

/** What was printed before the first line, and then in answer to each. A list of flags gets a process of its own. */
async function play(lines, script = {}, options = {}) {
  const given = { input: `${lines.join('\n')}\n`, ...options };
  const run = Array.isArray(script) ? pinwheel(['play', ...script], given) : inProcess(['play', script], given);
  const { status, out, err } = await run;
  expect(status, err).toBe(0);
  const [welcome, ...answers] = out.split(/^\w+ #\w+ >.*\n/m);
  return { welcome, answers, out, err };
}

test('a command, Enter, a label and a modal play the scripted rolls in order', async () => {
  const cwd = scratch();
  const lines = ['/craps bet 100', '', 'CHANGE', '', 'field', 'sotp', 'st', '', ':quit', '/craps bet 1'];
  const { answers, out, err } = await play(lines, ['--dice', '6-5,1-1,6-4'], { cwd });
  expect(answers).toEqual([
    expect.stringMatching(/natural.*Bankroll +\$600.00.*\[Bet again ⏎\] \[Change bet\]/s),
    expect.stringMatching(/Bankroll +\$500.00/),
    expect.stringMatching(/Enter keeps \$100.00.*hits field for \$100.*Bankroll +\$600.00/s),
    expect.stringContaining(t('terminal.misspelled-button', { typed: 'sotp', meant: 'Stop' })),
    expect.not.stringContaining('['),
    expect.stringContaining(t('terminal.nothing-to-press')),
    '',
  ]);
  expect(out).not.toMatch(/\*\*|```|\\|\p{Cc}\[\d+m/u);
  expect([err, existsSync(join(cwd, 'data'))]).toEqual(['', false]);
});

test('a wait stops at each deadline, and a channel keeps what was missed', async () => {
  const lines = ['/craps table 10', 'pass', ':wait 9', ':wait 11', ':in lobby', 'roll', ':wait 30d', ':in general'];
  const { answers } = await play(lines, { dice: '2-2,3-3,1-3' });
  expect(answers[2]).not.toContain('2 + 2');
  expect(answers[3]).toMatch(/2 \+ 2.*in 10 seconds.*3 \+ 3.*in 10 seconds/s);
  expect(answers[5]).toContain(t('terminal.no-button', { typed: 'roll' }));
  expect(answers[6].trim()).toBe(t('terminal.waited', { waitMs: 30 * DAY_MS }));
  expect(answers[7]).toMatch(/closed.*Player +\+\$10.00/s);
});

test('a number is pressed only by typing it whole', () => {
  const keys = ['19', '20'].map((label) => ({ label, route: label, isEnabled: true, style: 2 }));
  expect(controlFor(ROUTES, '19', [keys]).route).toBe('19');
  expect(unlessRefused(() => controlFor(ROUTES, '1', [keys]))).toBeUndefined();
});

test('menus are listed and chosen from', async () => {
  const { answers } = await play(['/bowl play', '', 'line', '3 r'], { dice: '1-1' });
  expect(answers[2]).toMatch(/2 left.*3 right/s);
  expect(answers[3]).not.toContain('2 left');
});

test('a European wheel has no 00', async () => {
  const lines = ['/roulette multiplayer table european', 'black', 'spin', 'repeat', 'spin'];
  const { answers, err } = await play(lines, { spins: '17,00' });
  expect(answers[2]).toMatch(/Player .* \$510.00/);
  expect(answers[4]).toContain('Round 2');
  expect(err).toBe(`pinwheel: ${t('terminal.no-double-zero')}\n`);
});

test("a private message's buttons are its owner's alone", async () => {
  const lines = ['/bankroll break 1', ':as Bob', 'confirm', ':as PLAYER', 'confirm', 'confirm', '/craps bet 5'];
  const { answers } = await play(lines, { dice: '6-5' });
  expect(answers[0]).toContain(t('terminal.private', { name: 'Player' }));
  expect([answers[2], answers[5]]).toEqual(
    Array(2).fill(expect.stringContaining(t('terminal.no-button', { typed: 'confirm' }))),
  );
  expect(answers[6]).toContain('break');
});

test('two people duel at one keyboard, and a command closes a modal', async () => {
  const opening = ['/madmath challenge @Bob', ':as Bob', '', ':as Player', 'ask', '12 x 7', ':as Bob'];
  const { answers } = await play([...opening, '', ':wait 5', '', '84'], { dice: '1-1' });
  expect(answers[6]).toContain(t('terminal.modal-closed', { typed: '' }).replace('""', ''));
  expect(answers[6]).toContain(t('terminal.waited', { waitMs: 5000 }));
  expect(answers.at(-1)).toMatch(/Bob +\*\.{4} +1/);
});

test('digits, a lone slash and an option without its heading are taken, but not a greyed-out button', async () => {
  const scoring = ['/craps table', '/bowl score Ann', '7', '5', '/', 'x'];
  const { answers } = await play([...scoring, ':in lanes', '/bowl play', '', '3 r', 'line 2 l'], { dice: '1-1' });
  expect(answers[3]).toContain(t('terminal.disabled', { typed: '5' }));
  expect(answers[5]).toContain('| 7 /| X  |');
  expect(answers.slice(9)).toEqual([expect.stringMatching(/from 3 right/), expect.stringMatching(/from 2 left/)]);
});

test('games, money and waited time come back, and files are never overwritten', async () => {
  const options = { cwd: scratch(), env: { DATABASE_URL: 'live.db' } };
  await play([':wait 2d', '/craps table 300', 'field', '/privacy export'], {}, options);
  const { welcome, answers } = await play(['/craps remove', '/privacy export'], {}, options);
  expect(welcome).toMatch(/in 5 minutes.*Player .* \$490.00/s);
  expect(answers[0]).toMatch(/Player +\$500.00/);
  const [, path] = answers[1].match(/(\S*-2\.json)/);
  expect(readFileSync(join(options.cwd, path), 'utf8')).toContain('Player');
  expect(existsSync(join(options.cwd, 'live.db'))).toBe(false);
});

test("another keyboard's digits press a button and pass the time", async () => {
  const { answers } = await play(['／bowl score Ann', '７', '٢', '：wait ３０'], { dice: '1-1' });
  expect(answers[2]).toMatch(/7 ?2/);
  expect(answers[3]).toContain(t('terminal.waited', { waitMs: 30_000 }));
});

test('where data/ cannot be made, it says so and plays on', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'data'), '');
  const { answers, err } = await play(['/bankroll show', '/privacy export'], {}, { cwd });
  expect(err).toMatch(/^The play database .* Nothing from this run will be kept.\n$/);
  expect(answers).toEqual([
    expect.stringContaining('$500.00'),
    expect.stringContaining(t('terminal.not-saved', { file: 'pinwheel-data.json', folder: 'data' })),
  ]);
});

test('with no command and no token it plays, and says how to go live', async () => {
  const { status, out } = await pinwheel([]);
  expect(status).toBe(0);
  expect(out).toMatch(/\/craps bet 100.*npm run setup/s);
});

test.each([
  [['play', '--dice', '6-7'], '--dice'],
  [['play', '--spins', '37'], '--spins'],
  [['paly'], 'unknown command'],
])('%j fails in one line', async (args, cause) => {
  const { status, out, err } = await pinwheel(args);
  expect([status, out, err.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
});

test('the terminal reads and writes in the language of LANG', async () => {
  const { answers } = await play(['/roulette bet 2,50 rojo', ''], ['--spins', '1,1'], { env: { LANG: 'es_ES.UTF-8' } });
  expect(answers.slice(0, 2)).toEqual([expect.stringMatching(/502,50\s\$/), expect.stringMatching(/505,00\s\$/)]);
});

test('the welcome has the four commands, and a Brazilian can type each one that it suggests', async () => {
  const env = { LANG: 'pt_BR.UTF-8' };
  const { welcome } = await play([], { dice: '6-5' }, { env });
  const examples = welcome.match(/(?<=^ {2})\/.*?(?= {2})/gm);
  expect(examples.slice(0, 4)).toEqual([
    '/bowl replay',
    '/craps bet 100',
    '/roulette multiplayer table',
    '/madmath challenge @alguém',
  ]);
  const lines = [...examples, '/craps bet R$1,50', '/preferences language:English'];
  const { answers } = await play(lines, { dice: '6-5,6-5' }, { env });
  for (const answer of answers) expect(answer).toMatch(/^ {2}.*⏎\]/m);
  expect(answers.at(-2)).toMatch(/601,50/);
  expect(answers.at(-1)).toContain(t('preferences.title'));
});

test('a wait takes a decimal comma, but no mark that may part thousands', () => {
  const waits = ['1,5h', '1.5 min', '1.000', '1,000'].map((text) => unlessRefused(() => waitMsOf(text)));
  expect(waits).toEqual([5_400_000, 90_000, undefined, undefined]);
});

#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import { Refusal } from '../common/refusal.ts';
import { asTyped, loadConfig, tokenOf } from './config.ts';
import { VERSION } from './package.ts';

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** The variables are checked first, since the bot takes a second to load. */
async function start(): Promise<void> {
  const config = loadConfig();
  tokenOf(config);
  return (await import('./start.ts')).start(config);
}

// Each subcommand is loaded when it is run, so that none waits for another's libraries.
const pinwheel = new Command('pinwheel')
  .description(
    'Bowling, craps, roulette and Mad Math, in Discord or in this terminal.\nWith no command: start if DISCORD_TOKEN is set, and play if not.',
  )
  .version(VERSION)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (error, write) => write(`${error.trimEnd()} (--help says what it takes)\n`) });

pinwheel.command('start').description('serve Discord').action(start);
pinwheel
  .command('play')
  .description('play in this terminal, without Discord')
  .option('--dice <rolls>', 'script the dice, as in 6-5,5-1')
  .option('--spins <pockets>', 'script the wheel, as in 17,00')
  .action(async (script) => (await import('./play.ts')).play(script));
pinwheel
  .command('bowl')
  .description("print a score file's classic box")
  .argument('<file>')
  .option('--players <count>', 'how many play, for a flat list of balls', wholeNumber)
  .option('--json', 'print the games as JSON')
  .action(async (file, options) => (await import('./bowl.ts')).bowl(file, options));
pinwheel
  .command('league')
  .description("print a league's sheet from a file of scores")
  .argument('<file>')
  .option('--basis <pins>', 'the average that has no handicap (220)')
  .option('--percent <number>', 'how much of the difference a handicap makes up (90)')
  .option('--game-points <points>', 'for winning a game (1)')
  .option('--series-points <points>', "for winning the night's total (1)")
  .option('--json', 'print the standings and averages as JSON')
  .action(async (file, options) => (await import('./league.ts')).league(file, options));
pinwheel
  .command('verify')
  .description('check a proof.json offline')
  .argument('<file>')
  .action(async (file) => (await import('./verify.ts')).verify(file));
pinwheel
  .command('audit')
  .description('check that the books balance')
  .action(async () => (await import('./audit.ts')).audit(loadConfig()));
pinwheel
  .command('setup')
  .description("ask for the bot's token, check it and write .env")
  .action(async () => (await import('./setup.ts')).setup());
pinwheel
  .command('doctor')
  .description('check the configuration, Discord and the database')
  .action(async () => (await import('./doctor.ts')).doctor());
pinwheel
  .command('backup')
  .description('copy the database to a file, even while the bot runs')
  .argument('<file>', 'where to write it, such as data/backup.gz')
  .action(async (file) => (await import('./backup.ts')).backup(file, loadConfig()));
pinwheel
  .command('restore')
  .description('load a backup into an empty database of either kind')
  .argument('<file>', 'a file that backup wrote')
  .action(async (file) => (await import('./restore.ts')).restore(file, loadConfig()));

// A closed pipe, as after `| head`, is no failure.
process.stdout.on(
  'error',
  ({ code }: NodeJS.ErrnoException) => code === 'EPIPE' && pinwheel.args[0] !== 'start' && process.exit(0),
);

async function startOrPlay(): Promise<unknown> {
  if (loadConfig().DISCORD_TOKEN) return pinwheel.parseAsync(['start'], { from: 'user' });
  const { play, GOING_LIVE } = await import('./play.ts');
  return play({}, GOING_LIVE);
}

try {
  await (process.argv.length > 2 ? pinwheel.parseAsync() : startOrPlay());
} catch (error) {
  const { hostLanguage } = await import('../locales/host.ts');
  const message =
    error instanceof Refusal ? hostLanguage()(error) : error instanceof Error ? error.message : String(error);
  console.error(`pinwheel: ${asTyped(message).replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = 1;
}
// Once the output is flushed, nothing that a library left open may keep the process alive.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));

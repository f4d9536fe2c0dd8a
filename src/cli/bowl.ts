import { createInterface } from 'node:readline';
import { type Bowler, framesOf, nextBall, scoreOf, totalsOf } from '../games/bowling/score.ts';
import { hostLanguage } from '../locales/host.ts';
import { readScoreFile } from '../score-files/file.ts';
import { MAX_FILE_BYTES } from '../score-files/limits.ts';
import { classicBox } from '../views/bowling/classic.ts';
import { readFile } from './file.ts';

const t = hostLanguage();

function playerJson({ name, balls }: Bowler): object {
  const rolls = balls.map(({ pins }) => pins);
  return { name, rolls, totals: totalsOf(balls), score: scoreOf(balls), complete: !nextBall(balls) };
}

/** What to print for a game: its box after each frame, or only after the last. */
function pagesOf(bowlers: Bowler[], everyFrame: boolean): string[] {
  const frames = everyFrame ? Math.max(...bowlers.map(({ balls }) => framesOf(balls).length)) : 1;
  const unfinished = bowlers.filter(({ balls }) => nextBall(balls)).map(({ name }) => name);
  const last =
    classicBox(bowlers) + (unfinished.length > 0 ? `\n${t('bowling.unfinished', { nameList: unfinished })}` : '');
  return [...Array.from({ length: frames - 1 }, (_, index) => classicBox(bowlers, index + 1)), last];
}

async function stepThrough(games: Bowler[][]): Promise<void> {
  const keyboard = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: `${t('cli.next-frame')} `,
  });
  const presses = keyboard[Symbol.asyncIterator]();
  try {
    for (const [index, game] of games.entries()) {
      for (const [frame, page] of pagesOf(game, true).entries()) {
        if (index + frame > 0) {
          keyboard.prompt();
          if ((await presses.next()).done) return console.log();
        }
        console.log(`\n${page}`);
      }
    }
  } finally {
    keyboard.close();
  }
}

export async function bowl(file: string, options: { players?: number; json?: boolean }): Promise<void> {
  const { games, readAs, notes } = await readFile(file, MAX_FILE_BYTES, (bytes) =>
    readScoreFile(bytes, options.players),
  );
  console.error([readAs, ...notes].map((note) => t(note)).join('\n'));
  if (options.json) console.log(JSON.stringify({ games: games.map((game) => ({ players: game.map(playerJson) })) }));
  else if (process.stdin.isTTY && process.stdout.isTTY) await stepThrough(games);
  else console.log(games.flatMap((game) => pagesOf(game, false)).join('\n\n'));
}

import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { checkFileSize, MAX_FILE_BYTES, type Reading, readScores } from '../games/bowling/read/index.ts';
import { type Bowler, framesOf, nextBall, scoreOf, totalsOf } from '../games/bowling/score.ts';
import { Refusal, refuse } from '../games/engines/refusal.ts';
import { decodeText, listed } from '../games/engines/text.ts';
import { classicBox } from '../views/bowling/classic.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read it.',
};

async function readFile(file: string, players: number | undefined): Promise<Reading> {
  try {
    // Reading stops one byte past the limit, so a huge file or an endless pipe is refused at once.
    const source = file === '/dev/stdin' ? { fd: 0, autoClose: false } : {};
    const bytes = await buffer(createReadStream(file, { ...source, end: MAX_FILE_BYTES }));
    checkFileSize(bytes.length);
    return readScores(decodeText(bytes), players);
  } catch (error) {
    if (error instanceof Refusal) refuse(error.code, `${file}: ${error.message}`);
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    refuse('unreadable-file', `${file}: ${CAUSES[String(error.code)] ?? `It can't be read (${error.code}).`}`);
  }
}

function playerJson({ name, balls }: Bowler): object {
  const rolls = balls.map(({ pins }) => pins);
  return { name, rolls, totals: totalsOf(balls), score: scoreOf(balls), complete: !nextBall(balls) };
}

/** What to print for a game: its box after each frame, or only after the last. */
function pagesOf(bowlers: Bowler[], everyFrame: boolean): string[] {
  const frames = everyFrame ? Math.max(...bowlers.map(({ balls }) => framesOf(balls).length)) : 1;
  const unfinished = bowlers.filter(({ balls }) => nextBall(balls)).map(({ name }) => name);
  const last = classicBox(bowlers) + (unfinished.length > 0 ? `\nUnfinished: ${listed(unfinished)}` : '');
  return [...Array.from({ length: frames - 1 }, (_, index) => classicBox(bowlers, index + 1)), last];
}

async function stepThrough(games: Bowler[][]): Promise<void> {
  const keyboard = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: 'Enter for the next frame ',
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
  const { games, readAs, notes } = await readFile(file, options.players);
  console.error([readAs, ...notes].join('\n'));
  if (options.json) console.log(JSON.stringify({ games: games.map((game) => ({ players: game.map(playerJson) })) }));
  else if (process.stdin.isTTY && process.stdout.isTTY) await stepThrough(games);
  else console.log(games.flatMap((game) => pagesOf(game, false)).join('\n\n'));
}

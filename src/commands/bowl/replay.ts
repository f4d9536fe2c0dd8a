import { readFileSync } from 'node:fs';
import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import {
  type Destination,
  ended,
  goTo,
  openReplay,
  type Packed,
  pack,
  type Reading,
  type Replay,
  replay,
  soFar,
} from '../../games/bowling/replay.ts';
import { FRAMES, MAX_PLAYERS } from '../../games/bowling/score.ts';
import { board, checkAllowed, endKeepingBoard, onMove, type Press, startGame } from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import { type Answer, afterFileJob, type CommandContext, reply } from '../../interactions/input.ts';
import { file, optional, text, whole } from '../../interactions/options.ts';
import { bytesOf } from '../../interactions/upload.ts';
import { readScores } from '../../score-files/read.ts';
import { liveSessions, newestFirst } from '../../sessions/session.ts';
import { replayBoard } from '../../views/bowling/replay.ts';
import { scoreFiles } from '../../views/bowling/result.ts';

const SAMPLE = new URL('../../../assets/bowling.dat', import.meta.url);
const SAMPLE_PLAYERS = 3;
/** For one person in one channel. */
const MAX_LIVE = 5;

function sample(players = SAMPLE_PLAYERS): Reading {
  if (players !== SAMPLE_PLAYERS) refuse('replay.sample-players', { count: SAMPLE_PLAYERS });
  const notes = [phrase('stored.read.sample')];
  return { ...readScores(readFileSync(SAMPLE, 'utf8'), players), notes };
}

/** Makes room for one more replay of this person's. */
async function endOldest(context: CommandContext): Promise<void> {
  const own = (await liveSessions(context, replay)).filter(({ state }) => state.opener.id === context.person.id);
  for (const session of own.sort(newestFirst).slice(MAX_LIVE - 1))
    endKeepingBoard(context, { ...session, state: ended(session.state) });
}

async function open(context: CommandContext, packed: Packed): Promise<Answer> {
  await endOldest(context);
  return startGame(context, replay, replayBoard, (_player, moveContext) =>
    openReplay(context.person, packed, moveContext),
  );
}

export const replaySlash = slash(
  'bowl.replay',
  {
    file: optional(file('bowl.replay.file')),
    rolls: optional(text('bowl.replay.rolls')),
    players: optional(whole('bowl.replay.players', 1, MAX_PLAYERS)),
  },
  async (context, { file: upload, rolls, players }) => {
    checkAllowed(context, 'bowling');
    if (upload && rolls) refuse('replay.file-and-rolls');
    if (upload) return afterFileJob(async (run) => run('replay', { bytes: await bytesOf(upload), players }), open);
    return open(context, pack(rolls ? readScores(rolls, players) : sample(players)));
  },
);

const going = (to: (state: Replay, choice: string) => Destination): Press<Replay> =>
  onMove(replayBoard, (state, player, moveContext, choice) => goTo(state, player, to(state, choice), moveContext));

export const replayControls = board(replay, replayBoard, {
  next: going(({ frame }) => ({ frame: frame + 1 })),
  back: going(({ frame }) => ({ frame: frame - 1 })),
  auto: going(({ frame }) => ({ frame: frame + 1, isAutoPlaying: true })),
  pause: going(({ frame }) => ({ frame })),
  final: going(() => ({ frame: FRAMES })),
  game: going((_state, choice) => ({ frame: 1, game: Number(choice) })),
  files: async ({ t }, { state }) => reply(scoreFiles(t, soFar(state))),
});

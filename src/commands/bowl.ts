import { readFileSync } from 'node:fs';
import {
  bowl as bowlBall,
  isFinished,
  join,
  type Lane,
  lane,
  leave,
  openLane,
  start,
  takeAim,
} from '../games/bowling/lane.ts';
import { MAX_PLAYERS } from '../games/bowling/read/games.ts';
import { checkFileSize, type Reading, readScores } from '../games/bowling/read/index.ts';
import { goTo, openReplay, type Replay, replay, soFar } from '../games/bowling/replay.ts';
import { FRAMES, upNext } from '../games/bowling/score.ts';
import { end, enter, openSheet, type Scoresheet, scorekeeper, undo } from '../games/bowling/scorekeeper.ts';
import { Aim } from '../games/bowling/throw.ts';
import type { Person } from '../games/engines/game.ts';
import { refuse } from '../games/engines/refusal.ts';
import { cleanName, decodeText } from '../games/engines/text.ts';
import { accountOf } from '../sessions/bank.ts';
import { worldOf } from '../sessions/runner.ts';
import { liveSessions } from '../sessions/session.ts';
import { findAccount } from '../store/accounts.ts';
import { bestGame, bowlingRecordsOf } from '../store/standings.ts';
import { laneBoard } from '../views/bowling/lane.ts';
import { replayBoard } from '../views/bowling/replay.ts';
import { scoresheetBoard } from '../views/bowling/scorekeeper.ts';
import { scoreFiles } from '../views/bowling/sheet.ts';
import { statsCard } from '../views/bowling/stats.ts';
import { board, checkAllowed, opening, type Press, playing, withWayBack } from './board.ts';
import { type Command, slash } from './command.ts';
import { type Answer, MENTION, reply, type Upload, type Visit } from './input.ts';
import { file, optional, text, user, whole } from './options.ts';

const SAMPLE = { url: new URL('../../assets/bowling.dat', import.meta.url), players: 3 };

function readingOf({ file: upload, rolls, players }: { file?: Upload; rolls?: string; players?: number }): Reading {
  if (upload && rolls) refuse('file-and-rolls', 'Give a file or rolls, not both.');
  if (rolls) return readScores(rolls, players);
  if (!upload)
    return {
      ...readScores(readFileSync(SAMPLE.url, 'utf8'), players ?? SAMPLE.players),
      notes: ['It is the sample game: add a file or rolls to replay your own.'],
    };
  checkFileSize(upload.size);
  return readScores(
    decodeText(upload.bytes ?? refuse('no-download', "That file couldn't be fetched. Upload it again.")),
    players,
  );
}

/** Mentions and names, in the order typed. The opener's own name counts as a mention of them. */
function bowlersNamed({ person, mentioned = [] }: Visit, players: string): Person[] {
  const parts = players
    .replace(MENTION, ',$&,')
    .split(/[,，]/)
    .filter((part) => cleanName(part));
  return parts.map((part) => {
    const [, id] = [...part.matchAll(MENTION)][0] ?? [];
    if (!id)
      return cleanName(part).toLowerCase() === person.name.toLowerCase() ? person : { id: '', name: cleanName(part) };
    const found = id === person.id ? { ...person, isBot: false } : mentioned.find((each) => each.id === id);
    if (!found && parts.length <= MAX_PLAYERS)
      refuse('unknown-bowler', "One of those mentions isn't of anyone in this server. Type their name instead.");
    return { id: found && !found.isBot ? id : '', name: found?.name ?? '' };
  });
}

/** A channel has one lane, whether its game is played here or at an alley. A finished game has given it up. */
async function ifLaneIsFree(visit: Visit, use: () => Promise<Answer>): Promise<Answer> {
  checkAllowed(visit, 'bowling');
  const [taken] = [
    ...(await liveSessions(visit, lane)).filter(({ state }) => !isFinished(state)),
    ...(await liveSessions(visit, scorekeeper)).filter(({ state }) => upNext(state.bowlers) !== undefined),
  ];
  return taken
    ? reply(withWayBack(taken, "This channel's lane is in use. Finish or leave that game, or bowl in another channel."))
    : use();
}

const newLane = (visit: Visit): Promise<Answer> => ifLaneIsFree(visit, () => opening(visit, lane, laneBoard, openLane));

const newSheet = (visit: Visit, bowlers: Person[]): Promise<Answer> =>
  ifLaneIsFree(visit, async () => {
    const step = openSheet(visit.person, bowlers, worldOf(visit));
    for (const bowler of bowlers.filter(({ id }) => /^\d+$/.test(id))) await accountOf(visit, bowler);
    return opening(visit, scorekeeper, scoresheetBoard, () => step);
  });

const going = (to: (state: Replay, choice: string) => Parameters<typeof goTo>[2]): Press<Replay> =>
  playing(replayBoard, (state, player, world, choice) => goTo(state, player, to(state, choice), world));

const aiming = (change: (aim: Aim, detail: string) => object): Press<Lane> =>
  playing(laneBoard, (state, player, world, detail) =>
    takeAim(
      state,
      player,
      (aim) =>
        Aim.safeParse({ ...aim, ...change(aim, detail) }).data ??
        refuse('bad-aim', "That's off the lane. Pick a line from the menu."),
      world,
    ),
  );

const undoing: Press<Scoresheet> = playing(scoresheetBoard, undo);

export const bowl: Command = {
  name: 'bowl',
  description: 'Ten-pin bowling: play, keep score or replay a game',
  slashes: {
    play: slash('Open a lane for 1 to 4 people', {}, newLane),
    score: slash(
      'Keep score at a real alley',
      { players: text('1 to 8 names or mentions, with commas between') },
      (visit, { players }) => newSheet(visit, bowlersNamed(visit, players)),
    ),
    replay: slash(
      'Replay a game frame by frame: yours, or the sample',
      {
        file: optional(file('A score file, up to 1 MB')),
        rolls: optional(text('Marks or pin counts, such as X 7/ 9- or 10 7 3 9 0')),
        players: optional(whole('How many play, for a flat list of balls', 1, MAX_PLAYERS)),
      },
      (visit, values) => {
        checkAllowed(visit, 'bowling');
        return opening(visit, replay, replayBoard, (_player, world) =>
          openReplay(visit.person, readingOf(values), world),
        );
      },
    ),
    stats: slash(
      'Average, high game, strikes, spares and handicap',
      { user: optional(user('Whose (default: yours)')) },
      async (visit, values) => {
        const { db, serverId } = visit;
        const { id, name } = values.user ?? visit.person;
        const account = await findAccount(db, serverId, id);
        const records = account ? await bowlingRecordsOf(db, account.accountId) : [];
        const kinds = [];
        for (const kind of ['played', 'real'] as const) {
          kinds.push({
            kind,
            record: records.find((record) => record.kind === kind),
            best: await bestGame(db, serverId, kind),
          });
        }
        return reply(statsCard(name, kinds));
      },
    ),
  },
  controls: { 'bowl:open': newLane },
  boards: [
    board(replay, replayBoard, {
      next: going(({ frame }) => ({ frame: frame + 1 })),
      back: going(({ frame }) => ({ frame: frame - 1 })),
      auto: going(({ frame }) => ({ frame: frame + 1, isAutoPlaying: true })),
      pause: going(({ frame }) => ({ frame })),
      final: going(() => ({ frame: FRAMES })),
      game: going((_state, choice) => ({ frame: 1, game: Number(choice) })),
      files: async (_visit, { state }) => reply(scoreFiles(soFar(state))),
    }),
    board(scorekeeper, scoresheetBoard, {
      ball: playing(scoresheetBoard, (state, player, world, mark) => enter(state, player, mark, world)),
      undo: (visit, session) =>
        upNext(session.state.bowlers) === undefined
          ? ifLaneIsFree(visit, () => undoing(visit, session, ''))
          : undoing(visit, session, ''),
      end: playing(scoresheetBoard, end),
      again: (visit, { state }) => newSheet(visit, state.bowlers),
      files: async (_visit, { state }) => reply(scoreFiles(state.bowlers)),
    }),
    board(lane, laneBoard, {
      join: playing(laneBoard, join),
      start: playing(laneBoard, start),
      leave: playing(laneBoard, leave),
      bowl: playing(laneBoard, bowlBall),
      nudge: aiming(({ line }, step) => ({ line: line + Number(step) })),
      line: aiming((_aim, line) => ({ line: Number(line) })),
      hook: aiming((_aim, hook) => ({ hook })),
      again: newLane,
      files: async (_visit, { state }) => reply(scoreFiles(state.bowlers)),
    }),
  ],
};

import { refuse } from '../../common/refusal.ts';
import { bowl, isFinished, join, type Lane, lane, leave, openLane, start, takeAim } from '../../games/bowling/lane.ts';
import { isComplete, scorekeeper } from '../../games/bowling/scorekeeper.ts';
import { Aim } from '../../games/bowling/throw.ts';
import { board, checkAllowed, opening, type Press, playing, withWayBack } from '../../interactions/board.ts';
import { type Answer, reply, type Visit } from '../../interactions/input.ts';
import { liveSessions } from '../../sessions/session.ts';
import { laneBoard } from '../../views/bowling/lane.ts';
import { scoreFiles } from '../../views/bowling/sheet.ts';

/** A channel has one lane, whether its game is played here or at an alley. A finished game has given it up. */
export async function ifLaneIsFree(visit: Visit, use: () => Promise<Answer>): Promise<Answer> {
  const taken =
    (await liveSessions(visit, lane)).find(({ state }) => !isFinished(state)) ??
    (await liveSessions(visit, scorekeeper)).find(({ state }) => !isComplete(state));
  return taken
    ? reply(withWayBack(taken, "This channel's lane is in use. Finish or leave that game, or bowl in another channel."))
    : use();
}

export function newLane(visit: Visit): Promise<Answer> {
  checkAllowed(visit, 'bowling');
  return ifLaneIsFree(visit, () => opening(visit, lane, laneBoard, openLane));
}

const onTheLane = (aim: object): Aim =>
  Aim.safeParse(aim).data ?? refuse('bad-aim', "That's off the lane. Pick a line from the menu.");

const aiming = (change: (aim: Aim, detail: string) => object): Press<Lane> =>
  playing(laneBoard, (state, player, _world, detail) =>
    takeAim(state, player, (aim) => onTheLane({ ...aim, ...change(aim, detail) })),
  );

export const laneControls = board(lane, laneBoard, {
  join: playing(laneBoard, join),
  start: playing(laneBoard, start),
  leave: playing(laneBoard, leave),
  bowl: playing(laneBoard, bowl),
  nudge: aiming(({ line }, step) => ({ line: line + Number(step) })),
  line: aiming((_aim, line) => ({ line: Number(line) })),
  hook: aiming((_aim, hook) => ({ hook })),
  again: newLane,
  files: async (_visit, { state }) => reply(scoreFiles(state.bowlers)),
});

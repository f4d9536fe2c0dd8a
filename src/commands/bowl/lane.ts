import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import {
  bowl,
  join,
  lane,
  leave,
  openAlone,
  openLane,
  start,
  startAgainstComputer,
  takeAim,
} from '../../games/bowling/lane.ts';
import { isFinished, type Lane } from '../../games/bowling/lane-state.ts';
import { Strength } from '../../games/bowling/reading.ts';
import { isComplete, type Scoresheet, scorekeeper } from '../../games/bowling/scorekeeper.ts';
import { Aim } from '../../games/bowling/throw.ts';
import {
  board,
  boardReply,
  checkAllowed,
  onMove,
  type Press,
  refusedWithWayBack,
  startGame,
} from '../../interactions/board.ts';
import { type Answer, type CommandContext, reply, update } from '../../interactions/input.ts';
import { moveContextOf, saveStep } from '../../sessions/runner.ts';
import { liveSessions, repaint } from '../../sessions/session.ts';
import { laneBoard, moreCard } from '../../views/bowling/lane.ts';
import { scoreFiles } from '../../views/bowling/result.ts';
import { notice } from '../../views/message.ts';
import { hasAlleyLeague, recordLeagueBall } from '../league/play.ts';

/** A channel has one lane, whether its game is played here or at an alley. A finished game has given it up, and a league's never takes it. */
export async function ifLaneIsFree(context: CommandContext, use: () => Promise<Answer>): Promise<Answer> {
  const taken =
    (await liveSessions(context, lane)).find(({ state }) => !isFinished(state) && !state.league) ??
    (await liveSessions(context, scorekeeper)).find(({ state }) => !isComplete(state));
  return taken ? refusedWithWayBack(context, taken, phrase('bowling.lane-in-use')) : use();
}

/** Opens a game that offers, once it is finished, to count for a league, if the server has one at an alley. */
export async function startCountable<State extends Lane | Scoresheet>(
  ...[context, game, view, first]: Parameters<typeof startGame<State>>
): Promise<Answer> {
  const isCountable = await hasAlleyLeague(context);
  return startGame(context, game, view, (player, moveContext) => {
    const step = first(player, moveContext);
    return isCountable ? { ...step, state: { ...step.state, isCountable } } : step;
  });
}

function takeLane(context: CommandContext, open: typeof openLane): Promise<Answer> {
  checkAllowed(context, 'bowling');
  return ifLaneIsFree(context, () => startCountable(context, lane, laneBoard, open));
}

export const newLane = (context: CommandContext): Promise<Answer> => takeLane(context, openLane);
export const bowlAlone = (context: CommandContext): Promise<Answer> => takeLane(context, openAlone);

const onTheLane = (aim: object): Aim => Aim.safeParse(aim).data ?? refuse('lane.bad-aim');

const aiming = (change: (aim: Aim, detail: string) => object): Press<Lane> =>
  onMove(laneBoard, (state, player, _moveContext, detail) =>
    takeAim(state, player, (aim) => onTheLane({ ...aim, ...change(aim, detail) })),
  );

/** Leave, from the private card: that card is answered, and the board is painted by itself. */
const quit: Press<Lane> = async (context, session) => {
  repaint(context, await saveStep(context, session, leave(session.state, context.person, moveContextOf(context))));
  return update(notice(context.t('lane.left')));
};

export const laneControls = board(lane, laneBoard, {
  join: onMove(laneBoard, join),
  start: onMove(laneBoard, start),
  computer: onMove(laneBoard, (state, player, moveContext, strength) =>
    startAgainstComputer(state, player, Strength.safeParse(strength).data ?? refuse('common.unknown'), moveContext),
  ),
  leave: onMove(laneBoard, leave),
  more: async ({ t, person }, session) => reply(moreCard(t, session, person.id)),
  quit,
  bowl: async (context, session) => {
    const step = bowl(session.state, context.person, moveContextOf(context));
    if (step.state.league) await recordLeagueBall(context, step.state);
    return boardReply(context, laneBoard, await saveStep(context, session, step));
  },
  nudge: aiming(({ line }, step) => ({ line: line + Number(step) })),
  line: aiming((_aim, line) => ({ line: Number(line) })),
  hook: aiming((_aim, hook) => ({ hook })),
  again: newLane,
  files: async ({ t }, { state }) => reply(scoreFiles(t, state.bowlers)),
});

import { ensureAccount } from '../../bank/accounts.ts';
import { phrase } from '../../common/phrase.ts';
import type { ProblemMix } from '../../games/madmath/questions.ts';
import { openSprint, type PastSprints, sprint, start, tap } from '../../games/madmath/sprint.ts';
import {
  board,
  boardReply,
  checkAllowed,
  endKeepingBoard,
  refusedWithWayBack,
  startGame,
} from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import type { Answer, CommandContext } from '../../interactions/input.ts';
import { moveContextOf, saveStep } from '../../sessions/runner.ts';
import { liveSessions } from '../../sessions/session.ts';
import { pastSprints } from '../../store/results.ts';
import { sprintBoard } from '../../views/madmath/sprint.ts';
import { problemOptions, problemsChosen } from './options.ts';

const ownPast = async (context: CommandContext): Promise<PastSprints> =>
  pastSprints(context.db, (await ensureAccount(context, context.person)).accountId);

/** The person's last sprint in the channel keeps its result and loses its buttons. */
async function newSprint(context: CommandContext, setup: ProblemMix): Promise<Answer> {
  checkAllowed(context, 'madmath');
  const last = (await liveSessions(context, sprint)).find(({ state }) => state.player.id === context.person.id);
  if (last?.state.phase.name === 'running') return refusedWithWayBack(context, last, phrase('sprint.running'));
  if (last) endKeepingBoard(context, last);
  const past = await ownPast(context);
  return startGame(context, sprint, sprintBoard, (player, moveContext) => openSprint(player, setup, past, moveContext));
}

export const sprintSlash = slash('madmath.sprint', problemOptions, (context, values) =>
  newSprint(context, problemsChosen(context, values)),
);

export const sprintControls = board(sprint, sprintBoard, {
  start: async (context, session) => {
    const step = start(session.state, context.person, await ownPast(context), moveContextOf(context));
    return boardReply(context, sprintBoard, await saveStep(context, session, step));
  },
  tap: async (context, session, choice) => {
    const { person, nowMs, sentMs = nowMs } = context;
    const step = tap(session.state, person, Number(choice), sentMs, moveContextOf(context));
    return boardReply(context, sprintBoard, await saveStep(context, session, step));
  },
  again: (context, { state }) => newSprint(context, state.setup),
});

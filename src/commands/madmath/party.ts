import { ensureAccount } from '../../bank/accounts.ts';
import { type PlainCode, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import {
  answer,
  checkHost,
  join,
  leave,
  mayAnswer,
  openParty,
  party,
  start,
  stop,
  USUAL_SECONDS,
} from '../../games/madmath/party.ts';
import { guestOf, type Party, type PartySetup } from '../../games/madmath/party-state.ts';
import { MAX_QUESTIONS } from '../../games/madmath/questions.ts';
import {
  board,
  boardReply,
  checkAllowed,
  onMove,
  type Press,
  refusedWithWayBack,
  startGame,
} from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import { type Answer, type CommandContext, prompt, reply, typed, update } from '../../interactions/input.ts';
import { optional, whole } from '../../interactions/options.ts';
import { readMath } from '../../interactions/reading.ts';
import { checkFileAllowance } from '../../interactions/repeats.ts';
import { moveContextOf, saveStep } from '../../sessions/runner.ts';
import { liveSessions, repaint } from '../../sessions/session.ts';
import { isDm } from '../../store/servers.ts';
import { partyBoard } from '../../views/madmath/party.ts';
import { partyForm, scoreCard } from '../../views/madmath/party-guest.ts';
import { report } from '../../views/madmath/party-report.ts';
import { notice } from '../../views/message.ts';
import { problemOptions, problemsChosen } from './options.ts';

/** A channel has one party at a time, so that there is one Answer to press. */
async function newParty(context: CommandContext, setup: PartySetup): Promise<Answer> {
  if (isDm(context.serverId)) refuse('party.in-dm');
  checkAllowed(context, 'madmath');
  const live = (await liveSessions(context, party)).find(({ state }) => state.phase.name !== 'over');
  if (live) return refusedWithWayBack(context, live, phrase('party.in-use'));
  return startGame(context, party, partyBoard, (host, moveContext) => openParty(host, setup, moveContext));
}

export const partySlash = slash(
  'madmath.party',
  {
    ...problemOptions,
    questions: optional(whole('madmath.party.questions', 1, MAX_QUESTIONS)),
    seconds: optional(whole('madmath.party.seconds', 5, 120)),
  },
  (context, values) => {
    const chosen = problemsChosen(context, values);
    const { questions = 10, seconds = USUAL_SECONDS[chosen.level] } = values;
    return newParty(context, { ...chosen, questions, clockMs: seconds * 1000 });
  },
);

/** It is answered on the board: a private receipt for each question would push the board off the screen. */
const answered: Press<Party> = async (context, session, question) => {
  const { person, nowMs, sentMs = nowMs } = context;
  const attempt = { question: Number(question), typed: readMath(context, typed(context, 'value')), sentMs };
  const step = answer(session.state, person, attempt, moveContextOf(context));
  if (!guestOf(session.state, person.id)) await ensureAccount(context, person);
  return boardReply(context, partyBoard, await saveStep(context, session, step));
};

/** A move from the private card: that card is answered, and the board is painted by itself. */
const fromCard =
  (move: typeof leave, done: PlainCode): Press<Party> =>
  async (context, session) => {
    repaint(context, await saveStep(context, session, move(session.state, context.person, moveContextOf(context))));
    return update(notice(context.t(done)));
  };

export const partyControls = board(party, partyBoard, {
  join: onMove(partyBoard, join),
  leave: onMove(partyBoard, leave),
  start: onMove(partyBoard, start),
  cancel: onMove(partyBoard, stop),
  answer: async ({ t, person }, session) => prompt(partyForm(t, session, person.id, mayAnswer(session.state, person))),
  answered,
  score: async ({ t, person }, session) => reply(scoreCard(t, session, person.id)),
  quit: fromCard(leave, 'party.left'),
  stop: fromCard(stop, 'party.ended'),
  report: async (context, { state }) => {
    checkHost(state, context.person);
    if (state.phase.name !== 'over') refuse('party.not-over');
    await checkFileAllowance(context);
    return reply(report(context.t, state));
  },
  again: (context, { state }) => newParty(context, state.setup),
});

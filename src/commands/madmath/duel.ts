import { ensureAccount } from '../../bank/accounts.ts';
import { refuse } from '../../common/refusal.ts';
import type { Person } from '../../games/engines/game.ts';
import { accept, answer, ask, challenge, decline, duel, practice, rematch, resign } from '../../games/madmath/duel.ts';
import { type Duel, isChallenged, isDuelling, mayAnswer, mayAsk, seatOf } from '../../games/madmath/duel-state.ts';
import { Level } from '../../games/madmath/problem.ts';
import { ROBOT } from '../../games/madmath/robot.ts';
import { board, checkAllowed, onMove, type Press, startGame } from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import { type Answer, type CommandContext, prompt } from '../../interactions/input.ts';
import { oneOf, optional, text, user } from '../../interactions/options.ts';
import { readMath, readProblem } from '../../interactions/reading.ts';
import { allowChallenges, countChallenge } from '../../sessions/rivals.ts';
import { liveSessions } from '../../sessions/session.ts';
import { isDm } from '../../store/servers.ts';
import { onTurn } from '../../views/controls.ts';
import { askForm, duelBoard } from '../../views/madmath/duel.ts';
import { answerForm } from '../../views/madmath/problems.ts';

const level = optional(oneOf('madmath.level', Level.options));

/** A move that is typed, perhaps in another language. */
function onTyped(read: typeof readMath, move: typeof ask): Press<Duel> {
  const press = onMove(duelBoard, (state, player, moveContext, text) => move(state, player, text, moveContext));
  return async (context, session, typed) => press(context, session, read(context, typed));
}

const asked = onTyped(readProblem, ask);
const answered = onTyped(readMath, answer);
const resigned = onMove(duelBoard, resign);

/** A command acts on the one duel that the person has in this channel, or else on a challenge to them. */
async function inOwnDuel(context: CommandContext, press: Press<Duel>, typed = ''): Promise<Answer> {
  const { person, settings } = context;
  const duels = await liveSessions(context, duel);
  const own =
    duels.find(({ state }) => isDuelling(state, person.id)) ??
    duels.find(({ state }) => isChallenged(state, person.id)) ??
    refuse('madmath.no-duel', { isGameOn: !settings.gamesOff.includes('madmath') });
  return press(context, { ...own, state: duel.renamed(own.state, person) }, typed);
}

/** Nobody is in two duels in one channel. */
async function checkFree(context: CommandContext, people: Person[]): Promise<void> {
  const duels = await liveSessions(context, duel);
  for (const { id, name } of people.filter((person) => person.id !== ROBOT.id)) {
    const theirs = duels.find(({ state }) => isDuelling(state, id));
    if (!theirs) continue;
    if (id === context.person.id) refuse('madmath.you-are-busy');
    if (isChallenged(theirs.state, context.person.id)) refuse('madmath.they-challenged', { name });
    refuse('madmath.they-are-busy', { name });
  }
}

export async function practise(context: CommandContext, { level = 'normal' }: { level?: Level }): Promise<Answer> {
  checkAllowed(context, 'madmath');
  await checkFree(context, [context.person]);
  return startGame(context, duel, duelBoard, (player, moveContext) => practice(player, level, moveContext));
}

export const duelSlashes = {
  challenge: slash(
    'madmath.challenge',
    { opponent: user('madmath.challenge.opponent'), level },
    async (context, { opponent, level = 'normal' }) => {
      if (opponent.isBot) refuse('madmath.bot');
      if (isDm(context.serverId)) refuse('madmath.in-dm');
      if (opponent.hasLeft) refuse('bank.has-left', { name: opponent.name });
      checkAllowed(context, 'madmath');
      await checkFree(context, [context.person, opponent]);
      await countChallenge(context, context.person, opponent);
      const rival = await ensureAccount(context, opponent);
      const opened = await startGame(context, duel, duelBoard, (player, moveContext) =>
        challenge(player, rival, level, moveContext),
      );
      return 'message' in opened
        ? { ...opened, message: { ...opened.message, allowed_mentions: { users: [opponent.id] } } }
        : opened;
    },
  ),
  ask: slash('madmath.ask', { problem: text('madmath.ask.problem') }, (context, { problem }) =>
    inOwnDuel(context, asked, problem),
  ),
  answer: slash('madmath.answer', { value: text('madmath.answer.value') }, (context, { value }) =>
    inOwnDuel(context, answered, value),
  ),
  resign: slash('madmath.resign', {}, (context) => inOwnDuel(context, resigned)),
  practice: slash('madmath.practice', { level }, practise),
};

export const duelControls = board(duel, duelBoard, {
  accept: async (context, session) => {
    // The challenge itself has kept the challenger free.
    if (isChallenged(session.state, context.person.id)) await checkFree(context, [context.person]);
    allowChallenges(context, ...session.state.players);
    return onMove(duelBoard, accept)(context, session, '');
  },
  decline: onMove(duelBoard, decline),
  ask: async (context, session) => {
    mayAsk(session.state, context.person.id);
    return prompt(askForm(context.t, session));
  },
  answer: async ({ t, person }, session) =>
    prompt(answerForm(t, onTurn(session, 'answered'), mayAnswer(session.state, person.id))),
  asked,
  answered,
  resign: resigned,
  rematch: async (context, session) => {
    seatOf(session.state, context.person.id);
    checkAllowed(context, 'madmath');
    await checkFree(context, session.state.players);
    return onMove(duelBoard, rematch)(context, session, '');
  },
});

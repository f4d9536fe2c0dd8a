import { ensureAccount } from '../bank/accounts.ts';
import { rankOf } from '../bank/ranks.ts';
import { refuse } from '../common/refusal.ts';
import type { Person } from '../games/engines/game.ts';
import { accept, answer, ask, challenge, decline, duel, practice, rematch, resign } from '../games/madmath/duel.ts';
import { madmathGame } from '../games/madmath/game.ts';
import { Level } from '../games/madmath/problem.ts';
import { START_RATING } from '../games/madmath/rating.ts';
import { ROBOT } from '../games/madmath/robot.ts';
import { type Duel, isChallenged, isDuelling, mayAnswer, mayAsk, seatOf } from '../games/madmath/state.ts';
import { board, checkAllowed, onMove, type Press, startGame } from '../interactions/board.ts';
import { type GameCommand, slash } from '../interactions/command.ts';
import { type Answer, type CommandContext, prompt, reply } from '../interactions/input.ts';
import { oneOf, optional, text, user } from '../interactions/options.ts';
import { allowChallenges, countChallenge } from '../sessions/rivals.ts';
import { liveSessions } from '../sessions/session.ts';
import { findAccount } from '../store/accounts.ts';
import { isDm } from '../store/servers.ts';
import { leaders } from '../store/standings.ts';
import { answerModal, askModal, duelBoard, ratingCard } from '../views/madmath.ts';
import { madmathLesson } from '../views/madmath-lesson.ts';

const level = optional(oneOf('easy: 0 to 12; normal (default): up to 999; mad: up to 999,999', Level.options));

const asked = onMove(duelBoard, (state, player, moveContext, problem) => ask(state, player, problem, moveContext));
const answered = onMove(duelBoard, (state, player, moveContext, value) => answer(state, player, value, moveContext));
const resigned = onMove(duelBoard, resign);

/** A command acts on the one duel that the person has in this channel, or else on a challenge to them. */
async function inOwnDuel(context: CommandContext, press: Press<Duel>, typed = ''): Promise<Answer> {
  const { person, settings } = context;
  const duels = await liveSessions(context, duel);
  const howToStart = settings.gamesOff.includes('madmath')
    ? ''
    : ' Start one with /madmath challenge or /madmath practice.';
  const own =
    duels.find(({ state }) => isDuelling(state, person.id)) ??
    duels.find(({ state }) => isChallenged(state, person.id)) ??
    refuse('no-duel', `You aren't in a duel in this channel.${howToStart}`);
  return press(context, { ...own, state: duel.renamed(own.state, person) }, typed);
}

/** Nobody is in two duels in one channel. */
async function checkFree(context: CommandContext, people: Person[]): Promise<void> {
  const duels = await liveSessions(context, duel);
  for (const { id, name } of people.filter((person) => person.id !== ROBOT.id)) {
    const theirs = duels.find(({ state }) => isDuelling(state, id));
    if (!theirs) continue;
    if (id === context.person.id)
      refuse('in-duel', "You're in a duel in this channel already. Finish it, or /madmath resign.");
    if (isChallenged(theirs.state, context.person.id))
      refuse('in-duel', `${name} has challenged you already. Accept or decline that first.`);
    refuse('in-duel', `${name} is in a duel in this channel already. Wait for it to end, or use another channel.`);
  }
}

async function practise(context: CommandContext, { level = 'normal' }: { level?: Level }): Promise<Answer> {
  checkAllowed(context, 'madmath');
  await checkFree(context, [context.person]);
  return startGame(context, duel, duelBoard, (player, moveContext) => practice(player, level, moveContext));
}

export const madmath: GameCommand = {
  game: madmathGame,
  lesson: madmathLesson,
  name: 'madmath',
  description: 'Mad Math: an arithmetic duel, first to 5',
  slashes: {
    challenge: slash(
      'Challenge someone to a duel',
      { opponent: user('Who'), level },
      async (context, { opponent, level = 'normal' }) => {
        if (opponent.isBot) refuse('bot', "A bot can't accept. Pick a person, or try /madmath practice.");
        if (isDm(context.serverId))
          refuse('duel-in-dm', 'Nobody else can see our DMs. Challenge them in a server, or try /madmath practice.');
        if (opponent.hasLeft) refuse('has-left', `${opponent.name} isn't in this server. Pick someone who is.`);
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
    ask: slash(
      'Set your opponent a problem',
      { problem: text('Two whole numbers and one operation: 12 x 7') },
      (context, { problem }) => inOwnDuel(context, asked, problem),
    ),
    answer: slash(
      'Answer the problem',
      { value: text('84, or for a division 3.5, 3 r 1 or 3 1/2') },
      (context, { value }) => inOwnDuel(context, answered, value),
    ),
    resign: slash('Give up your duel in this channel', {}, (context) => inOwnDuel(context, resigned)),
    practice: slash('Duel the bot, unrated', { level }, practise),
    rating: slash(
      "A rating, and this server's ladder",
      { user: optional(user('Whose (default: yours)')) },
      async (context, values) => {
        const { db, serverId, settings, nowMs } = context;
        const { id, name } = values.user ?? context.person;
        const { rating = START_RATING, duels = 0, leftMs } = (await findAccount(db, serverId, id)) ?? {};
        const rank = duels > 0 && !leftMs ? await rankOf(context, 'rating', rating) : undefined;
        const ladder = await leaders(db, { serverId, by: 'rating', nowMs }, 10);
        return reply(ratingCard({ name, rating, duels }, rank, ladder, !settings.gamesOff.includes('madmath')));
      },
    ),
  },
  controls: { 'madmath:practice': (context) => practise(context, { level: 'easy' }) },
  boards: [
    board(duel, duelBoard, {
      accept: async (context, session) => {
        // The challenge itself has kept the challenger free.
        if (isChallenged(session.state, context.person.id)) await checkFree(context, [context.person]);
        await allowChallenges(context, ...session.state.players);
        return onMove(duelBoard, accept)(context, session, '');
      },
      decline: onMove(duelBoard, decline),
      ask: async (context, session) => {
        mayAsk(session.state, context.person.id);
        return prompt(askModal(session));
      },
      answer: async (context, session) => prompt(answerModal(session, mayAnswer(session.state, context.person.id))),
      asked,
      answered,
      resign: resigned,
      rematch: async (context, session) => {
        seatOf(session.state, context.person.id);
        checkAllowed(context, 'madmath');
        await checkFree(context, session.state.players);
        return onMove(duelBoard, rematch)(context, session, '');
      },
    }),
  ],
};

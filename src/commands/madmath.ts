import { accountOf } from '../bank/accounts.ts';
import { refuse } from '../common/refusal.ts';
import type { Person } from '../games/engines/game.ts';
import { accept, answer, ask, challenge, decline, duel, practice, rematch, resign } from '../games/madmath/duel.ts';
import { Level } from '../games/madmath/problem.ts';
import { START_RATING } from '../games/madmath/rating.ts';
import { ROBOT } from '../games/madmath/robot.ts';
import { type Duel, isChallenged, isDuelling, mayAnswer, mayAsk, seatOf } from '../games/madmath/state.ts';
import { board, checkAllowed, opening, type Press, playing } from '../interactions/board.ts';
import { type Command, slash } from '../interactions/command.ts';
import { type Answer, prompt, reply, type Visit } from '../interactions/input.ts';
import { oneOf, optional, text, user } from '../interactions/options.ts';
import { allowChallenges, countChallenge } from '../sessions/rivals.ts';
import { liveSessions } from '../sessions/session.ts';
import { findAccount } from '../store/accounts.ts';
import { isDm } from '../store/servers.ts';
import { leaders, rankOf } from '../store/standings.ts';
import { answerModal, askModal, duelBoard, ratingCard } from '../views/madmath.ts';

const level = optional(oneOf('easy: 0 to 12; normal (default): up to 999; mad: up to 999,999', Level.options));

const asked = playing(duelBoard, (state, player, world, problem) => ask(state, player, problem, world));
const answered = playing(duelBoard, (state, player, world, value) => answer(state, player, value, world));
const resigned = playing(duelBoard, resign);

/** A command acts on the one duel that the person has in this channel, or else on a challenge to them. */
async function inOwnDuel(visit: Visit, press: Press<Duel>, typed = ''): Promise<Answer> {
  const { person, settings } = visit;
  const duels = await liveSessions(visit, duel);
  const howToStart = settings.gamesOff.includes('madmath')
    ? ''
    : ' Start one with /madmath challenge or /madmath practice.';
  const own =
    duels.find(({ state }) => isDuelling(state, person.id)) ??
    duels.find(({ state }) => isChallenged(state, person.id)) ??
    refuse('no-duel', `You aren't in a duel in this channel.${howToStart}`);
  return press(visit, { ...own, state: duel.renamed(own.state, person) }, typed);
}

/** Nobody is in two duels in one channel. */
async function checkFree(visit: Visit, people: Person[]): Promise<void> {
  const duels = await liveSessions(visit, duel);
  for (const { id, name } of people.filter((person) => person.id !== ROBOT.id)) {
    const theirs = duels.find(({ state }) => isDuelling(state, id));
    if (!theirs) continue;
    if (id === visit.person.id)
      refuse('in-duel', "You're in a duel in this channel already. Finish it, or /madmath resign.");
    if (isChallenged(theirs.state, visit.person.id))
      refuse('in-duel', `${name} has challenged you already. Accept or decline that first.`);
    refuse('in-duel', `${name} is in a duel in this channel already. Wait for it to end, or use another channel.`);
  }
}

async function practise(visit: Visit, { level = 'normal' }: { level?: Level }): Promise<Answer> {
  checkAllowed(visit, 'madmath');
  await checkFree(visit, [visit.person]);
  return opening(visit, duel, duelBoard, (player, world) => practice(player, level, world));
}

export const madmath: Command = {
  name: 'madmath',
  description: 'Mad Math: an arithmetic duel, first to 5',
  slashes: {
    challenge: slash(
      'Challenge someone to a duel',
      { opponent: user('Who'), level },
      async (visit, { opponent, level = 'normal' }) => {
        if (opponent.isBot) refuse('bot', "A bot can't accept. Pick a person, or try /madmath practice.");
        if (isDm(visit.serverId))
          refuse('duel-in-dm', 'Nobody else can see our DMs. Challenge them in a server, or try /madmath practice.');
        if (opponent.hasLeft) refuse('has-left', `${opponent.name} isn't in this server. Pick someone who is.`);
        checkAllowed(visit, 'madmath');
        await checkFree(visit, [visit.person, opponent]);
        await countChallenge(visit, visit.person, opponent);
        const rival = await accountOf(visit, opponent);
        const opened = await opening(visit, duel, duelBoard, (player, world) => challenge(player, rival, level, world));
        return 'message' in opened
          ? { ...opened, message: { ...opened.message, allowed_mentions: { users: [opponent.id] } } }
          : opened;
      },
    ),
    ask: slash(
      'Set your opponent a problem',
      { problem: text('Two whole numbers and one operation: 12 x 7') },
      (visit, { problem }) => inOwnDuel(visit, asked, problem),
    ),
    answer: slash(
      'Answer the problem',
      { value: text('84, or for a division 3.5, 3 r 1 or 3 1/2') },
      (visit, { value }) => inOwnDuel(visit, answered, value),
    ),
    resign: slash('Give up your duel in this channel', {}, (visit) => inOwnDuel(visit, resigned)),
    practice: slash('Duel the bot, unrated', { level }, practise),
    rating: slash(
      "A rating, and this server's ladder",
      { user: optional(user('Whose (default: yours)')) },
      async (visit, values) => {
        const { db, serverId, settings } = visit;
        const { id, name } = values.user ?? visit.person;
        const { rating = START_RATING, duels = 0, leftMs } = (await findAccount(db, serverId, id)) ?? {};
        const rank = duels > 0 && !leftMs ? await rankOf(db, serverId, 'rating', rating) : undefined;
        const ladder = await leaders(db, serverId, 'rating', 10);
        return reply(ratingCard({ name, rating, duels }, rank, ladder, !settings.gamesOff.includes('madmath')));
      },
    ),
  },
  controls: { 'madmath:practice': (visit) => practise(visit, { level: 'easy' }) },
  boards: [
    board(duel, duelBoard, {
      accept: async (visit, session) => {
        // The challenge itself has kept the challenger free.
        if (isChallenged(session.state, visit.person.id)) await checkFree(visit, [visit.person]);
        await allowChallenges(visit, ...session.state.players);
        return playing(duelBoard, accept)(visit, session, '');
      },
      decline: playing(duelBoard, decline),
      ask: async (visit, session) => {
        mayAsk(session.state, visit.person.id);
        return prompt(askModal(session));
      },
      answer: async (visit, session) => prompt(answerModal(session, mayAnswer(session.state, visit.person.id))),
      asked,
      answered,
      resign: resigned,
      rematch: async (visit, session) => {
        seatOf(session.state, visit.person.id);
        checkAllowed(visit, 'madmath');
        await checkFree(visit, session.state.players);
        return playing(duelBoard, rematch)(visit, session, '');
      },
    }),
  ],
};

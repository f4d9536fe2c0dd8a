import { ensureAccount } from '../bank/accounts.ts';
import { refuse } from '../common/refusal.ts';
import { CasinoGameId } from '../games/engines/casino.ts';
import { commitmentTo } from '../games/engines/fair.ts';
import { flawIn } from '../games/proof.ts';
import { type Command, slash } from '../interactions/command.ts';
import { reply } from '../interactions/input.ts';
import { optional, text, whole } from '../interactions/options.ts';
import { nextRound } from '../sessions/casino.ts';
import { updatePerson } from '../store/accounts.ts';
import { proofOf } from '../store/rounds.ts';
import { commitmentsCard, proofCard } from '../views/fair.ts';
import { firstBet } from '../views/help.ts';
import { bold, notice } from '../views/message.ts';

const MAX_PHRASE = 100;

export const fair: Command = {
  name: 'fair',
  description: 'Check that the dice and the wheel are fair',
  slashes: {
    show: slash("The commitments to this channel's next roll and spin", {}, async (context) => {
      const gameIds = CasinoGameId.options.filter((gameId) => !context.settings.gamesOff.includes(gameId));
      if (gameIds.length === 0) refuse('game-off', 'No game for money is on here, so there is no next round.');
      const rounds = [];
      for (const gameId of gameIds) {
        const { number, seed } = await nextRound(context, gameId);
        rounds.push({ gameId, number, commitment: commitmentTo(seed) });
      }
      return reply(commitmentsCard(rounds, (await ensureAccount(context, context.person)).phrase));
    }),
    phrase: slash(
      'Mix words of your own into every round that you bet on',
      { text: text('Anything. It will be public in proofs') },
      async (context, values) => {
        const phrase = values.text.trim();
        if (!phrase || phrase.length > MAX_PHRASE)
          refuse('bad-phrase', `A phrase has 1 to ${MAX_PHRASE} characters, and that has ${phrase.length}.`);
        if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(phrase))
          refuse('bad-phrase', 'A phrase is one line, without control characters.');
        await ensureAccount(context, context.person);
        await updatePerson(context.db, context.person.id, { phrase });
        return reply(
          notice(
            `From now on ${bold(phrase)} is mixed into your rounds. It stays in their proofs, which anyone here can read.`,
          ),
        );
      },
    ),
    verify: slash(
      'Play a round again from its seed, and get its proof',
      { round: optional(whole('The number under a result (default: your last)', 1, Number.MAX_SAFE_INTEGER)) },
      async (context, values) => {
        const free = firstBet(context.settings, 0);
        const round =
          values.round ??
          (await ensureAccount(context, context.person)).lastRound ??
          refuse('no-round', `You haven't played a round here.${free ? ` Try ${free}, which is free.` : ''}`);
        const proof =
          (await proofOf(context.db, context.serverId, round)) ??
          refuse(
            'no-round',
            `Round ${round} hasn't been played in this server. Each result has its number at its foot.`,
          );
        return reply(proofCard(proof, flawIn(proof)));
      },
    ),
  },
};

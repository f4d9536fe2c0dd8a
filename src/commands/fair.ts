import { ensureAccount } from '../bank/accounts.ts';
import { refuse } from '../common/refusal.ts';
import { commitmentTo } from '../games/engines/fair.ts';
import { flawIn } from '../games/proof.ts';
import { type Command, slash } from '../interactions/command.ts';
import { type Answer, type CommandContext, reply } from '../interactions/input.ts';
import { optional, text, whole } from '../interactions/options.ts';
import { nextRound } from '../sessions/casino.ts';
import { updatePerson } from '../store/accounts.ts';
import { proofOf } from '../store/rounds.ts';
import { commitmentsCard, proofCard } from '../views/fair.ts';
import { firstBet } from '../views/help.ts';
import { bold, notice } from '../views/message.ts';

const MAX_PHRASE = 100;

async function lastRound(context: CommandContext): Promise<number> {
  const command = firstBet(context.app.games.on(context.settings), 0);
  return (
    (await ensureAccount(context, context.person)).lastRound ??
    (command ? refuse('fair.try-free-round', { command }) : refuse('fair.no-last-round'))
  );
}

async function show(context: CommandContext): Promise<Answer> {
  const games = context.app.games.on(context.settings).filter(({ money }) => money);
  if (games.length === 0) refuse('fair.no-money-game');
  const rounds = [];
  for (const { id } of games) {
    const { number, seed } = await nextRound(context, id);
    rounds.push({ game: id, round: number, commitment: commitmentTo(seed) });
  }
  return reply(commitmentsCard(context.t, rounds, (await ensureAccount(context, context.person)).phrase));
}

async function verify({ t, app, db, serverId }: CommandContext, round: number): Promise<Answer> {
  const proof = (await proofOf(db, serverId, round)) ?? refuse('fair.not-played', { round });
  return reply(proofCard(t, app.games, proof, flawIn(app.games, proof)));
}

export const fair: Command = {
  name: 'fair',
  description: 'fair.command',
  slashes: {
    show: slash('fair.show', {}, show),
    phrase: slash('fair.phrase', { text: text('fair.phrase.text') }, async (context, values) => {
      const phrase = values.text.trim();
      if (!phrase || phrase.length > MAX_PHRASE)
        refuse('fair.phrase-length', { most: MAX_PHRASE, length: phrase.length });
      if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(phrase)) refuse('fair.phrase-lines');
      await ensureAccount(context, context.person);
      await updatePerson(context.db, context.person.id, { phrase });
      return reply(notice(context.t('fair.phrase-saved', { phrase: bold(phrase) })));
    }),
    verify: slash(
      'fair.verify',
      { round: optional(whole('fair.verify.round', 1, Number.MAX_SAFE_INTEGER)) },
      async (context, { round }) => verify(context, round ?? (await lastRound(context))),
    ),
  },
  controls: {
    'fair:show': show,
    'fair:verify': async (context, [round = '']) =>
      /^\d{1,15}$/.test(round) ? verify(context, Number(round)) : refuse('common.unknown'),
  },
};

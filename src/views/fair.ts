import { dollars, sum } from '../common/money.ts';
import { counted } from '../common/text.ts';
import { rollOf } from '../games/craps/roll.ts';
import type { Proof } from '../games/proof.ts';
import { colorOf, pocketOf } from '../games/roulette/wheel.ts';
import { codeBlock } from './box.ts';
import { COLOR, card, lines, type Message, plain, privately, textFile } from './message.ts';

const MAX_ROLLS_SHOWN = 30;

export function commitmentsCard(
  rounds: { gameId: string; number: number; commitment: string }[],
  phrase: string,
): Message {
  const description = lines(
    "This channel's next rounds are already sealed. Each commitment is the SHA-256 of a secret seed, revealed when its round is played.",
    ...rounds.map(({ gameId, number, commitment }) => `**Next ${gameId} round (${number})**${codeBlock([commitment])}`),
    phrase ? `Your phrase, mixed into your rounds: ${plain(phrase)}` : 'Mix in words of your own with `/fair phrase`.',
    'After a round, `/fair verify` plays it again from its seed.',
  );
  return privately({ embeds: [card('🔒 Fair dice', description)] });
}

/** What a round came to, in words. */
export function outcomeOf({ game, draws, bets }: Proof): string {
  const pocket = pocketOf(draws[0] ?? 0);
  const rolls = Array.from({ length: draws.length / 2 }, (_, i) => rollOf(draws.slice(2 * i), null).dice.join('-'));
  const fell =
    game === 'roulette'
      ? `The ball landed on ${pocket} ${colorOf(pocket)}`
      : `The dice rolled ${rolls.slice(0, MAX_ROLLS_SHOWN).join(', ')}${rolls.length > MAX_ROLLS_SHOWN ? ' and more' : ''}`;
  return `${fell}. ${counted(bets.length, 'bet')} ${bets.length === 1 ? 'of' : 'totalling'} ${dollars(sum(bets, ({ cents }) => cents))} paid ${dollars(sum(bets, ({ paidCents }) => paidCents))}.`;
}

export function proofCard(proof: Proof, flaw: string | undefined): Message {
  const description = lines(
    flaw
      ? `❌ **It does not check out.** ${plain(flaw)}`
      : '✅ **It checks out.** The seed matches its commitment, and gives these draws and payouts.',
    outcomeOf(proof),
    `**Commitment**${codeBlock([proof.commitment])}**Seed**${codeBlock([proof.seed])}`,
    'To check it without this bot, run `pinwheel verify proof.json`.',
  );
  return privately({
    embeds: [card(`🔒 Round ${proof.round} · ${proof.game}`, description, { color: flaw ? COLOR.lost : COLOR.won })],
    files: [textFile('proof.json', `${JSON.stringify(proof, null, 2)}\n`)],
  });
}

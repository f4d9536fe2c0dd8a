import { sum } from '../common/money.ts';
import type { Phrase } from '../common/phrase.ts';
import { type Proof, rulesOf } from '../games/proof.ts';
import type { Registry } from '../games/registry.ts';
import type { Language } from '../locales/language.ts';
import { codeBlock } from './box.ts';
import { button } from './controls.ts';
import { COLOR, card, lines, type Message, plain, privately, textFile } from './message.ts';

/** Enough of a commitment that no other seed could be found to match it in time. */
const startOf = (commitment: string): string => commitment.slice(0, 12);

/** The last round's number, if there was one, and the promise for the next. */
export function fairFooter(t: Language, round: number | undefined, nextCommitment: string): string {
  const commitment = startOf(nextCommitment);
  return round ? t('casino.footer', { round, commitment }) : t('casino.first-footer', { commitment });
}

/** Checks a round. Before the first, it shows the promise. */
export const verifyButton = (t: Language, round: number | undefined): ReturnType<typeof button> =>
  button(t('casino.button.verify'), round ? `fair:verify:${round}` : 'fair:show');

const labelled = (label: string, hex: string): string => `**${label}**${codeBlock([hex])}`;

export function commitmentsCard(
  t: Language,
  rounds: { game: string; round: number; commitment: string }[],
  phrase: string,
): Message {
  const description = lines(
    t('fair.sealed'),
    ...rounds.map(({ game, round, commitment }) => labelled(t('fair.next-round', { game, round }), commitment)),
    phrase ? t('fair.your-phrase', { phrase: plain(phrase) }) : t('fair.no-phrase'),
    t('fair.afterwards'),
  );
  return privately({ embeds: [card(`🔒 ${t('fair.title')}`, description)] });
}

/** What a round came to, in two sentences. */
export function outcomeOf(t: Language, games: Registry, proof: Proof): string {
  const { draws, bets } = proof;
  const totals = { cents: sum(bets, ({ cents }) => cents), paidCents: sum(bets, ({ paidCents }) => paidCents) };
  return `${t(rulesOf(games, proof).describe(draws))} ${t('fair.paid', { count: bets.length, ...totals })}`;
}

export function proofCard(t: Language, games: Registry, proof: Proof, flaw: Phrase | undefined): Message {
  const { game, round, commitment, seed } = proof;
  const description = lines(
    flaw ? `❌ ${t('fair.fails', { flaw: plain(t(flaw)) })}` : `✅ ${t('fair.holds')}`,
    outcomeOf(t, games, proof),
    t('fair.how', { commitment: startOf(commitment) }),
    labelled(t('fair.commitment'), commitment) + labelled(t('fair.seed'), seed),
    t('fair.offline'),
  );
  const color = flaw ? COLOR.lost : COLOR.won;
  return privately({
    embeds: [card(`🔒 ${t('fair.proof-title', { round, game })}`, description, { color })],
    files: [textFile('proof.json', `${JSON.stringify(proof, null, 2)}\n`)],
  });
}

import type { PlainCode } from '../common/phrase.ts';
import type { Seat } from '../games/engines/table.ts';
import { type Bet, netOf, type Result } from '../games/engines/wagers.ts';
import type { Language } from '../locales/language.ts';
import { box, type Row } from './box.ts';
import { type Modal, modal } from './controls.ts';
import { card, lines, type Message, privately, textFile } from './message.ts';

const MAX_BOX_LENGTH = 3800;
const ROWS_WHEN_CUT = 20;
export const CHIP_CENTS = [100, 500, 1000, 2500, 5000, 10_000, 50_000];
export const MAX_TYPED_BETS = 1000;

const verdictOf = (t: Language, netCents: number): string =>
  t(netCents > 0 ? 'casino.won' : netCents < 0 ? 'casino.lost' : 'casino.broke-even');

export const betModal = (
  t: Language,
  id: string,
  examples: PlainCode,
  last?: { on: string; chipCents: number },
): Modal =>
  modal(t('bet.form.title'), id, {
    amount: {
      label: t('bet.form.amount'),
      placeholder: t('bet.form.amount-examples'),
      value: last && t.money(last.chipCents),
      max_length: 40,
    },
    on: { label: t('bet.form.on'), placeholder: t(examples), value: last?.on, max_length: MAX_TYPED_BETS },
  });

const betRows = (t: Language, bets: Bet[], indent = ''): Row[] =>
  bets.map(({ spot, cents }) => [indent + t.spot(spot), t.money(cents)]);
const resultRows = (t: Language, results: Result[]): Row[] =>
  results.map(({ spot, netCents }) => [t.spot(spot), t.signed(netCents)]);

/** All of one player's bets and last results. What won't fit in a message comes whole as a file. */
export function myBets(
  t: Language,
  title: string,
  { bets, decided }: Pick<Seat, 'bets' | 'decided'>,
  balanceCents: number,
  headline = '',
): Message {
  const sections: Row[][] = [
    bets.length > 0 ? betRows(t, bets) : [t('my-bets.none')],
    decided
      ? [
          t('my-bets.round', { round: decided.round }),
          ...resultRows(t, decided.results),
          [verdictOf(t, netOf(decided.results)), t.signed(netOf(decided.results))],
        ]
      : [],
    [[t('casino.bankroll'), t.money(balanceCents)]],
  ];
  const whole = box(...sections);
  if (whole.length < MAX_BOX_LENGTH) return privately({ embeds: [card(title, lines(headline, whole))] });
  const cut = box(...sections.map((rows) => rows.slice(0, ROWS_WHEN_CUT)));
  return privately({
    embeds: [card(title, lines(headline, cut, t('my-bets.in-file')))],
    files: [textFile('bets.txt', whole.replaceAll('```', '').trim())],
  });
}

import type { Language } from '../locales/language.ts';
import type { Account } from '../store/accounts.ts';
import type { Movement } from '../store/ledger.ts';
import { box, type Row } from './box.ts';
import { button, row } from './controls.ts';
import { toCsv } from './csv.ts';
import { bold, card, countdown, lines, type Message, plain, privately } from './message.ts';

export type Rank = number | 'no-bets' | 'unranked';

export function bankrollCard(
  t: Language,
  account: Pick<Account, 'name' | 'balanceCents' | 'inPlayCents' | 'netCents'>,
  rank: Rank,
): Message {
  const rows: Row[][] = [
    [
      [t('bankroll.balance'), t.money(account.balanceCents)],
      [t('bankroll.in-play'), t.money(account.inPlayCents)],
    ],
    [
      [t('bankroll.net'), t.signed(account.netCents)],
      [
        t('bankroll.rank'),
        typeof rank === 'number' ? t('bankroll.rank.place', { place: rank }) : t(`bankroll.rank.${rank}`),
      ],
    ],
  ];
  return { embeds: [card(t('bankroll.title'), lines(bold(account.name), box(...rows)))] };
}

/** Money that came from outside the games. */
export function paidCard(t: Language, title: string, what: string, accounts: Account[]): Message {
  const balances = accounts.map(({ name, balanceCents }) => t('bankroll.now-has', { name: bold(name), balanceCents }));
  return { embeds: [card(`💰 ${title}`, lines(what, ...balances))] };
}

export interface HistoryPage {
  movements: Movement[];
  hasNewer: boolean;
  hasOlder: boolean;
  balanceCents: number;
  /** The latest closing balances, oldest first. */
  balancesCents: number[];
}

export function historyCard(
  t: Language,
  { movements, hasNewer, hasOlder, balanceCents, balancesCents }: HistoryPage,
): Message {
  const entries = movements.map((movement) => {
    const amounts = `**${t.signed(movement.balanceCents)}** → ${t.money(movement.closingCents)}`;
    const where = movement.round ? `${t('history.round', { game: movement.kind, round: movement.round })} · ` : '';
    return `${amounts} · ${plain(noteOf(t, movement))}\n-# ${where}${countdown(movement.atMs - 1000)}`;
  });
  const [lowCents, highCents] = [Math.min(...balancesCents), Math.max(...balancesCents)];
  return privately({
    embeds: [card(t('history.title'), lines(t('history.balance', { balanceCents }), ...entries))],
    components: [
      row(
        button(t('history.button.newer'), `history:newer:${movements[0]?.id ?? 0}`, 'plain', hasNewer),
        button(t('history.button.older'), `history:older:${movements.at(-1)?.id ?? 0}`, 'main', hasOlder),
        button(t('history.button.csv'), 'history:csv'),
      ),
    ],
    picture:
      balancesCents.length > 0
        ? {
            kind: 'chart',
            locale: t.locale,
            balancesCents,
            alt: t('history.alt', { count: balancesCents.length, lowCents, highCents }),
          }
        : undefined,
  });
}

/** Oldest first. The amounts sum to the balance: movements too old to list are brought forward in one row. */
export function historyCsv(t: Language, newestFirst: Movement[]): string {
  const oldest = newestFirst.at(-1);
  const earlierCents = oldest ? oldest.closingCents - oldest.balanceCents : 0;
  return toCsv([
    (['time', 'kind', 'round', 'note', 'amount', 'balance'] as const).map((column) => t(`history.csv.${column}`)),
    ...(earlierCents
      ? [['', 'earlier', '', t('history.brought-forward'), earlierCents / 100, earlierCents / 100]]
      : []),
    ...newestFirst
      .toReversed()
      .map((movement) => [
        new Date(movement.atMs).toISOString(),
        movement.kind,
        movement.round ?? '',
        noteOf(t, movement),
        movement.balanceCents / 100,
        movement.closingCents / 100,
      ]),
  ]);
}

function noteOf(t: Language, { note, otherName }: Movement): string {
  const name = otherName || t('ledger.someone');
  if (typeof note === 'string') return otherName === null ? note : t('ledger.with-name', { note, name });
  return t(otherName === null ? note : { ...note, values: { name } });
}

import { dollars, signed } from '../common/money.ts';
import type { GameDefinition } from '../games/registry.ts';
import { english } from '../locales/language.ts';
import type { Account } from '../store/accounts.ts';
import type { Movement } from '../store/ledger.ts';
import type { Standing } from '../store/standings.ts';
import { box, type Row, ranking } from './box.ts';
import { button, row } from './controls.ts';
import { toCsv } from './csv.ts';
import { firstBet } from './help.ts';
import { bold, card, countdown, lines, type Message, plain, privately } from './message.ts';

export type Rank = number | 'no bets yet' | 'unranked';

export function bankrollCard(
  account: Pick<Account, 'name' | 'balanceCents' | 'inPlayCents' | 'netCents'>,
  rank: Rank,
): Message {
  const rows: Row[][] = [
    [
      ['Balance', dollars(account.balanceCents)],
      ['In play', dollars(account.inPlayCents)],
    ],
    [
      ['Net winnings', signed(account.netCents)],
      ['Rank', typeof rank === 'number' ? `#${rank}` : rank],
    ],
  ];
  return { embeds: [card('💰 Bankroll', lines(bold(account.name), box(...rows)))] };
}

/** Money that came from outside the games. */
export function paidCard(title: string, what: string, accounts: Account[]): Message {
  const balances = accounts.map(({ name, balanceCents }) => `${bold(name)} now has ${dollars(balanceCents)}.`);
  return { embeds: [card(`💰 ${title}`, lines(what, ...balances))] };
}

export function leaderboardCard(leaders: Standing[], gamesOn: GameDefinition[]): Message {
  const bet = firstBet(gamesOn, 10);
  const description =
    leaders.length > 0
      ? ranking(leaders, signed)
      : lines('Nobody is ranked here yet.', bet && `\`${bet}\` puts you on top, or at the bottom.`);
  return {
    embeds: [
      card('🏆 Leaderboard', description, {
        footer: 'Net winnings. Rebuys, gifts and free rounds buy no rank.',
      }),
    ],
  };
}

export interface HistoryPage {
  movements: Movement[];
  hasNewer: boolean;
  hasOlder: boolean;
  balanceCents: number;
  /** The latest closing balances, oldest first. */
  balancesCents: number[];
}

export function historyCard({ movements, hasNewer, hasOlder, balanceCents, balancesCents }: HistoryPage): Message {
  const entries = movements.map((movement) => {
    const amounts = `**${signed(movement.balanceCents)}** → ${dollars(movement.closingCents)}`;
    const where = movement.round ? `${movement.kind} round ${movement.round} · ` : '';
    return `${amounts} · ${plain(noteOf(movement))}\n-# ${where}${countdown(movement.atMs - 1000)}`;
  });
  const [low, high] = [Math.min(...balancesCents), Math.max(...balancesCents)];
  return privately({
    embeds: [card('💰 Your history', lines(`You have ${dollars(balanceCents)}. Newest first:`, ...entries))],
    components: [
      row(
        button('Newer', `history:newer:${movements[0]?.id ?? 0}`, 'plain', hasNewer),
        button('Older', `history:older:${movements.at(-1)?.id ?? 0}`, 'main', hasOlder),
        button('CSV', 'history:csv'),
      ),
    ],
    picture:
      balancesCents.length > 0
        ? {
            kind: 'chart',
            balancesCents,
            alt: `Your balance over its last ${balancesCents.length} movements: from ${dollars(low)} at its lowest to ${dollars(high)} at its highest.`,
          }
        : undefined,
  });
}

/** Oldest first. The amounts sum to the balance: movements too old to list are brought forward in one row. */
export function historyCsv(newestFirst: Movement[]): string {
  const oldest = newestFirst.at(-1);
  const earlierCents = oldest ? oldest.closingCents - oldest.balanceCents : 0;
  return toCsv([
    ['time', 'kind', 'round', 'note', 'amount', 'balance'],
    ...(earlierCents ? [['', 'earlier', '', 'Brought forward', earlierCents / 100, earlierCents / 100]] : []),
    ...newestFirst
      .toReversed()
      .map((movement) => [
        new Date(movement.atMs).toISOString(),
        movement.kind,
        movement.round ?? '',
        noteOf(movement),
        movement.balanceCents / 100,
        movement.closingCents / 100,
      ]),
  ]);
}

function noteOf({ note, otherName }: Movement): string {
  const name = otherName || english('ledger.someone');
  if (typeof note === 'string') return otherName === null ? note : english('ledger.with-name', { note, name });
  return english(otherName === null ? note : { ...note, values: { name } });
}

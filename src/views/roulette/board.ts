import { formatOdds } from '../../common/money.ts';
import { freshResults, hasBets } from '../../games/engines/table.ts';
import { CALLS, OUTSIDE, oddsOf } from '../../games/roulette/spots.ts';
import { type RouletteTable, waitedFor } from '../../games/roulette/table.ts';
import type { Wheel } from '../../games/roulette/wheel.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, button, type ControlRow, onTurn, row } from '../controls.ts';
import type { Message } from '../message.ts';
import { boldAt } from '../news.ts';
import { chipsOf, describeChips, tableBoard } from '../table.ts';
import { dotOf, landed, pocketIn, ruleOf } from './explain.ts';

const EARLIER_SPINS = 5;

export function rouletteBoard(t: Language, session: Session<RouletteTable>): Message {
  const table = session.state;
  const { wheel, recent, seats } = table;
  const [last, ...before] = recent.map(pocketIn).reverse();
  const earlier = before.slice(0, EARLIER_SPINS).map((each) => dotOf(each) + each);
  // Until the next round's first bet, the felt shows the last one as it fell.
  const pocket = seats.some(hasBets) ? undefined : last;
  return tableBoard(t, session, {
    title: t(`roulette.title.${wheel}`),
    news: last && landed(t, last),
    next: whatNext(t, table),
    clock: 'roulette.clock',
    history: earlier.length > 0 && t('roulette.earlier', { pockets: earlier.join(' ') }),
    ruleOf: (spot) => ruleOf(t, spot),
    rows: controls(t, session),
    picture: (key) => ({
      kind: 'felt',
      locale: t.locale,
      wheel,
      pocket,
      key,
      chips: pocket ? chipsOf(seats, (seat) => freshResults(table, seat)) : chipsOf(seats),
      alt: pocket ? t('roulette.alt.result', { pocket }) : t('roulette.alt.bets', { chips: describeChips(table) }),
    }),
    motion: { kind: 'spin', wheel, alt: t('roulette.motion') },
  });
}

/** The bets that have a name, as they are typed. */
export const namedBets = (wheel: Wheel): string[] => [
  ...Object.keys(OUTSIDE),
  ...(wheel === 'american' ? ['0', '00', '0-00', 'top line'] : ['0', ...Object.keys(CALLS)]),
];

/** What a bet pays, or how many chips it takes if it is several. */
export const hintFor = (t: Language, spots: string[]): string =>
  spots.length > 1
    ? t('roulette.chips', { count: spots.length })
    : t('casino.pays', { odds: formatOdds(oddsOf(spots[0] ?? '')) });

function whatNext(t: Language, table: RouletteTable): string {
  if (!table.roundAtMs) return t(table.turn === 0 ? 'roulette.invite' : 'roulette.invite-again');
  const [first, ...rest] = waitedFor(table);
  return first ? t('roulette.waiting', { name: boldAt(table, first), others: rest.length }) : '';
}

function controls(t: Language, session: Session<RouletteTable>): ControlRow[] {
  const chip = (spot: 'red' | 'black' | 'odd' | 'even', style: 'red' | 'plain' | 'go'): ReturnType<typeof button> =>
    button(t(`roulette.button.${spot}`), onTurn(session, 'chip', spot), style);
  return [
    row(button(t('roulette.button.spin'), onTurn(session, 'spin'), 'main'), chip('red', 'red'), chip('black', 'plain')),
    row(button(t('table.button.mine'), anyTurn(session, 'mine')), chip('odd', 'go'), chip('even', 'go')),
  ];
}

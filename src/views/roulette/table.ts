import { freshResults, hasBets } from '../../games/engines/table.ts';
import { type RouletteTable, waitedFor } from '../../games/roulette/table.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { boldAt } from '../casino/news.ts';
import { chipButton, chipsOf, describeChips, padButton, tableBoard } from '../casino/table.ts';
import { type Button, type ButtonStyleName, button, type ControlRow, onTurn, row } from '../controls.ts';
import type { Message } from '../message.ts';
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

function whatNext(t: Language, table: RouletteTable): string {
  if (!table.roundAtMs) return t(table.turn === 0 ? 'roulette.invite' : 'roulette.invite-again');
  const [first, ...rest] = waitedFor(table);
  return first ? t('roulette.waiting', { name: boldAt(table, first), others: rest.length }) : '';
}

function controls(t: Language, session: Session<RouletteTable>): ControlRow[] {
  const chip = (spot: 'red' | 'black' | 'odd' | 'even', style?: ButtonStyleName): Button =>
    chipButton(session, t(`roulette.button.${spot}`), spot, style);
  return [
    row(button(t('roulette.button.spin'), onTurn(session, 'spin'), 'main'), chip('red', 'red'), chip('black', 'plain')),
    row(padButton(t, session), chip('odd'), chip('even')),
  ];
}

import { formatOdds } from '../../common/money.ts';
import type { Solo } from '../../games/engines/solo.ts';
import { hasBets, type Seat } from '../../games/engines/table.ts';
import { netOf } from '../../games/engines/wagers.ts';
import { CALLS, OUTSIDE, oddsOf, pocketsOf, TOP_LINE } from '../../games/roulette/spots.ts';
import type { RouletteTable } from '../../games/roulette/table.ts';
import { colorOf, pocketOf, type Wheel } from '../../games/roulette/wheel.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import type { Row } from '../box.ts';
import {
  chipsOf,
  describeChips,
  fairFooter,
  resultRows,
  seatsBox,
  soloBoard,
  tableMenus,
  verdictOf,
} from '../casino.ts';
import { anyTurn, button, type ControlRow, onTurn, row } from '../controls.ts';
import { card, countdown, lines, type Message } from '../message.ts';

const DOTS = { red: '🔴', black: '⚫', green: '🟢' };
const NOTES = { playing: false, ready: 'roulette.ready', left: 'table.left', excused: 'roulette.excused' } as const;
/** The bets that have buttons of their own, each with its style. */
const BUTTONS = [
  ['red', 'red'],
  ['black', 'plain'],
  ['odd', 'go'],
  ['even', 'go'],
] as const;
const MAX_RESULT_ROWS = 12;

const pocketIn = ({ draws: [draw = 0] }: { draws: number[] }): string => pocketOf(draw);
const named = (t: Language, pocket: string): string => t('roulette.pocket', { pocket, color: colorOf(pocket) });
const dotOf = (pocket: string): string => DOTS[colorOf(pocket)];

export function soloRouletteBoard(t: Language, session: Session<Solo>): Message {
  const { results, receipt, chipCents } = session.state;
  const pocket = pocketIn(receipt);
  const winners = results.filter(({ spot }) => pocketsOf(spot).includes(pocket));
  const losers = results.filter((result) => !winners.includes(result));
  const lost: Row[] =
    losers.length > 0 ? [[t('roulette.solo.others', { count: losers.length }), t.signed(netOf(losers))]] : [];
  const bets = results.length > MAX_RESULT_ROWS ? [...resultRows(t, winners), ...lost] : resultRows(t, results);
  const verdict = verdictOf(t, chipCents ? netOf(results) : winners.length || -1);
  return soloBoard(
    t,
    session,
    t('roulette.solo.title', { dot: dotOf(pocket), pocket: named(t, pocket) }),
    [[[t('roulette.solo.spinning'), named(t, pocket)]], results.length > 1 ? bets : []],
    verdict,
  );
}

export function rouletteBoard(t: Language, session: Session<RouletteTable>): Message {
  const table = session.state;
  const { wheel, recent, seats, dueMs } = table;
  const last = recent.at(-1);
  const pocket = last && pocketIn(last);
  const pockets = recent.map(pocketIn).reverse();
  const description = lines(
    seatsBox(t, table, ({ status }) => NOTES[status] && t(NOTES[status])),
    pockets.length > 1 &&
      `-# ${t('roulette.last-spins', { pockets: pockets.map((each) => dotOf(each) + each).join(' ') })}`,
    pocket &&
      t(seats.some(hasBets) ? 'roulette.last-landed' : 'roulette.landed', {
        dot: dotOf(pocket),
        pocket: named(t, pocket),
      }),
    dueMs === null ? t('table.closed') : whatNext(t, table),
  );
  // Until the next round's first bet, the felt shows the last one as it fell.
  const showsResult = pocket && !seats.some(hasBets);
  const asSpun = ({ decided }: Seat): { spot: string; cents: number }[] =>
    decided && decided.round === last?.round ? decided.results : [];
  return {
    embeds: [
      card(t(`roulette.title.${dueMs === null ? 'closed' : wheel}`), description, {
        footer: fairFooter(t, last?.round, table.commitment),
      }),
    ],
    components: controls(t, session),
    picture: showsResult
      ? {
          kind: 'felt',
          locale: t.locale,
          wheel,
          pocket,
          key: seats.slice(0, 5),
          chips: chipsOf(seats, asSpun),
          alt: t('roulette.alt.result', { pocket }),
        }
      : {
          kind: 'felt',
          locale: t.locale,
          wheel,
          key: seats.slice(0, 5),
          chips: chipsOf(seats),
          alt: t('roulette.alt.bets', { chips: describeChips(table) }),
        },
  };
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

function whatNext(t: Language, { roundAtMs, seats }: RouletteTable): string {
  if (!roundAtMs) return t('roulette.invite');
  const ready = seats.filter(({ status }) => status === 'ready').length;
  return t('roulette.due-or-spin', { when: countdown(roundAtMs), ready, betting: seats.filter(hasBets).length });
}

function controls(t: Language, session: Session<RouletteTable>): ControlRow[] {
  const more = namedBets(session.state.wheel).filter((bet) => !BUTTONS.some(([spot]) => spot === bet));
  return [
    row(
      button(t('roulette.button.spin'), onTurn(session, 'spin'), 'main'),
      button(t('table.button.type'), anyTurn(session, 'type')),
      button(t('table.button.mine'), anyTurn(session, 'mine')),
    ),
    row(...BUTTONS.map(([spot, style]) => button(t(`roulette.button.${spot}`), onTurn(session, 'chip', spot), style))),
    row(
      button(t('table.button.repeat'), onTurn(session, 'repeat')),
      button(t('roulette.button.double'), onTurn(session, 'double')),
      button(t('table.button.clear'), onTurn(session, 'down')),
      button(t('table.button.leave'), anyTurn(session, 'leave')),
    ),
    ...tableMenus(
      t,
      session,
      more.map((bet) => ({
        label: `${t.spot(bet)} · ${hintFor(t, CALLS[bet] ?? [bet === 'top line' ? TOP_LINE : bet])}`,
        value: bet,
      })),
    ),
  ];
}

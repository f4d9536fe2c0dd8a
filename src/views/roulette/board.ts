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
const NOTES = { playing: false, ready: 'ready', left: 'left', excused: 'broke, and excused' } as const;
const MAX_RESULT_ROWS = 12;

const pocketIn = ({ draws: [draw = 0] }: { draws: number[] }): string => pocketOf(draw);
const named = (pocket: string): string => `${pocket} ${colorOf(pocket)}`;

export function soloRouletteBoard(_t: Language, session: Session<Solo>): Message {
  const { results, receipt, chipCents } = session.state;
  const pocket = pocketIn(receipt);
  const winners = results.filter(({ spot }) => pocketsOf(spot).includes(pocket));
  const losers = results.filter((result) => !winners.includes(result));
  const lost: Row[] =
    losers.length > 0 ? resultRows([{ spot: `${losers.length} others`, cents: 0, netCents: netOf(losers) }]) : [];
  const bets = results.length > MAX_RESULT_ROWS ? [...resultRows(winners), ...lost] : resultRows(results);
  const verdict = verdictOf(chipCents ? netOf(results) : winners.length || -1);
  return soloBoard(
    session,
    `${DOTS[colorOf(pocket)]} Roulette · ${named(pocket)}`,
    [[['spinning ...', named(pocket)]], results.length > 1 ? bets : []],
    verdict,
  );
}

export function rouletteBoard(_t: Language, session: Session<RouletteTable>): Message {
  const table = session.state;
  const { wheel, recent, seats, dueMs } = table;
  const last = recent.at(-1);
  const pocket = last && pocketIn(last);
  const description = lines(
    seatsBox(table, ({ status }) => NOTES[status]),
    recent.length > 1 &&
      `-# Last spins: ${recent
        .map(pocketIn)
        .reverse()
        .map((each) => DOTS[colorOf(each)] + each)
        .join(' ')}`,
    pocket &&
      `${seats.some(hasBets) ? 'The last' : 'The'} ball landed on ${DOTS[colorOf(pocket)]} **${named(pocket)}**.`,
    dueMs === null ? 'The table is closed.' : whatNext(table),
  );
  // Until the next round's first bet, the felt shows the last one as it fell.
  const showsResult = last && !seats.some(hasBets);
  const asSpun = ({ decided }: Seat): { spot: string; cents: number }[] =>
    decided && decided.round === last?.round ? decided.results : [];
  return {
    embeds: [
      card(
        `🎡 Roulette table · ${dueMs === null ? 'closed' : `${wheel === 'american' ? 'American' : 'European'} wheel`}`,
        description,
        { footer: fairFooter(last?.round, table.commitment) },
      ),
    ],
    components: controls(session),
    picture: showsResult
      ? {
          kind: 'felt',
          wheel,
          pocket,
          chips: chipsOf(seats, asSpun),
          alt: `The roulette felt, with the ball on ${pocket}.`,
        }
      : { kind: 'felt', wheel, chips: chipsOf(seats), alt: `The roulette felt: ${describeChips(table)}.` },
  };
}

/** The bets that have a name, each with what it pays. */
export function namedBets(wheel: Wheel): { bet: string; pays: string }[] {
  const spots = [...Object.keys(OUTSIDE), ...(wheel === 'american' ? ['0', '00', '0-00', TOP_LINE] : ['0'])];
  const calls = wheel === 'european' ? Object.entries(CALLS) : [];
  return [
    ...spots.map((spot) => ({ bet: spot === TOP_LINE ? 'top line' : spot, pays: `pays ${formatOdds(oddsOf(spot))}` })),
    ...calls.map(([bet, chips]) => ({ bet, pays: `${chips.length} chips` })),
  ];
}

function whatNext({ roundAtMs, seats }: RouletteTable): string {
  if (!roundAtMs) return 'Place your bets! Each press puts down one chip, and **Bet…** takes any numbers.';
  const ready = seats.filter(({ status }) => status === 'ready').length;
  return `The wheel spins ${countdown(roundAtMs)}, or once everyone with a bet presses **Spin** (${ready} of ${seats.filter(hasBets).length}).`;
}

function controls(session: Session<RouletteTable>): ControlRow[] {
  const chip = (label: string): ReturnType<typeof button> =>
    button(
      label,
      onTurn(session, 'chip', label.toLowerCase()),
      label === 'Red' ? 'red' : label === 'Black' ? 'plain' : 'go',
    );
  const more = namedBets(session.state.wheel).filter(({ bet }) => !/^(red|black|odd|even)$/.test(bet));
  return [
    row(
      button('Spin', onTurn(session, 'spin'), 'main'),
      button('Bet…', anyTurn(session, 'type')),
      button('My bets', anyTurn(session, 'mine')),
    ),
    row(...['Red', 'Black', 'Odd', 'Even'].map(chip)),
    row(
      button('Repeat', onTurn(session, 'repeat')),
      button('Double', onTurn(session, 'double')),
      button('Clear', onTurn(session, 'down')),
      button('Leave', anyTurn(session, 'leave')),
    ),
    ...tableMenus(
      session,
      more.map(({ bet, pays }) => ({ label: `${bet} · ${pays}`, value: bet })),
    ),
  ];
}

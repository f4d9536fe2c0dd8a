import type { APISelectMenuOption } from 'discord-api-types/v10';
import { dollars, signed, sum } from '../common/money.ts';
import { counted } from '../common/text.ts';
import type { Solo } from '../games/engines/solo.ts';
import { hasBets, type Seat, type Table } from '../games/engines/table.ts';
import { type Bet, netOf, type Result } from '../games/engines/wagers.ts';
import type { Chip } from '../pictures/picture.ts';
import type { Session } from '../sessions/state.ts';
import { box, nameTags, type Row } from './box.ts';
import { anyTurn, button, type ControlRow, type Modal, menu, modal, onTurn, row } from './controls.ts';
import { bold, card, colorOfNet, lines, type Message, privately, textFile } from './message.ts';

const MAX_SEATS_SHOWN = 20;
/** Leaves the rest of a board its share of an embed's 4,096 characters. */
const MAX_SEATS_LENGTH = 3400;
/** With no more players than this, each one's first few bets are spelt out. */
const FEW = 4;
const MAX_BOX_LENGTH = 3800;
const ROWS_WHEN_CUT = 20;
export const CHIP_CENTS = [100, 500, 1000, 2500, 5000, 10_000, 50_000];
export const MAX_TYPED_BETS = 1000;

export const fairFooter = (round: number | undefined, commitment: string): string =>
  `${round ? `Round ${round} · ` : ''}next commitment ${commitment.slice(0, 12)}`;

export const verdictOf = (netCents: number): string => ['Lost', 'Broke even', 'Won'][Math.sign(netCents) + 1] ?? '';

/** A solo round. `story` is the game's own account of it, `verdict` how it ended, and `rule` how the bet wins. */
export function soloBoard(session: Session<Solo>, title: string, story: Row[][], verdict: string, rule = ''): Message {
  const { player, results, receipt, bankrollCents, busted, chipCents } = session.state;
  const netCents = netOf(results);
  const stakeCents = sum(results, ({ cents }) => cents);
  const description = lines(
    `${bold(player.name)} ${chipCents ? `bets ${dollars(stakeCents)}` : 'plays for nothing'} on ${spotsIn(results)}`,
    rule && `-# ${rule}.`,
    box(...story, [
      ['Wager', dollars(stakeCents)],
      [verdict, signed(netCents)],
      ['Bankroll', dollars(bankrollCents)],
    ]),
    busted && `${bold(player.name)} is busted! \`/bankroll rebuy\` starts over.`,
  );
  const next = busted
    ? [button('Rebuy', onTurn(session, 'rebuy'), 'main')]
    : [button('Bet again', onTurn(session, 'again'), 'main'), button('Change bet', onTurn(session, 'change'))];
  return {
    embeds: [
      card(title, description, {
        color: colorOfNet(netCents),
        footer: fairFooter(receipt.round, receipt.nextCommitment),
      }),
    ],
    components: [row(...next, button('Stop', onTurn(session, 'stop')))],
  };
}

export const betModal = (id: string, examples: string, last?: { on: string; chipCents: number }): Modal =>
  modal('Place a bet', id, {
    amount: {
      label: 'How much?',
      placeholder: '25, 12.50, half, all',
      value: last && dollars(last.chipCents),
      max_length: 40,
    },
    on: { label: 'On what?', placeholder: examples, value: last?.on, max_length: MAX_TYPED_BETS },
  });

const betRows = (bets: Bet[], indent = ''): Row[] => bets.map(({ spot, cents }) => [indent + spot, dollars(cents)]);
export const resultRows = (results: Result[]): Row[] => results.map(({ spot, netCents }) => [spot, signed(netCents)]);

/** Each player's bankroll, last result and bets. A crowded table shows those who moved last, and counts the rest. */
export function seatsBox(table: Table, noteOf: (seat: Seat) => string | false, most = MAX_SEATS_SHOWN): string {
  if (table.seats.length === 0) return '';
  const latest = new Set(table.seats.toSorted((a, b) => b.movedMs - a.movedMs).slice(0, most));
  const shown = table.seats.filter((seat) => latest.has(seat));
  const hidden = table.seats.filter((seat) => !latest.has(seat));
  const { tags, legend } = nameTags(shown.map(({ name }) => name));
  const isRoomy = shown.length <= FEW;
  const rows = shown.map((seat, i): Row[] => {
    const { bets, decided } = seat;
    const isFresh = decided && decided.round === table.recent.at(-1)?.round;
    const note = noteOf(seat);
    return [
      [tags[i] ?? '', dollars(seat.bankrollCents)],
      ...(note ? [` (${note})`] : []),
      ...(isFresh ? [outcomeRow(decided.results)] : []),
      ...(bets.length <= (isRoomy ? 6 : 1)
        ? betRows(bets, ' ')
        : [[` ${bets.length} bets`, dollars(stakeOf([seat]))] as const]),
    ];
  });
  const rest: Row[] = hidden.length > 0 ? [`and ${counted(hidden.length, 'more player')}`] : [];
  if (hidden.some(hasBets)) rest.push([' their bets', dollars(stakeOf(hidden))]);
  const text = box(...(isRoomy ? rows : [rows.flat()]), rest) + legend;
  return text.length > MAX_SEATS_LENGTH ? seatsBox(table, noteOf, shown.length - 1) : text;
}

/** The menus that every table has: more bets, each for one chip, and the size of the presser's chip. */
export const tableMenus = (session: Session<Table>, bets: APISelectMenuOption[]): ControlRow[] => [
  menu('More bets', onTurn(session, 'chip'), bets),
  menu(
    'Your chip size: what each press bets',
    anyTurn(session, 'size'),
    CHIP_CENTS.map((cents) => ({ label: `${dollars(cents)} chips`, value: String(cents) })),
  ),
];

export const chipsOf = (
  seats: Seat[],
  betsOf: (seat: Seat) => { spot: string; cents: number }[] = ({ bets }) => bets,
): Chip[] => seats.flatMap((seat) => betsOf(seat).map(({ spot, cents }) => ({ spot, cents, token: seat.token })));

export const describeChips = (table: Table): string => {
  const betting = table.seats.filter(hasBets);
  return betting.length > 0
    ? `${counted(betting.length, 'player')} with ${dollars(stakeOf(betting))} in bets`
    : 'no bets down';
};

/** All of one player's bets and last results. What won't fit in a message comes whole as a file. */
export function myBets(
  title: string,
  { bets, decided }: Pick<Seat, 'bets' | 'decided'>,
  balanceCents: number,
  headline = '',
): Message {
  const sections: Row[][] = [
    bets.length > 0 ? betRows(bets) : ['No bets down'],
    decided
      ? [
          `Round ${decided.round}`,
          ...resultRows(decided.results),
          [verdictOf(netOf(decided.results)), signed(netOf(decided.results))],
        ]
      : [],
    [['Bankroll', dollars(balanceCents)]],
  ];
  const whole = box(...sections);
  if (whole.length < MAX_BOX_LENGTH) return privately({ embeds: [card(title, lines(headline, whole))] });
  const cut = box(...sections.map((rows) => rows.slice(0, ROWS_WHEN_CUT)));
  return privately({
    embeds: [card(title, lines(headline, cut, 'The file has them all.'))],
    files: [textFile('bets.txt', whole.replaceAll('```', '').trim())],
  });
}

/** "Won on 3 spots" would be untrue when one of the three lost. */
function outcomeRow(results: Result[]): Row {
  const netCents = netOf(results);
  const isMixed = results.some((result) => Math.sign(result.netCents) !== Math.sign(netCents));
  return [` ${isMixed ? 'net' : verdictOf(netCents).toLowerCase()} on ${spotsIn(results)}`, signed(netCents)];
}

const spotsIn = ([first, ...rest]: Result[]): string =>
  first && rest.length === 0 ? first.spot : `${rest.length + 1} spots`;

const stakeOf = (seats: Seat[]): number => sum(seats, ({ bets }) => sum(bets, ({ cents }) => cents));

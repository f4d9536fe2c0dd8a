import type { APISelectMenuOption } from 'discord-api-types/v10';
import { sum } from '../common/money.ts';
import { type Phrase, type PlainCode, phrase } from '../common/phrase.ts';
import type { Solo } from '../games/engines/solo.ts';
import { hasBets, type Seat, type Table } from '../games/engines/table.ts';
import { type Bet, netOf, type Result } from '../games/engines/wagers.ts';
import type { Language } from '../locales/language.ts';
import type { Chip } from '../pictures/picture.ts';
import type { Session } from '../sessions/state.ts';
import { box, type Row } from './box.ts';
import { anyTurn, button, type ControlRow, type Modal, menu, modal, onTurn, row } from './controls.ts';
import { bold, card, colorOfNet, lines, type Message, privately, textFile } from './message.ts';
import { nameTags } from './names.ts';

const MAX_SEATS_SHOWN = 20;
/** Leaves the rest of a board its share of an embed's 4,096 characters. */
const MAX_SEATS_LENGTH = 3400;
/** With no more players than this, each one's first few bets are spelt out. */
const FEW = 4;
const MAX_BOX_LENGTH = 3800;
const ROWS_WHEN_CUT = 20;
export const CHIP_CENTS = [100, 500, 1000, 2500, 5000, 10_000, 50_000];
export const MAX_TYPED_BETS = 1000;

export function fairFooter(t: Language, round: number | undefined, nextCommitment: string): string {
  const commitment = nextCommitment.slice(0, 12);
  return round ? t('casino.footer', { round, commitment }) : t('casino.first-footer', { commitment });
}

export const verdictOf = (t: Language, netCents: number): string =>
  t(netCents > 0 ? 'casino.won' : netCents < 0 ? 'casino.lost' : 'casino.broke-even');

/** A solo round. `story` is the game's own account of it, `verdict` how it ended, and `rule` how the bet wins. */
export function soloBoard(
  t: Language,
  session: Session<Solo>,
  title: string,
  story: Row[][],
  verdict: string,
  rule = '',
): Message {
  const { player, results, receipt, bankrollCents, busted, chipCents } = session.state;
  const netCents = netOf(results);
  const stakeCents = sum(results, ({ cents }) => cents);
  const name = bold(player.name);
  const description = lines(
    chipCents
      ? t('solo.bets', { name, cents: stakeCents, ...spotsIn(results) })
      : t('solo.plays-free', { name, ...spotsIn(results) }),
    rule && `-# ${rule}`,
    box(...story, [
      [t('casino.wager'), t.money(stakeCents)],
      [verdict, t.signed(netCents)],
      [t('casino.bankroll'), t.money(bankrollCents)],
    ]),
    busted && t('solo.busted', { name }),
  );
  const next = busted
    ? [button(t('solo.button.rebuy'), onTurn(session, 'rebuy'), 'main')]
    : [
        button(t('solo.button.again'), onTurn(session, 'again'), 'main'),
        button(t('solo.button.change'), onTurn(session, 'change')),
      ];
  return {
    embeds: [
      card(title, description, {
        color: colorOfNet(netCents),
        footer: fairFooter(t, receipt.round, receipt.nextCommitment),
      }),
    ],
    components: [row(...next, button(t('solo.button.stop'), onTurn(session, 'stop')))],
  };
}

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
export const resultRows = (t: Language, results: Result[]): Row[] =>
  results.map(({ spot, netCents }) => [t.spot(spot), t.signed(netCents)]);

/** Each player's bankroll, last result and bets. A crowded table shows those who moved last, and counts the rest. */
export function seatsBox(
  t: Language,
  table: Table,
  noteOf: (seat: Seat) => string | false,
  most = MAX_SEATS_SHOWN,
): string {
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
      [tags[i] ?? '', t.money(seat.bankrollCents)],
      ...(note ? [` (${note})`] : []),
      ...(isFresh ? [outcomeRow(t, decided.results)] : []),
      ...(bets.length <= (isRoomy ? 6 : 1)
        ? betRows(t, bets, ' ')
        : [[` ${t('table.bet-count', { count: bets.length })}`, t.money(stakeOf([seat]))] as const]),
    ];
  });
  const rest: Row[] = hidden.length > 0 ? [t('table.more-players', { count: hidden.length })] : [];
  if (hidden.some(hasBets)) rest.push([` ${t('table.their-bets')}`, t.money(stakeOf(hidden))]);
  const text = box(...(isRoomy ? rows : [rows.flat()]), rest) + legend;
  return text.length > MAX_SEATS_LENGTH ? seatsBox(t, table, noteOf, shown.length - 1) : text;
}

/** The menus that every table has: more bets, each for one chip, and the size of the presser's chip. */
export const tableMenus = (t: Language, session: Session<Table>, bets: APISelectMenuOption[]): ControlRow[] => [
  menu(t('table.menu.more'), onTurn(session, 'chip'), bets),
  menu(
    t('table.menu.size'),
    anyTurn(session, 'size'),
    CHIP_CENTS.map((cents) => ({ label: t('table.menu.chips', { cents }), value: String(cents) })),
  ),
];

export const chipsOf = (
  seats: Seat[],
  betsOf: (seat: Seat) => { spot: string; cents: number }[] = ({ bets }) => bets,
): Chip[] => seats.flatMap((seat) => betsOf(seat).map(({ spot, cents }) => ({ spot, cents, token: seat.token })));

export function describeChips(table: Table): Phrase {
  const betting = table.seats.filter(hasBets);
  return phrase('table.chips-down', { count: betting.length, cents: stakeOf(betting) });
}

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

/** "Won on 3 spots" would be untrue when one of the three lost. */
function outcomeRow(t: Language, results: Result[]): Row {
  const netCents = netOf(results);
  const isMixed = results.some((result) => Math.sign(result.netCents) !== Math.sign(netCents));
  const outcome = isMixed ? 'mixed' : netCents > 0 ? 'won' : netCents < 0 ? 'lost' : 'even';
  return [` ${t('table.outcome', { outcome, ...spotsIn(results) })}`, t.signed(netCents)];
}

/** A sentence names a single spot, and counts several. */
const spotsIn = (results: Result[]): { spot: string; count: number } => ({
  spot: results[0]?.spot ?? '',
  count: results.length,
});

const stakeOf = (seats: Seat[]): number => sum(seats, ({ bets }) => sum(bets, ({ cents }) => cents));

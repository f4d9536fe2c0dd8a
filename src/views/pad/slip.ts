// One player's bets, in private: the receipt of a typed bet, and the top of the pad.
import { type Phrase, phrase } from '../../common/phrase.ts';
import type { Player } from '../../games/engines/player.ts';
import { freshResults, isHere, type Seat, seatOf, type Table } from '../../games/engines/table.ts';
import { type Bet, type Chips, centsOn, namesOf, netOf, totalOf } from '../../games/engines/wagers.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { box, type Row } from '../box.ts';
import { type Clock, clockLine } from '../casino/table.ts';
import { COLOR, card, lines, type Message, privately, textFile } from '../message.ts';

const MAX_BOX_LENGTH = 3400;
const ROWS_WHEN_CUT = 20;
const BRIEF_ROWS = 6;
const MAX_SPOTS_NAMED = 6;

/** What a slip says that differs from game to game. */
export interface SlipWords<T> {
  clock: Clock;
  /** How a bet wins, for someone who has never played. */
  ruleOf(t: Language, spot: string, table: T): string;
  isOff?(spot: string, table: T, seat: Seat): boolean;
  /** Without it, bets are listed as they were made. */
  inOrder?(bets: Bet[]): Bet[];
}

export interface Slip<T> {
  session: Session<T>;
  player: Player;
  /** What has just happened, in Markdown. */
  news?: string;
  isRefusal?: boolean;
  /** What to do next. */
  hint?: string;
  /** Only the bets that were last added to, to keep the buttons under it in view. */
  isBrief?: boolean;
}

/** What a player's last bet put down, and for a newcomer how it wins. */
export function newsOfBet<T>(t: Language, words: SlipWords<T>, table: T, seat: Seat | undefined): string {
  const [first, ...others] = seat?.moves?.at(-1)?.added ?? [];
  if (!first) return t('slip.will-follow');
  const isExplained = !seat?.decided && others.length === 0;
  return lines(
    t(chipsPhrase('slip.placed', [first, ...others])),
    isExplained && `-# ${words.ruleOf(t, first.spot, table)}`,
  );
}

export function chipsPhrase(code: 'slip.placed' | 'slip.taken', chips: Bet[]): Phrase {
  const spots = [...new Set(chips.map(({ spot }) => spot))];
  const cents = totalOf(chips);
  return spots.length > MAX_SPOTS_NAMED
    ? phrase(`${code}-many`, { cents, count: spots.length })
    : phrase(code, { cents, list: namesOf(spots) });
}

/** What won't fit in a message comes whole as a file. */
export function slip<T extends Table>(t: Language, words: SlipWords<T>, shown: Slip<T>): Message {
  const { session, player, news, isRefusal, hint } = shown;
  const table = session.state;
  const seat = seatOf(table, player.id);
  const sections = sectionsOf(t, words, shown, seat);
  const whole = box(...sections);
  const fits = whole.length < MAX_BOX_LENGTH;
  const description = lines(
    news,
    seat?.status === 'left' && t(isHere(seat) ? 'my-bets.riding' : 'my-bets.no-seat'),
    table.dueMs === null && t('table.closed'),
    seat?.bets[0] && clockLine(t, words.clock, table),
    fits ? whole : box(...sections.map((rows) => rows.slice(0, ROWS_WHEN_CUT))),
    !fits && t('my-bets.in-file'),
    seat?.bets.some(({ spot }) => words.isOff?.(spot, table, seat)) && `-# ${t('slip.off-means')}`,
    hint,
  );
  const color = isRefusal ? COLOR.refused : COLOR.plain;
  return privately({
    embeds: [card(t('my-bets.title', { game: session.game }), description, { color })],
    ...(!fits && { files: [textFile('bets.txt', whole.replaceAll('```', '').trim())] }),
  });
}

function sectionsOf<T extends Table>(t: Language, words: SlipWords<T>, shown: Slip<T>, seat?: Seat): Row[][] {
  const { session, player, isBrief } = shown;
  const table = session.state;
  const { bets = [], follows = [], moves = [] } = seat ?? {};
  const hidden = isBrief && bets.length > BRIEF_ROWS ? oldestFirst(bets, moves).slice(0, 1 - BRIEF_ROWS) : [];
  const listed = bets.filter((bet) => !hidden.includes(bet));
  const results = seat && !isBrief ? freshResults(table, seat) : [];
  const nameOf = (spot: string): string =>
    seat && words.isOff?.(spot, table, seat) ? t('slip.off', { spot }) : t.spot(spot);
  const held = (words.inOrder?.(listed) ?? listed).map(({ spot, cents }): Row => [nameOf(spot), t.money(cents)]);
  if (hidden.length > 0) held.push([t('slip.more', { count: hidden.length }), t.money(totalOf(hidden))]);
  return [
    held.length > 0 ? held : [t('my-bets.none')],
    follows.length > 0
      ? [t('slip.to-follow'), ...follows.map(({ spot, cents }): Row => [` ${t.spot(spot)}`, t.money(cents)])]
      : [],
    seat?.decided && results.length > 0
      ? [
          [t('my-bets.round', { round: seat.decided.round }), t.signed(netOf(results))],
          ...results.map(({ spot, netCents }): Row => [` ${t.spot(spot)}`, t.signed(netCents)]),
        ]
      : [],
    [[t('casino.bankroll'), t.money(player.balanceCents)]],
  ];
}

/** A bet counts as new again when chips are added to it. */
function oldestFirst(bets: Bet[], moves: Chips[]): Bet[] {
  const lastMoveOn = ({ spot }: Bet): number => moves.findLastIndex(({ added }) => centsOn(added, spot) > 0);
  return bets.toSorted((a, b) => lastMoveOn(a) - lastMoveOn(b));
}

// The board of a shared table, which craps and roulette each fill in.
import { type Phrase, phrase } from '../../common/phrase.ts';
import { hasLayout } from '../../games/engines/repeat.ts';
import { hasBets, type Seat, type Table } from '../../games/engines/table.ts';
import { type Bet, stacked, totalOf } from '../../games/engines/wagers.ts';
import type { Language } from '../../locales/language.ts';
import type { Chip, Key } from '../../pictures/picture.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, type Button, type ButtonStyleName, button, type ControlRow, onTurn, row } from '../controls.ts';
import { fairFooter, verifyButton } from '../fair.ts';
import { COLOR, card, countdown, lines, type Message } from '../message.ts';
import { rulesButton } from './controls.ts';
import { boldAt, excusedAt, nameAt, outcomeAt } from './news.ts';
import { inTheBox, seatsBox, summary } from './seats.ts';

type Picture = NonNullable<Message['picture']>;
/** The sentence that says how long a round takes, and when the next is played. */
export type Clock = 'craps.clock' | 'roulette.clock';

/** What a game puts on its table's board. */
interface Parts {
  title: string;
  /** What the dice or the ball last did. */
  news: string | undefined;
  /** Who acts next. */
  next: string;
  clock: Clock;
  /** The last few rounds, for the footer. */
  history?: string | false;
  ruleOf(spot: string): string;
  /** Its two rows of buttons. The third is the same at every table. */
  rows: ControlRow[];
  picture(key: Key): Picture;
  /** The round as it is being played. Its `alt` is also its sentence. */
  motion: Picture;
}

export function tableBoard(t: Language, session: Session<Table>, parts: Parts): Message {
  const { state: table, paintedMs } = session;
  const { title, news, motion } = parts;
  const round = table.recent.at(-1)?.round;
  const result = lines([news, outcomeAt(t, table)].filter(Boolean).join(' '), excusedAt(t, table));
  const footer = fairFooter(t, round, table.commitment);
  const isUnseen = paintedMs < (table.playedMs ?? 0);
  const moving = isUnseen ? { embeds: [card(title, motion.alt)], picture: motion } : undefined;
  if (table.dueMs === null) {
    const ending = lines(table.wasRefunded ? t('board.closed') : result, summary(t, table));
    const closed = card(t('table.title.closed', { title }), ending, { color: COLOR.over, footer });
    return { embeds: [closed], motion: moving };
  }

  const shown = inTheBox(table);
  const newcomer = newcomerAt(table, shown);
  const description = lines(
    newcomer ? firstBet(t, table, newcomer, parts) : result,
    parts.next,
    clockLine(t, parts.clock, table),
    seatsBox(t, table, shown),
  );
  return {
    embeds: [card(title, description, { footer: lines(parts.history, footer) })],
    components: [...parts.rows, lastRow(t, session, Boolean(newcomer))],
    picture: parts.picture(shown.map((seat) => ({ name: nameAt(table, seat), token: seat.token }))),
    motion: moving,
  };
}

/** Whoever has just bet, if no bet of theirs has been decided here yet. */
const newcomerAt = (table: Table, seats: Seat[]): Seat | undefined =>
  seats.findLast(
    (seat) => hasBets(seat) && !seat.decided && seat.movedMs === table.movedMs && seat.causes !== undefined,
  );

/** What a newcomer has just put down, and how it wins if it is one bet. */
function firstBet(t: Language, table: Table, seat: Seat, { ruleOf }: Parts): string {
  const bets = stacked([], seat.moves?.at(-1)?.added ?? seat.bets);
  const [name, amount, spot] = [boldAt(table, seat), t.brief(totalOf(bets)), bets[0]?.spot ?? ''];
  if (bets.length > 1) return t('table.bets-many', { name, amount, count: bets.length });
  return `${t('table.bets', { name, amount, spot })} ${ruleOf(spot)}`;
}

/** Nothing until a bet has started the clock. */
export const clockLine = (t: Language, clock: Clock, { roundAtMs, seconds }: Table): string =>
  roundAtMs ? `-# ${t(clock, { seconds, when: countdown(roundAtMs) })}` : '';

/** A press puts one chip on `spot`. */
export const chipButton = (
  session: Session<Table>,
  label: string,
  spot: string,
  style: ButtonStyleName = 'go',
): Button => button(label, onTurn(session, 'chip', spot), style);

export const padButton = (t: Language, session: Session<Table>): Button =>
  button(t('table.button.mine'), anyTurn(session, 'mine'));

/** Three buttons fit. Leave is also in My bets. */
function lastRow(t: Language, session: Session<Table>, hasNewcomer: boolean): ControlRow {
  const rules = rulesButton(t, session.game);
  const repeat = button(t('table.button.repeat'), onTurn(session, 'repeat'));
  const double = button(t('table.button.double'), onTurn(session, 'double'));
  const leave = button(t('table.button.leave'), anyTurn(session, 'leave'));
  const verify = verifyButton(t, session.state.recent.at(-1)?.round);
  const { seats } = session.state;
  if (seats.some((seat) => seat.status === 'playing' && hasLayout(seat)))
    return row(repeat, double, hasNewcomer ? rules : verify);
  return row(rules, seats.some(hasBets) ? double : leave, verify);
}

export const chipsOf = (seats: Seat[], betsOf: (seat: Seat) => Bet[] = ({ bets }) => bets): Chip[] =>
  seats.flatMap((seat) => betsOf(seat).map(({ spot, cents }) => ({ spot, cents, token: seat.token })));

export function describeChips(table: Table): Phrase {
  const betting = table.seats.filter(hasBets);
  return phrase('table.chips-down', { count: betting.length, cents: totalOf(betting.flatMap(({ bets }) => bets)) });
}

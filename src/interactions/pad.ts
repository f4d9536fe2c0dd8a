// The private pad behind My bets. Each tap redraws it in place, and the board updater redraws the table.
import { ensureAccount } from '../bank/accounts.ts';
import { Refusal, refuse } from '../common/refusal.ts';
import { stopFollowing } from '../games/engines/chips.ts';
import { hasLayout, missingFrom } from '../games/engines/repeat.ts';
import { betsOf, hasBets, seatOf, type Table } from '../games/engines/table.ts';
import type { Bettor, Chips } from '../games/engines/wagers.ts';
import { repaint } from '../sessions/session.ts';
import type { Session } from '../sessions/state.ts';
import { type Account, updateAccount } from '../store/accounts.ts';
import { layoutsOf } from '../store/layouts.ts';
import { betModal, CHIP_CENTS } from '../views/casino/controls.ts';
import { type Message, refusalText } from '../views/message.ts';
import { keyId, type Pad } from '../views/pad/keys.ts';
import { chipControls, nameModal, padControls, pageIn } from '../views/pad/pad.ts';
import { chipsPhrase, newsOfBet, slip } from '../views/pad/slip.ts';
import type { Press } from './board.ts';
import {
  applyBet,
  applyMove,
  type CasinoConfig,
  chipsEntered,
  chipsTapped,
  chipWithin,
  removing,
  type TableMove,
} from './casino.ts';
import { type Answer, type CommandContext, prompt, reply, update } from './input.ts';
import { asTyped } from './reading.ts';
import { readEntry } from './reading-bets.ts';
import { checkSingleClick } from './repeats.ts';

/** What a tap came to, where that differs from how things stood. */
interface Tapped<T> {
  session?: Session<T>;
  player?: Account;
  news?: string;
  page?: string;
  showsChips?: boolean;
}

/** `value` is what the key stood for, or the menu's choice. */
export type Tap<T extends Table> = (
  context: CommandContext,
  pad: Pad<T>,
  value: string,
  player: Account,
) => Promise<Tapped<T> | Answer>;

export const tapBet =
  <T extends Table>(config: CasinoConfig<T>, chipsFor: (table: T, bettor: Bettor, value: string) => Chips): Tap<T> =>
  async (context, { t, session: last }, value) => {
    const { session, player } = await applyBet(context, config, last, (bettor) => chipsFor(last.state, bettor, value));
    return { session, player, news: newsOfBet(t, config.words, session.state, seatOf(session.state, player.id)) };
  };

export const tapMove =
  <T extends Table>(config: CasinoConfig<T>, moveFor: (value: string) => TableMove<T>): Tap<T> =>
  async (context, { t, session: last, seat }, value) => {
    const session = await applyMove(context, config, last, moveFor(value));
    // Taking the last awaited bet back may spin the wheel, which leaves no bets to compare.
    const taken = missingFrom(betsOf(session.state, context.person.id), seat?.bets ?? []);
    const news = taken.length > 0 && session.state.turn === last.state.turn ? t(chipsPhrase('slip.taken', taken)) : '';
    return { session, news, player: await ensureAccount(context, context.person) };
  };

export async function setChip(context: CommandContext, player: Account, choice: string): Promise<Account> {
  const chipCents = CHIP_CENTS.find((cents) => String(cents) === choice) ?? refuse('table.bad-chip');
  await updateAccount(context.db, player, { chipCents });
  return { ...player, chipCents };
}

/** My bets, and the pad's own controls, with a game's `own` taps among them. */
export function padPresses<T extends Table>(
  config: CasinoConfig<T>,
  own: Record<string, Tap<T>>,
): Record<string, Press<T>> {
  const type: Tap<T> = async ({ t }, pad) => prompt(betModal(t, keyId(pad, 'typed', pad.page), config.examples));
  const name: Tap<T> = async (_context, pad) => {
    if (!pad.seat?.bets[0] && !hasLayout(pad.seat)) refuse('pad.nothing-to-save');
    return prompt(nameModal(pad));
  };
  const taps: Record<string, Tap<T>> = {
    type,
    name,
    go: async (context, pad, page, player) =>
      page === 'type' || page === 'name' ? { type, name }[page](context, pad, page, player) : { page },
    bet: tapBet(config, (table, bettor, on) => chipsTapped(config, table, bettor, on)),
    typed: async (context, ...rest) => {
      const [amount, on] = readEntry(context, config.typing);
      return tapBet(config, (table, bettor) => chipsEntered(config, table, bettor, on, amount))(context, ...rest);
    },
    undo: tapMove(config, () => config.undo),
    down: tapMove(config, (on) => (on === 'follows' ? stopFollowing : removing(config, on))),
    clear: tapMove(config, () => removing(config)),
    leave: tapMove(config, () => config.leave),
    chips: async () => ({ showsChips: true }),
    size: async (context, _pad, choice, player) => ({ player: await setChip(context, player, choice) }),
    ...own,
  };
  const presses = Object.entries(taps).map(([action, tap]) => [`pad-${action}`, onTap(config, tap)]);
  return { mine: (context, session) => openPad(context, config, session), ...Object.fromEntries(presses) };
}

/** Someone with no bet down finds their saved layouts first. */
async function openPad<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  session: Session<T>,
): Promise<Answer> {
  const player = await ensureAccount(context, context.person);
  const seat = seatOf(session.state, player.id);
  const saved = seat && hasBets(seat) ? [] : await layoutsOf(context.db, player.accountId, config.table.gameId);
  const pad = { ...padOf(context, session, player, saved.length > 0 ? 'saved' : 'home'), saved };
  return reply(drawn(config, pad, player, {}));
}

/** A refusal is shown on the pad too, which brings a pad up to date that has fallen behind the dice. */
const onTap =
  <T extends Table>(config: CasinoConfig<T>, tap: Tap<T>): Press<T> =>
  async (context, last, detail) => {
    const { t, db, values } = context;
    const [from = '', value = ''] = detail.split('/');
    const account = await ensureAccount(context, context.person);
    const before = padOf(context, last, account, pageIn(config.pages, from));
    const tapped = await tap(context, before, String(values.choice ?? value), account).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      db.undoMove();
      return { refusal: error, news: refusalText(t(asTyped(context, error))) };
    });
    if ('kind' in tapped) return tapped;
    const { session = last, player = account, page = from, news, showsChips }: Tapped<T> = tapped;
    if (session !== last) {
      await checkSingleClick(context);
      repaint(context, session);
    }
    const pad = padOf(context, session, player, pageIn(config.pages, page));
    if (pad.page === 'saved') pad.saved = await layoutsOf(db, player.accountId, config.table.gameId);
    const refusal = 'refusal' in tapped ? { code: tapped.refusal.code, values: tapped.refusal.values } : undefined;
    const message = drawn(config, pad, player, {
      news,
      showsChips,
      isRefusal: Boolean(refusal),
      isBrief: true,
    });
    return { ...update(message), refusal };
  };

const padOf = <T extends Table>(
  { t, settings }: CommandContext,
  session: Session<T>,
  player: Account,
  page: string,
): Pad<T> => ({
  t,
  session,
  seat: seatOf(session.state, player.id),
  chipCents: chipWithin(settings, player.chipCents),
  page,
  saved: [],
});

function drawn<T extends Table>(
  config: CasinoConfig<T>,
  pad: Pad<T>,
  { balanceCents }: Account,
  { showsChips, ...more }: { news?: string; showsChips?: boolean; isRefusal?: boolean; isBrief?: boolean },
): Message {
  const { t, seat, session } = pad;
  const controls = showsChips ? chipControls(pad) : padControls(pad, config.pages);
  const { hint, components } = session.state.dueMs === null ? { hint: '', components: [] } : controls;
  const shown = { gameId: config.table.gameId, table: session.state, seat, balanceCents, hint, ...more };
  return { ...slip(t, config.words, shown), components };
}

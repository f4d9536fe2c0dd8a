// The private pad behind My bets. Each tap redraws it in place, and the board updater redraws the table.
import { ensureAccount } from '../bank/accounts.ts';
import { Refusal, refuse } from '../common/refusal.ts';
import { stopFollowing } from '../games/engines/chips.ts';
import { hasLayout, missingFrom } from '../games/engines/repeat.ts';
import { betsOf, seatOf, type Table } from '../games/engines/table.ts';
import { repaint } from '../sessions/session.ts';
import type { Session } from '../sessions/state.ts';
import { type Account, updateAccount } from '../store/accounts.ts';
import { layoutsOf } from '../store/layouts.ts';
import { betModal, CHIP_CENTS } from '../views/casino/controls.ts';
import { type Message, refusalText } from '../views/message.ts';
import { keyId, type Pad } from '../views/pad/keys.ts';
import { chipControls, nameModal, padControls, pageIn } from '../views/pad/pad.ts';
import { chipsPhrase, type Slip, slip } from '../views/pad/slip.ts';
import type { Press } from './board.ts';
import { type Casino, type ChipsFor, chipWithin, type Moved, type TableMove } from './casino.ts';
import { type Answer, type CommandContext, prompt, reply, update } from './input.ts';
import { asTyped } from './reading.ts';
import { readEntry } from './reading-bets.ts';
import { checkSingleClick } from './repeats.ts';

/** A pad, with the game that it is for and whoever holds it. */
type HeldPad<T extends Table> = Pad<T> & { casino: Casino<T>; player: Account };

/** What a tap came to, where that differs from how things stood. */
type Tapped<T> = Partial<Moved<T>> & { page?: string; showsChips?: boolean; refusal?: Refusal };

/** `value` is what the key stood for, or the menu's choice. */
export type Tap<T extends Table> = (
  context: CommandContext,
  pad: HeldPad<T>,
  value: string,
) => Promise<Tapped<T> | Answer>;

export const tapBet =
  <T extends Table>(chipsFor: ChipsFor<T>): Tap<T> =>
  (context, { casino, session }, value) =>
    casino.applyBet(context, session, chipsFor, value);

export const tapMove =
  <T extends Table>(moveFor: (value: string) => TableMove<T>): Tap<T> =>
  async (context, { t, casino, session: last, seat }, value) => {
    const session = await casino.applyMove(context, last, moveFor(value));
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
export function padPresses<T extends Table>(casino: Casino<T>, own: Record<string, Tap<T>>): Record<string, Press<T>> {
  const { config } = casino;
  const type: Tap<T> = async ({ t }, pad) => prompt(betModal(t, keyId(pad, 'typed', pad.page), config.examples));
  const name: Tap<T> = async (_context, pad) => {
    if (!pad.seat?.bets[0] && !hasLayout(pad.seat)) refuse('pad.nothing-to-save');
    return prompt(nameModal(pad));
  };
  const taps: Record<string, Tap<T>> = {
    type,
    name,
    go: async (context, pad, page) =>
      page === 'type' || page === 'name' ? { type, name }[page](context, pad, page) : { page },
    bet: tapBet(casino.tapped),
    typed: async (context, { session }) => {
      const [amount, on] = readEntry(context, config.typing);
      return casino.applyBet(context, session, casino.entered(amount), on);
    },
    undo: tapMove(() => config.undo),
    down: tapMove((on) => (on === 'follows' ? stopFollowing : casino.removing(on))),
    clear: tapMove(() => casino.removing()),
    leave: tapMove(() => config.leave),
    chips: async () => ({ showsChips: true }),
    size: async (context, { player }, choice) => ({ player: await setChip(context, player, choice) }),
    ...own,
  };
  const presses = Object.entries(taps).map(([action, tap]) => [`pad-${action}`, onTap(casino, tap)]);
  return { mine: (context, session) => openPad(context, casino, session), ...Object.fromEntries(presses) };
}

/** Someone with no bet down finds their saved layouts first. */
async function openPad<T extends Table>(
  context: CommandContext,
  casino: Casino<T>,
  session: Session<T>,
): Promise<Answer> {
  const player = await ensureAccount(context, context.person);
  const hasBets = betsOf(session.state, player.id).length > 0;
  const saved = hasBets ? [] : await layoutsOf(context.db, player.accountId, casino.gameId);
  const pad = padOf(context, casino, { session, player }, saved.length > 0 ? 'saved' : 'home');
  return reply(drawn({ ...pad, saved }));
}

/** A refusal is shown on the pad too, which brings a pad up to date that has fallen behind the dice. */
const onTap =
  <T extends Table>(casino: Casino<T>, tap: Tap<T>): Press<T> =>
  async (context, last, detail) => {
    const { t, db, values } = context;
    const [from = '', value = ''] = detail.split('/');
    const account = await ensureAccount(context, context.person);
    const before = padOf(context, casino, { session: last, player: account }, from);
    const tapped = await tap(context, before, String(values.choice ?? value)).catch((error): Tapped<T> => {
      if (!(error instanceof Refusal)) throw error;
      db.undoMove();
      return { refusal: error, news: refusalText(t(asTyped(context, error))) };
    });
    if ('kind' in tapped) return tapped;
    const { session = last, player = account, page = from, news, showsChips, refusal } = tapped;
    if (session !== last) {
      await checkSingleClick(context);
      repaint(context, session);
    }
    const pad = padOf(context, casino, { session, player }, page);
    if (pad.page === 'saved') pad.saved = await layoutsOf(db, player.accountId, casino.gameId);
    const message = drawn(pad, { news, isRefusal: Boolean(refusal), isBrief: true }, showsChips);
    return { ...update(message), refusal: refusal && { code: refusal.code, values: refusal.values } };
  };

function padOf<T extends Table>(context: CommandContext, casino: Casino<T>, moved: Moved<T>, page: string): HeldPad<T> {
  const { session, player } = moved;
  const seat = seatOf(session.state, player.id);
  const chipCents = chipWithin(context.settings, player.chipCents);
  return { t: context.t, casino, session, player, seat, chipCents, page: pageIn(casino.config.pages, page), saved: [] };
}

function drawn<T extends Table>(pad: HeldPad<T>, more?: Partial<Slip<T>>, showsChips = false): Message {
  const { t, casino, session, player } = pad;
  const controls = showsChips ? chipControls(pad) : padControls(pad, casino.config.pages);
  const { hint, components } = session.state.dueMs === null ? { hint: '', components: [] } : controls;
  return { ...slip(t, casino.config.words, { session, player, hint, ...more }), components };
}

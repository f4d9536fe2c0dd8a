// What a bowler aims by, and aims with.

import type { Lane, LaneBowler } from '../../games/bowling/lane-state.ts';
import { spotsOf } from '../../games/bowling/pins.ts';
import { nextBall } from '../../games/bowling/score.ts';
import { type Aim, HOOKS, isGutter, MAX_LINE, type Seen } from '../../games/bowling/throw.ts';
import type { Language } from '../../locales/language.ts';
import { codeBlock } from '../box.ts';
import { anyTurn, button, type Controlled, type ControlRow, menu, onTurn, row } from '../controls.ts';
import type { Message } from '../message.ts';

const LINES = Array.from({ length: 2 * MAX_LINE + 1 }, (_, i) => i - MAX_LINE);

const sideOf = (line: number): string => (line === 0 ? 'centre' : line < 0 ? 'left' : 'right');
const lineName = (t: Language, line: number): string => t('lane.line', { side: sideOf(line), count: Math.abs(line) });

/** The menu and the board both say this, so they can't disagree. */
export const aimName = (t: Language, { line, hook }: Aim): string => t('lane.aim', { line: lineName(t, line), hook });

export const arrivalOf = (t: Language, { arrivedAt }: Seen): string =>
  isGutter(arrivedAt) ? t('lane.gutter', { side: sideOf(arrivedAt) }) : lineName(t, arrivedAt);

export const readingOf = (t: Language, seen: Seen): string =>
  t('lane.reading', { aim: aimName(t, seen.aim), grip: seen.grip ?? 'none', arrival: arrivalOf(t, seen) });

/** A reminder of the bowler's last ball of this kind: at a full rack, or at a spare. */
export function reminder(t: Language, { balls, thrown }: LaneBowler): string {
  const isFresh = nextBall(balls)?.fresh ?? true;
  const seen = thrown.findLast(({ wasFresh = true }) => wasFresh === isFresh);
  if (!seen) return t(isFresh ? 'lane.tip.first' : 'lane.tip.spare');
  return t('lane.reminder', {
    isFresh,
    line: lineName(t, seen.aim.line),
    grip: seen.grip ?? 'none',
    arrival: arrivalOf(t, seen),
  });
}

/** Three rows, none of which wraps: so the hook that is chosen has no button, and Leave is behind More. */
export function aimControls(t: Language, session: Controlled<Lane>, { aim }: LaneBowler): ControlRow[] {
  const spots = spotsOf(session.state.standing);
  const options = LINES.map((line) => {
    const pins = spots.filter((spot) => spot.line === line).map(({ pin }) => pin);
    return {
      label: t('lane.line-option', { line: lineName(t, line) }),
      ...(pins.length > 0 && { description: t('lane.line-pins', { pinList: pins.map(String) }) }),
      value: String(line),
      default: line === aim.line,
    };
  });
  const hooks = HOOKS.filter((hook) => hook !== aim.hook);
  return [
    row(
      button(t('lane.button.left'), onTurn(session, 'nudge', '-1'), 'plain', aim.line > -MAX_LINE),
      button(t('lane.button.bowl'), onTurn(session, 'bowl'), 'main'),
      button(t('lane.button.right'), onTurn(session, 'nudge', '1'), 'plain', aim.line < MAX_LINE),
    ),
    row(
      ...hooks.map((hook) => button(t(`lane.hook.${hook}`), onTurn(session, 'hook', hook))),
      button(t('lane.button.more'), anyTurn(session, 'more')),
    ),
    menu(t('lane.line-menu'), onTurn(session, 'line'), options),
  ];
}

/** The last ball's path and what it did to the pins, and where the next is aimed. */
export function deckPicture(t: Language, { last, bowlers, standing }: Lane, up?: LaneBowler): Message['picture'] {
  const thrower = last && bowlers[last.bowler];
  const seen = thrower?.thrown.at(-1);
  const pins = { standing: last?.standing ?? standing, fallen: last?.fallen ?? [] };
  const alt = seen
    ? t('lane.deck-alt', { reading: readingOf(t, seen), count: pins.standing.length, pins: pins.standing.join('-') })
    : t('lane.deck-alt-new');
  return {
    kind: 'deck',
    ...pins,
    ...(thrower && seen && { ball: { token: thrower.token, ...seen } }),
    ...(up && { next: { token: up.token, aim: up.aim }, sketch: sketch(standing, up.aim) }),
    alt,
  };
}

/** For a terminal: the pins that are up between the gutters, a column to a line, and under them the ball. */
function sketch(standing: number[], aim: Aim): string {
  const spots = spotsOf(standing);
  const markAt = (row: number, line: number): string => {
    if (isGutter(line)) return ':';
    return spots.some((spot) => spot.row === row && spot.line === line) ? 'O' : ' ';
  };
  return codeBlock([
    ...[3, 2, 1, 0].map((row) => LINES.map((line) => markAt(row, line)).join('')),
    LINES.map((line) => (line === aim.line ? '^' : '.')).join(''),
  ]);
}

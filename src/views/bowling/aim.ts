// What a bowler aims by, and aims with.

import type { Lane, LaneBowler } from '../../games/bowling/lane.ts';
import { spotsOf } from '../../games/bowling/pins.ts';
import { aimedAt, GUTTER_LINE, HOOKS, MAX_LINE } from '../../games/bowling/throw.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { box, type Row } from '../box.ts';
import { button, type ControlRow, menu, onTurn, row } from '../controls.ts';

/** The deck is drawn a column to a line, with the head pin in this one. */
const MIDDLE = 12;

const sideOf = (line: number): string => (line === 0 ? 'centre' : line < 0 ? 'left' : 'right');
const lineName = (t: Language, line: number): string => t('lane.line', { side: sideOf(line), count: Math.abs(line) });

export const aimBox = (t: Language, standing: number[], bowler: LaneBowler): string =>
  box(deck(standing, bowler), readings(t, bowler));

/** The pins from above between the gutters, and under them where the ball is aimed. */
function deck(standing: number[], { aim }: LaneBowler): Row[] {
  const drawn = (marks: [line: number, mark: string][]): string =>
    Array.from(
      { length: 2 * MIDDLE + 1 },
      (_, column) => marks.findLast(([line]) => line === column - MIDDLE)?.[1] ?? ' ',
    ).join('');
  const gutters: [number, string][] = [
    [-GUTTER_LINE - 1, ':'],
    [GUTTER_LINE + 1, ':'],
  ];
  const pinsIn = (pinRow: number): [number, string][] =>
    spotsOf(standing)
      .filter((spot) => spot.row === pinRow)
      .map(({ line }) => [line, 'O']);
  return [
    ...[3, 2, 1, 0].map((pinRow) => drawn([...gutters, ...pinsIn(pinRow)])),
    drawn([...gutters, [aimedAt(aim), '^']]),
  ];
}

function readings(t: Language, { aim, thrown }: LaneBowler): Row[] {
  const arrival = (line: number): string =>
    Math.abs(line) === GUTTER_LINE ? t('lane.gutter', { side: sideOf(line) }) : lineName(t, line);
  const earlier = thrown
    .toReversed()
    .map((ball): Row => [` ${t('lane.aimed', { line: lineName(t, aimedAt(ball.aim)) })}`, arrival(ball.arrivedAt)]);
  return [
    ...(aim.hook === 'straight' ? [] : [[t('lane.hooking-from', { hook: aim.hook }), lineName(t, aim.line)] as const]),
    [`^ ${t('lane.aimed-at')}`, lineName(t, aimedAt(aim))],
    ...(earlier.length > 0 ? [[t('lane.last-balls'), t('lane.arrived')] as const, ...earlier] : []),
  ];
}

export function aimControls(t: Language, session: Session<Lane>, { aim }: LaneBowler): ControlRow[] {
  const allLines = Array.from({ length: 2 * MAX_LINE + 1 }, (_, i) => i - MAX_LINE);
  return [
    row(
      button(t('lane.button.left'), onTurn(session, 'nudge', '-1'), 'plain', aim.line > -MAX_LINE),
      button(t('lane.button.bowl'), onTurn(session, 'bowl'), 'main'),
      button(t('lane.button.right'), onTurn(session, 'nudge', '1'), 'plain', aim.line < MAX_LINE),
    ),
    row(
      ...HOOKS.map((hook) =>
        button(t(`lane.hook.${hook}`), onTurn(session, 'hook', hook), hook === aim.hook ? 'go' : 'plain'),
      ),
    ),
    menu(
      t('lane.line-menu'),
      onTurn(session, 'line'),
      allLines.map((line) => ({
        label: t('lane.line-option', { line: lineName(t, line) }),
        value: String(line),
        default: line === aim.line,
      })),
    ),
  ];
}

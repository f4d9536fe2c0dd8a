import { duration, listed } from '../../common/text.ts';
import {
  bowlerUp,
  isOnClock,
  type Lane,
  type LaneBowler,
  MAX_BOWLERS,
  TURN_MS,
  wasFinishedFor,
} from '../../games/bowling/lane.ts';
import { spotsOf } from '../../games/bowling/pins.ts';
import { nextBall } from '../../games/bowling/score.ts';
import { aimedAt, describeHit, GUTTER_LINE, HOOKS, MAX_LINE } from '../../games/bowling/throw.ts';
import { IDLE_MS } from '../../games/engines/game.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { box, type Row } from '../box.ts';
import { anyTurn, button, type ControlRow, menu, onTurn, row } from '../controls.ts';
import { bold, card, countdown, lines, type Message } from '../message.ts';
import { scorecardPicture, sheet, standings } from './sheet.ts';

const HOOK_LABELS = { left: 'Hook left', straight: 'Straight', right: 'Hook right' };
/** The deck is drawn a column to a line, with the head pin in this one. */
const MIDDLE = 12;
const TIP =
  'The lane drifts. See where your balls arrive, and aim the other way. Hook in beside the head pin for strikes; go straight at spares.';

const lineName = (line: number): string => (line === 0 ? 'centre' : `${Math.abs(line)} ${line < 0 ? 'left' : 'right'}`);

export function laneBoard(_t: Language, session: Session<Lane>): Message {
  const { state } = session;
  const up = bowlerUp(state);
  if (!state.hasStarted) return lobby(session);
  const bowlers = state.bowlers.filter(({ isDropped, balls }) => !isDropped || balls.length > 0);
  if (!up || state.dueMs === null) {
    const isComplete = state.bowlers.some(({ balls }) => !nextBall(balls));
    const away = bowlers.filter(wasFinishedFor).map(({ name }) => bold(name));
    return {
      embeds: [
        card(
          `🎳 Bowling · ${isComplete ? 'final score' : 'ended'}`,
          lines(
            lastBall(state),
            sheet(bowlers),
            standings(bowlers),
            away.length > 0 && `-# Away at the end, so not counted: ${listed(away)}`,
          ),
        ),
      ],
      components: [
        row(button('Play again', onTurn(session, 'again'), 'main'), button('Score files', anyTurn(session, 'files'))),
      ],
      picture: isComplete ? scorecardPicture(bowlers) : undefined,
    };
  }

  const { frame = 1, ball = 1 } = nextBall(up.balls) ?? {};
  const dropped = state.bowlers.filter(({ isDropped }) => isDropped).map(({ name }) => bold(name));
  const description = lines(
    sheet(bowlers),
    dropped.length > 0 && `Out of the game: ${listed(dropped)}`,
    lastBall(state),
    `${bold(up.name)}, you're up for ball ${ball}.${isOnClock(state) ? ` You have ${TURN_MS / 1000} seconds: it bowls itself ${countdown(state.dueMs)}.` : ''}`,
    box(deck(state.standing, up), readings(up)),
  );
  const alt = `The pin deck, with ${state.standing.length === 10 ? 'all ten pins' : `the ${state.standing.join('-')}`} standing.`;
  return {
    embeds: [card(`🎳 Bowling · frame ${frame}`, description, { footer: frame <= 2 ? TIP : '' })],
    components: aiming(session, up),
    picture: {
      kind: 'deck',
      standing: state.standing,
      token: up.token,
      ballAt: Math.min(Math.max(aimedAt(up.aim) / GUTTER_LINE, -1), 1),
      alt,
    },
  };
}

function lobby(session: Session<Lane>): Message {
  const { bowlers, dueMs } = session.state;
  const names = `On the lane (${bowlers.length} of ${MAX_BOWLERS}): ${listed(bowlers.map(({ name }) => bold(name)))}`;
  const description =
    dueMs === null
      ? 'The lane closed before the game began.'
      : lines(
          names,
          'Friends press **Join**. Press **Start** when everyone is in, or to bowl alone.',
          `-# A lane waits ${duration(IDLE_MS)} for its start. This one closes ${countdown(dueMs)}.`,
        );
  return {
    embeds: [card('🎳 Bowling', description)],
    components: [
      row(
        button('Start', onTurn(session, 'start'), 'main'),
        button('Join', onTurn(session, 'join'), 'go'),
        button('Leave', anyTurn(session, 'leave')),
      ),
    ],
  };
}

function lastBall({ last, bowlers }: Lane): string | undefined {
  const bowler = last && bowlers[last.bowler];
  const [ball, thrown] = [bowler?.balls.at(-1), bowler?.thrown.at(-1)];
  if (!last || !bowler || !ball || !thrown) return undefined;
  const { standing, wasFresh } = last;
  const gutter = Math.abs(thrown.arrivedAt) === GUTTER_LINE;
  const hit =
    wasFresh || gutter ? `${describeHit({ standing, gutter, arrivedAt: thrown.arrivedAt }, thrown.aim)}, ` : '';
  const left =
    standing.length === 10
      ? 'no pins'
      : `${ball.pins ? `${ball.pins} down` : 'a miss'}, leaving the ${standing.join('-')}${ball.split ? ' split' : ''}`;
  const result = standing.length > 0 ? `${left}.` : wasFresh ? '**strike!** 💥' : '**spare!** ✨';
  return `${bold(bowler.name)}${bowler.absences > 0 ? ' (away, so bowled for)' : ''}: ${hit}${result}`;
}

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

function readings({ aim, thrown }: LaneBowler): Row[] {
  const arrival = (line: number): string =>
    Math.abs(line) === GUTTER_LINE ? `gutter ${line < 0 ? 'L' : 'R'}` : lineName(line);
  const earlier = thrown
    .toReversed()
    .map((ball): Row => [` aimed ${lineName(aimedAt(ball.aim))}`, arrival(ball.arrivedAt)]);
  return [
    ...(aim.hook === 'straight' ? [] : [[`Hooking ${aim.hook} from`, lineName(aim.line)] as const]),
    ['^ aimed at', lineName(aimedAt(aim))],
    ...(earlier.length > 0 ? [['Last balls', 'arrived'] as const, ...earlier] : []),
  ];
}

function aiming(session: Session<Lane>, { aim }: LaneBowler): ControlRow[] {
  const allLines = Array.from({ length: 2 * MAX_LINE + 1 }, (_, i) => i - MAX_LINE);
  return [
    row(
      button('Left', onTurn(session, 'nudge', '-1'), 'plain', aim.line > -MAX_LINE),
      button('Bowl', onTurn(session, 'bowl'), 'main'),
      button('Right', onTurn(session, 'nudge', '1'), 'plain', aim.line < MAX_LINE),
    ),
    row(
      ...HOOKS.map((hook) =>
        button(HOOK_LABELS[hook], onTurn(session, 'hook', hook), hook === aim.hook ? 'go' : 'plain'),
      ),
    ),
    menu(
      'Line',
      onTurn(session, 'line'),
      allLines.map((line) => ({ label: `Line: ${lineName(line)}`, value: String(line), default: line === aim.line })),
    ),
    row(button('Leave', anyTurn(session, 'leave'))),
  ];
}

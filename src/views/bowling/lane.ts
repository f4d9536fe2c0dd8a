import {
  bowlerUp,
  isOnClock,
  type Lane,
  type LaneBowler,
  MAX_BOWLERS,
  TURN_MS,
  wasFinishedFor,
} from '../../games/bowling/lane.ts';
import { type Ball, nextBall, PINS } from '../../games/bowling/score.ts';
import { aimedAt, GUTTER_LINE, hitOf } from '../../games/bowling/throw.ts';
import { IDLE_MS } from '../../games/engines/game.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, button, onTurn, row } from '../controls.ts';
import { bold, card, countdown, lines, type Message } from '../message.ts';
import { aimBox, aimControls } from './aim.ts';
import { scorecardPicture, sheet, standings } from './sheet.ts';

const namesOf = (bowlers: LaneBowler[]): string[] => bowlers.map(({ name }) => bold(name));
const onSheet = ({ bowlers }: Lane): LaneBowler[] =>
  bowlers.filter(({ isDropped, balls }) => !isDropped || balls.length > 0);

export function laneBoard(t: Language, session: Session<Lane>): Message {
  const { state } = session;
  const { standing, dueMs } = state;
  const up = bowlerUp(state);
  if (!state.hasStarted) return lobby(t, session);
  if (!up || dueMs === null) return finalBoard(t, session);

  const { frame = 1, ball = 1 } = nextBall(up.balls) ?? {};
  const dropped = state.bowlers.filter(({ isDropped }) => isDropped);
  const description = lines(
    sheet(t, onSheet(state)),
    dropped.length > 0 && t('lane.dropped', { nameList: namesOf(dropped) }),
    lastBall(t, state),
    isOnClock(state)
      ? t('lane.up-on-clock', { name: bold(up.name), ball, seconds: TURN_MS / 1000, countdown: countdown(dueMs) })
      : t('lane.up', { name: bold(up.name), ball }),
    aimBox(t, standing, up),
  );
  return {
    embeds: [card(t('lane.title', { frame }), description, { footer: frame <= 2 ? t('lane.tip') : '' })],
    components: [...aimControls(t, session, up), row(button(t('lane.button.leave'), anyTurn(session, 'leave')))],
    picture: {
      kind: 'deck',
      standing,
      token: up.token,
      ballAt: Math.min(Math.max(aimedAt(up.aim) / GUTTER_LINE, -1), 1),
      alt: t('lane.deck-alt', { count: standing.length, pins: standing.join('-') }),
    },
  };
}

function lobby(t: Language, session: Session<Lane>): Message {
  const { bowlers, dueMs } = session.state;
  const description =
    dueMs === null
      ? t('lane.lobby.closed')
      : lines(
          t('lane.lobby.bowlers', { count: bowlers.length, max: MAX_BOWLERS, nameList: namesOf(bowlers) }),
          t('lane.lobby.how'),
          `-# ${t('lane.lobby.closes', { waitMs: IDLE_MS, countdown: countdown(dueMs) })}`,
        );
  return {
    embeds: [card(t('lane.title-lobby'), description)],
    components: [
      row(
        button(t('lane.button.start'), onTurn(session, 'start'), 'main'),
        button(t('lane.button.join'), onTurn(session, 'join'), 'go'),
        button(t('lane.button.leave'), anyTurn(session, 'leave')),
      ),
    ],
  };
}

function finalBoard(t: Language, session: Session<Lane>): Message {
  const bowlers = onSheet(session.state);
  const isComplete = bowlers.some(({ balls }) => !nextBall(balls));
  const away = bowlers.filter(wasFinishedFor);
  const description = lines(
    lastBall(t, session.state),
    sheet(t, bowlers),
    standings(t, bowlers),
    away.length > 0 && `-# ${t('lane.not-counted', { nameList: namesOf(away) })}`,
  );
  return {
    embeds: [card(t(isComplete ? 'lane.title-final' : 'lane.title-ended'), description)],
    components: [
      row(
        button(t('lane.button.again'), onTurn(session, 'again'), 'main'),
        button(t('bowling.button.files'), anyTurn(session, 'files')),
      ),
    ],
    picture: isComplete ? scorecardPicture(t, bowlers) : undefined,
  };
}

function lastBall(t: Language, { last, bowlers }: Lane): string | undefined {
  const bowler = last && bowlers[last.bowler];
  const [ball, thrown] = [bowler?.balls.at(-1), bowler?.thrown.at(-1)];
  if (!last || !bowler || !ball || !thrown) return undefined;
  const { standing, wasFresh } = last;
  const gutter = Math.abs(thrown.arrivedAt) === GUTTER_LINE;
  return t('lane.ball', {
    name: bold(bowler.name),
    isAway: bowler.absences > 0,
    hit: wasFresh || gutter ? hitOf({ standing, gutter, arrivedAt: thrown.arrivedAt }, thrown.aim) : 'none',
    fall: fallOf(t, ball, standing, wasFresh),
  });
}

function fallOf(t: Language, { pins, split }: Ball, standing: number[], wasFresh: boolean): string {
  if (standing.length === 0) return t(wasFresh ? 'lane.fall.strike' : 'lane.fall.spare');
  if (standing.length === PINS) return t('lane.fall.none');
  return t('lane.fall.some', { count: pins, pins: standing.join('-'), isSplit: split === true });
}

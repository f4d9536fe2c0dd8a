import { MAX_BOWLERS, TURN_MS } from '../../games/bowling/lane.ts';
import {
  bowlerUp,
  isOnClock,
  type Lane,
  type LaneBowler,
  stillBowling,
  wasFinishedFor,
} from '../../games/bowling/lane-state.ts';
import { Strength } from '../../games/bowling/reading.ts';
import { type Ball, framesOf, kindOf, nextBall, PINS, pinsOf } from '../../games/bowling/score.ts';
import { hitOf } from '../../games/bowling/throw.ts';
import { IDLE_MS } from '../../games/engines/game.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, button, onTurn, row } from '../controls.ts';
import { afterLeagueGame, countRow, leagueHeading, leagueOutcome } from '../league/lane.ts';
import { bold, COLOR, card, countdown, lines, type Message, privately } from '../message.ts';
import { aimControls, aimName, arrivalOf, deckPicture, readingOf, reminder } from './aim.ts';
import { filesButton, result } from './result.ts';
import { boldName, liveSheet, namesOf, sheet } from './sheet.ts';

const READINGS = 6;
/** The picture leaves room for one bowler's running totals. */
const MOST_IN_FULL = 1;

const nameOf = (t: Language, { bowlers }: Lane, bowler: LaneBowler): string =>
  boldName(t, bowlers, bowlers.indexOf(bowler));
const onSheet = ({ bowlers }: Lane): LaneBowler[] =>
  bowlers.filter(({ isDropped, balls }) => !isDropped || balls.length > 0);

export function laneBoard(t: Language, session: Session<Lane>): Message {
  const { state } = session;
  const { dueMs, pattern } = state;
  const up = bowlerUp(state);
  if (!state.hasStarted) return lobby(t, session);
  if (!up || dueMs === null) return finalBoard(t, session);

  const { frame = 1, ball = 1 } = nextBall(up.balls) ?? {};
  const turn = { name: nameOf(t, state, up), aim: aimName(t, up.aim) };
  const bowlers = stillBowling(state);
  const out = state.bowlers.filter(({ isDropped }) => isDropped).map((bowler) => nameOf(t, state, bowler));
  const description = lines(
    lastBall(t, state),
    ball === 1 && computersFrame(t, state),
    out.length > 0 && t('lane.dropped', { nameList: out }),
    isOnClock(state)
      ? t('lane.up-on-clock', { ...turn, seconds: TURN_MS / 1000, countdown: countdown(dueMs) })
      : t('lane.up', turn),
    liveSheet(t, bowlers, bowlers.indexOf(up), MOST_IN_FULL),
  );
  const title = t('lane.title', { frame, oil: t(`lane.oil.${pattern}`) });
  return {
    content: leagueHeading(t, state),
    embeds: [card(title, description, { footer: reminder(t, up) })],
    components: aimControls(t, session, up),
    picture: deckPicture(t, state, up),
  };
}

/** What only one person needs: the whole sheet, their own balls, how to read them, and the way out. */
export function moreCard(t: Language, session: Session<Lane>, personId: string): Message {
  const { bowlers, pattern } = session.state;
  const bowler = bowlers.find(({ id, isDropped }) => id === personId && !isDropped);
  const description = lines(laneGuide(t, session.state, bowler), sheet(t, onSheet(session.state)));
  return privately({
    embeds: [card(t(`lane.oil.${pattern}`), description)],
    components: [
      row(
        button(t('board.show'), anyTurn(session, 'show'), 'main'),
        !!bowler && button(t('lane.button.leave'), anyTurn(session, 'quit'), 'red'),
      ),
    ],
  });
}

/** How to read this lane, with the bowler's own last balls. */
export function laneGuide(t: Language, { pattern }: Lane, bowler?: LaneBowler): string {
  const readings = bowler?.thrown.slice(-READINGS).map((seen) => `- ${readingOf(t, seen)}`) ?? [];
  return lines(
    t(`lane.oil.${pattern}.about`),
    ...(['drift', 'hook', 'oil'] as const).map((step) => `- ${t(`lesson.bowling.${step}`)}`),
    readings.length > 0 && lines(`\n${t('lane.last-balls')}`, ...readings.toReversed()),
  );
}

function lobby(t: Language, session: Session<Lane>): Message {
  const { bowlers, dueMs } = session.state;
  const isAlone = bowlers.length === 1;
  const nameList = namesOf(t, bowlers).map(bold);
  const description =
    dueMs === null
      ? t('lane.lobby.closed')
      : lines(
          t('lane.lobby.bowlers', { count: bowlers.length, max: MAX_BOWLERS, nameList }),
          t('lane.lobby.how'),
          isAlone && t('lane.lobby.computer'),
          `-# ${t('lane.lobby.closes', { waitMs: IDLE_MS, countdown: countdown(dueMs) })}`,
        );
  const opponents = Strength.options.map((strength) =>
    button(t(`lane.strength.${strength}`), onTurn(session, 'computer', strength)),
  );
  return {
    embeds: [card(t('lane.title-lobby'), description)],
    components: [
      row(
        button(t('lane.button.start'), onTurn(session, 'start'), 'main'),
        button(t('lane.button.join'), onTurn(session, 'join'), 'go'),
        button(t('lane.button.leave'), anyTurn(session, 'leave')),
      ),
      ...(isAlone ? [row(...opponents)] : []),
    ],
  };
}

function finalBoard(t: Language, session: Session<Lane>): Message {
  const { state } = session;
  const bowlers = onSheet(state);
  const isComplete = bowlers.some(({ balls }) => !nextBall(balls));
  const away = bowlers.filter(wasFinishedFor).map((bowler) => nameOf(t, state, bowler));
  const description = result(
    t,
    bowlers,
    leagueOutcome(t, state),
    lastBall(t, state),
    isComplete && computersFrame(t, state),
    away.length > 0 && `-# ${t('lane.not-counted', { nameList: away })}`,
  );
  const more = row(button(t('lane.button.again'), onTurn(session, 'again'), 'main'), filesButton(t, session));
  const title = t(isComplete ? 'lane.title-final' : 'lane.title-ended');
  return {
    content: leagueHeading(t, state),
    embeds: [card(title, description, { color: isComplete ? COLOR.won : COLOR.over })],
    components: [state.league ? afterLeagueGame(t, state.league) : more, ...countRow(t, session)],
    picture: isComplete ? deckPicture(t, state) : undefined,
  };
}

export function lastBall(t: Language, state: Lane): string | undefined {
  const { last, bowlers } = state;
  const bowler = last && bowlers[last.bowler];
  const [ball, seen] = [bowler?.balls.at(-1), bowler?.thrown.at(-1)];
  if (!last || !bowler || !ball || !seen) return undefined;
  const { standing, wasFresh } = last;
  return t('lane.ball', {
    name: nameOf(t, state, bowler),
    isAway: bowler.absences > 0,
    grip: seen.grip ?? 'none',
    arrival: arrivalOf(t, seen),
    hit: wasFresh ? hitOf({ standing, arrivedAt: seen.arrivedAt }, seen.aim) : 'none',
    fall: fallOf(t, ball, standing, wasFresh),
  });
}

function fallOf(t: Language, { pins, split }: Ball, standing: number[], wasFresh: boolean): string {
  if (standing.length === 0) return t(wasFresh ? 'lane.fall.strike' : 'lane.fall.spare');
  if (standing.length === PINS) return t('lane.fall.none');
  return t('lane.fall.some', { count: pins, pins: standing.join('-'), isSplit: split === true });
}

/** It bowls in the same move as the ball before it, so its whole frame is one line. */
function computersFrame(t: Language, state: Lane): string | undefined {
  const computer = state.bowlers.find(({ strength }) => strength);
  const frame = computer && framesOf(computer.balls).at(-1);
  if (!computer || !frame) return undefined;
  return t('lane.computer-frame', {
    name: nameOf(t, state, computer),
    mark: kindOf(frame),
    count: pinsOf(frame.balls),
  });
}

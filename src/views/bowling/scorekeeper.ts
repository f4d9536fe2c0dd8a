import {
  bestPossible,
  framesOf,
  lastUp,
  type NextBall,
  nextBall,
  scoreSoFar,
  upNext,
} from '../../games/bowling/score.ts';
import { ballFor, FOUL, isComplete, type Scoresheet, unconfirmed } from '../../games/bowling/scorekeeper.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, type Button, button, type ControlRow, type Modal, modal, onTurn, row } from '../controls.ts';
import { countRow } from '../league/lane.ts';
import { bold, COLOR, card, lines, type Message, plain } from '../message.ts';
import { ballHeadline } from './headlines.ts';
import { filesButton, result, scorecardPicture } from './result.ts';
import { boldName, liveSheet, namesOf } from './sheet.ts';

/** How many bowlers fit one screen with their running totals. The request to confirm takes the room of two. */
const MOST_IN_FULL = 4;

export function scoresheetBoard(t: Language, session: Session<Scoresheet>): Message {
  const { state } = session;
  const { bowlers, dueMs } = state;
  const up = upNext(bowlers) ?? -1;
  const balls = bowlers[up]?.balls;
  const due = balls && nextBall(balls);
  if (!due || dueMs === null) return finalBoard(t, session);

  const name = namesOf(t, bowlers)[up] ?? '';
  const confirm = confirmButton(t, session);
  // On a crowded sheet, the Confirm button leaves no room for the sentences round it.
  const hasRoom = !confirm || bowlers.length <= MOST_IN_FULL;
  const description = lines(
    correction(t, state) ?? lastBall(t, state),
    t('scorekeeper.up', { name: bold(name), ball: due.ball, standing: due.standing }),
    hasRoom && requestToConfirm(t, state),
    liveSheet(t, bowlers, up, confirm ? MOST_IN_FULL - 2 : MOST_IN_FULL),
    hasRoom &&
      `-# ${t('scorekeeper.so-far', { name: plain(name), score: scoreSoFar(balls), best: bestPossible(balls) })}`,
  );
  return {
    embeds: [card(t('scorekeeper.title', { frame: due.frame }), description)],
    components: [
      ...keypad(t, session, due),
      row(...fixButtons(t, session), button(t('scorekeeper.button.end'), anyTurn(session, 'end'))),
      ...(confirm ? [row(confirm)] : []),
    ],
  };
}

function finalBoard(t: Language, session: Session<Scoresheet>): Message {
  const { state } = session;
  const isWhole = isComplete(state);
  const title = t(isWhole ? 'scorekeeper.title-final' : 'scorekeeper.title-ended');
  const description = lines(correction(t, state), result(t, state.bowlers, requestToConfirm(t, state)));
  return {
    embeds: [card(title, description, { color: isWhole ? COLOR.won : COLOR.over })],
    components: [
      row(confirmButton(t, session), button(t('scorekeeper.button.again'), onTurn(session, 'again'), 'main')),
      row(...fixButtons(t, session), filesButton(t, session)),
      ...countRow(t, session),
    ],
    picture: isWhole ? scorecardPicture(t, state.bowlers) : undefined,
  };
}

function fixButtons(t: Language, session: Session<Scoresheet>): Button[] {
  const hasBegun = lastUp(session.state.bowlers) !== undefined;
  return [
    button(t('scorekeeper.button.undo'), onTurn(session, 'undo'), 'plain', hasBegun),
    button(t('scorekeeper.button.correct'), anyTurn(session, 'correct'), 'plain', hasBegun),
  ];
}

const confirmButton = (t: Language, session: Session<Scoresheet>): Button | false =>
  unconfirmed(session.state).length > 0 && button(t('scorekeeper.button.confirm'), onTurn(session, 'confirm'), 'go');

function requestToConfirm(t: Language, state: Scoresheet): string | undefined {
  const { bowlers, dueMs } = state;
  const nameList = unconfirmed(state).map((bowler) => boldName(t, bowlers, bowlers.indexOf(bowler)));
  if (nameList.length === 0) return undefined;
  return t(dueMs === null ? 'scorekeeper.never-confirmed' : 'scorekeeper.waiting', { nameList });
}

/** Four keys fit across a phone. A strike and a spare are never both possible, so they share a key. */
function keypad(t: Language, session: Session<Scoresheet>, due: NextBall): ControlRow[] {
  const clearing = due.fresh ? 'X' : '/';
  const key = (mark: string): Button =>
    button(
      mark === FOUL ? t('scorekeeper.button.foul') : mark,
      onTurn(session, 'ball', mark),
      mark === clearing ? 'go' : 'plain',
      ballFor(mark, due) !== undefined,
    );
  return [
    ['0', '1', '2', '3'],
    ['4', '5', '6', '7'],
    ['8', '9', FOUL, clearing],
  ].map((marks) => row(...marks.map(key)));
}

function lastBall(t: Language, { bowlers }: Scoresheet): string {
  const last = lastUp(bowlers);
  const mayLackCommas = bowlers.length === 1 && bowlers.some(({ id, name }) => !id && name.includes(' '));
  if (last === undefined) return lines(t('scorekeeper.opening'), mayLackCommas && `-# ${t('scorekeeper.commas')}`);
  return ballHeadline(t, boldName(t, bowlers, last), bowlers[last]?.balls ?? []);
}

function correction(t: Language, { bowlers, corrected }: Scoresheet): string | undefined {
  if (!corrected) return undefined;
  const { bowler, frame, was } = corrected;
  const marks = framesOf(bowlers[bowler]?.balls ?? [])[frame - 1]?.marks.join(' ') ?? '';
  return t('scorekeeper.corrected', { name: boldName(t, bowlers, bowler), frame, marks, was });
}

/** It opens on the frame that was entered last, which is the likeliest to be wrong. */
export function correctionModal(t: Language, session: Session<Scoresheet>): Modal {
  const { bowlers } = session.state;
  const last = lastUp(bowlers) ?? 0;
  const field = (name: 'player' | 'frame' | 'balls', value?: string): Parameters<typeof modal>[2][string] => ({
    label: t(`scorekeeper.form.${name}`),
    placeholder: t(`bowl.correct.${name}`),
    value,
    max_length: 100,
  });
  return modal(t('scorekeeper.form.title'), anyTurn(session, 'corrected'), {
    player: field('player', namesOf(t, bowlers)[last]),
    frame: field('frame', String(framesOf(bowlers[last]?.balls ?? []).length || 1)),
    balls: field('balls'),
  });
}

import { bestPossible, nextBall, upNext } from '../../games/bowling/score.ts';
import { ballFor, FOUL, MARKS, type Scoresheet, unconfirmed } from '../../games/bowling/scorekeeper.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, button, onTurn, row } from '../controls.ts';
import { bold, card, lines, type Message, plain } from '../message.ts';
import { scorecardPicture, scoreSoFar, sheet, standings } from './sheet.ts';

export function scoresheetBoard(t: Language, session: Session<Scoresheet>): Message {
  const { bowlers, dueMs } = session.state;
  const up = bowlers[upNext(bowlers) ?? -1];
  const due = up && nextBall(up.balls);
  const undo = button(
    t('scorekeeper.button.undo'),
    onTurn(session, 'undo'),
    'plain',
    bowlers.some(({ balls }) => balls.length > 0),
  );
  const waiting = unconfirmed(session.state).map(({ name }) => bold(name));
  const confirm = waiting.length > 0 && button(t('scorekeeper.button.confirm'), onTurn(session, 'confirm'), 'go');
  const waitingFor =
    confirm && t(dueMs === null ? 'scorekeeper.never-confirmed' : 'scorekeeper.waiting', { nameList: waiting });
  if (!due || dueMs === null) {
    return {
      embeds: [
        card(
          t(due ? 'scorekeeper.title-ended' : 'scorekeeper.title-final'),
          lines(sheet(t, bowlers), standings(t, bowlers), waitingFor),
        ),
      ],
      components: [
        ...(confirm ? [row(confirm)] : []),
        row(
          button(t('scorekeeper.button.again'), onTurn(session, 'again'), 'main'),
          button(t('bowling.button.files'), anyTurn(session, 'files')),
          undo,
        ),
      ],
      picture: due ? undefined : scorecardPicture(t, bowlers),
    };
  }

  const keys = MARKS.map((mark) =>
    button(
      mark === FOUL ? t('scorekeeper.button.foul') : mark,
      onTurn(session, 'ball', mark),
      mark === 'X' || mark === '/' ? 'go' : 'plain',
      ballFor(mark, due) !== undefined,
    ),
  );
  // Whose ball it is stands last, just above the thumb.
  const description = lines(
    sheet(t, bowlers),
    ...bowlers.map(
      ({ name, balls }) =>
        `-# ${t('scorekeeper.so-far', { name: plain(name), score: scoreSoFar(balls), best: bestPossible(balls) })}`,
    ),
    waitingFor,
    t('scorekeeper.up', { name: bold(up.name), ball: due.ball, standing: due.standing }),
  );
  return {
    embeds: [card(t('scorekeeper.title', { frame: due.frame }), description)],
    components: [
      row(...keys.slice(0, 5)),
      row(...keys.slice(5, 10)),
      row(...keys.slice(10), undo),
      row(button(t('scorekeeper.button.end'), anyTurn(session, 'end')), confirm),
    ],
  };
}

import { counted, listed } from '../../common/text.ts';
import { bestPossible, nextBall, upNext } from '../../games/bowling/score.ts';
import { ballFor, MARKS, type Scoresheet, unconfirmed } from '../../games/bowling/scorekeeper.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, button, onTurn, row } from '../controls.ts';
import { bold, card, lines, type Message, plain } from '../message.ts';
import { scorecardPicture, scoreSoFar, sheet, standings } from './sheet.ts';

export function scoresheetBoard(_t: Language, session: Session<Scoresheet>): Message {
  const { bowlers, dueMs } = session.state;
  const up = bowlers[upNext(bowlers) ?? -1];
  const due = up && nextBall(up.balls);
  const undo = button(
    'Undo',
    onTurn(session, 'undo'),
    'plain',
    bowlers.some(({ balls }) => balls.length > 0),
  );
  const waiting = unconfirmed(session.state).map(({ name }) => bold(name));
  const confirm = waiting.length > 0 && button('Confirm', onTurn(session, 'confirm'), 'go');
  const waitingFor =
    confirm &&
    (dueMs === null
      ? `Never confirmed, so not counted as it stands here: ${listed(waiting)}`
      : `Waiting for ${listed(waiting)} to **Confirm**. A game goes into your record only with your own press.`);
  if (!due || dueMs === null) {
    return {
      embeds: [
        card(
          `🎳 Scorekeeper · ${due ? 'ended' : 'final score'}`,
          lines(sheet(bowlers), standings(bowlers), waitingFor),
        ),
      ],
      components: [
        ...(confirm ? [row(confirm)] : []),
        row(
          button('Next game', onTurn(session, 'again'), 'main'),
          button('Score files', anyTurn(session, 'files')),
          undo,
        ),
      ],
      picture: due ? undefined : scorecardPicture(bowlers),
    };
  }

  const keys = MARKS.map((mark) =>
    button(
      mark,
      onTurn(session, 'ball', mark),
      mark === 'X' || mark === '/' ? 'go' : 'plain',
      ballFor(mark, due) !== undefined,
    ),
  );
  // Whose ball it is stands last, just above the thumb.
  const description = lines(
    sheet(bowlers),
    ...bowlers.map(
      ({ name, balls }) => `-# ${plain(name)}: ${scoreSoFar(balls)} so far, best possible ${bestPossible(balls)}`,
    ),
    waitingFor,
    `${bold(up.name)}, ball ${due.ball}: ${counted(due.standing, 'pin')} up. How many fell?`,
  );
  return {
    embeds: [card(`🎳 Scorekeeper · frame ${due.frame}`, description)],
    components: [
      row(...keys.slice(0, 5)),
      row(...keys.slice(5, 10)),
      row(...keys.slice(10), undo),
      row(button('End game', anyTurn(session, 'end')), confirm),
    ],
  };
}

// The board. It would be src/views/sicbo/board.ts.
import type { Solo } from '../../src/games/engines/solo.ts';
import type { Language } from '../../src/locales/language.ts';
import type { Session } from '../../src/sessions/state.ts';
import type { Row } from '../../src/views/box.ts';
import { soloBoard } from '../../src/views/casino/solo.ts';
import type { Message } from '../../src/views/message.ts';
import { sicboGame } from './game.ts';
import { diceOf, winnerOf } from './rules.ts';

export function sicboBoard(t: Language, session: Session<Solo>): Message {
  const { receipt } = session.state;
  const dice = diceOf(receipt.draws);
  const roll: Row = [dice.join(' '), t.spot(winnerOf(dice))];
  return soloBoard(t, session, {
    gameId: sicboGame.id,
    title: `${sicboGame.emoji} ${t(sicboGame.title)}`,
    story: [[roll]],
  });
}

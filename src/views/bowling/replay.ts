import type { APISelectMenuOption } from 'discord-api-types/v10';
import { oneLine } from '../../common/text.ts';
import { bowlersOf, lastFrameOf, type Replay, soFar } from '../../games/bowling/replay.ts';
import { FRAMES, scoreOf } from '../../games/bowling/score.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, button, menu, onTurn, row } from '../controls.ts';
import { COLOR, card, lines, type Message } from '../message.ts';
import { frameHeadline } from './headlines.ts';
import { filesButton, result, scorecardPicture } from './result.ts';
import { sheet } from './sheet.ts';

const MENU_SIZE = 25;
/** With more games than a menu holds, it offers those near the one on show, and these leaps. */
const LEAPS = [0, 1, 2, 3, 4, 5, 6, 7, 15, 50, 200, 1000];

export function replayBoard(t: Language, session: Session<Replay>): Message {
  const { state } = session;
  const { games, game, frame, isAutoPlaying } = state;
  const bowlers = soFar(state);
  const isAtEnd = frame === lastFrameOf(state);
  const title = t('replay.title', { game: game + 1, games: games.length, frame, isFinal: frame === FRAMES });
  const description = isAtEnd ? result(t, bowlers) : lines(frameHeadline(t, bowlers, frame), sheet(t, bowlers));
  const footer = oneLine(state.readAs.map((note) => (typeof note === 'string' ? note : t(note))).join(' '), 1000);
  const toggle = isAutoPlaying ? 'pause' : 'auto';
  return {
    embeds: [card(title, description, { footer, color: frame === FRAMES ? COLOR.won : COLOR.plain })],
    components: [
      row(
        button(t('replay.button.back'), onTurn(session, 'back'), 'plain', frame > 1),
        button(t('replay.button.next'), onTurn(session, 'next'), 'main', !isAtEnd),
      ),
      row(
        button(t(`replay.button.${toggle}`), onTurn(session, toggle), 'plain', !isAtEnd),
        isAtEnd ? filesButton(t, session) : button(t('replay.button.final'), onTurn(session, 'final')),
      ),
      ...(games.length > 1 ? [menu(t('replay.another-game'), anyTurn(session, 'game'), gameOptions(t, state))] : []),
    ],
    picture: isAtEnd ? scorecardPicture(t, bowlers) : undefined,
  };
}

function gameOptions(t: Language, state: Replay): APISelectMenuOption[] {
  const { games, game } = state;
  const leaps = LEAPS.flatMap((leap) => [game - leap, game + leap]).filter((index) => games[index]);
  const near = [0, games.length - 1, ...leaps];
  const offered = new Set(games.length <= MENU_SIZE ? games.keys() : near.sort((a, b) => a - b));
  return [...offered].map((index) => {
    const scores = bowlersOf(state, index).map(({ name, balls }) => `${name}: ${scoreOf(balls)}`);
    const description = oneLine(scores.join(', '), 50);
    return { label: t('replay.game', { game: index + 1 }), value: String(index), description };
  });
}

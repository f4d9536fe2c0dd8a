import type { APISelectMenuOption } from 'discord-api-types/v10';
import { oneLine } from '../../common/text.ts';
import { bowlersOf, lastFrameOf, type Replay, soFar } from '../../games/bowling/replay.ts';
import { FRAMES, scoreOf } from '../../games/bowling/score.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, button, menu, onTurn, row } from '../controls.ts';
import { card, lines, type Message } from '../message.ts';
import { scorecardPicture, sheet, standings } from './sheet.ts';

const MENU_SIZE = 25;
/** With more games than a menu holds, it offers those near the one on show, and these leaps. */
const LEAPS = [0, 1, 2, 3, 4, 5, 6, 7, 15, 50, 200, 1000];

export function replayBoard(t: Language, session: Session<Replay>): Message {
  const { state } = session;
  const { games, game, frame, isAutoPlaying } = state;
  const bowlers = soFar(state);
  const isAtEnd = frame === lastFrameOf(state);
  const title = `🎳 Replay${games.length > 1 ? ` · game ${game + 1} of ${games.length}` : ''} · ${frame === FRAMES ? 'final score' : `frame ${frame}`}`;
  return {
    embeds: [
      card(title, lines(sheet(bowlers), isAtEnd && standings(bowlers)), {
        footer: oneLine(state.readAs.map((note) => (typeof note === 'string' ? note : t(note))).join(' '), 1000),
      }),
    ],
    components: [
      row(
        button('Back', onTurn(session, 'back'), 'plain', frame > 1),
        button('Next frame', onTurn(session, 'next'), 'main', !isAtEnd),
      ),
      row(
        button(
          isAutoPlaying ? 'Pause' : 'Auto-play',
          onTurn(session, isAutoPlaying ? 'pause' : 'auto'),
          'plain',
          !isAtEnd,
        ),
        isAtEnd
          ? button('Score files', anyTurn(session, 'files'), 'main')
          : button('Final score', onTurn(session, 'final')),
      ),
      ...(games.length > 1 ? [menu('Another game', anyTurn(session, 'game'), gameOptions(state))] : []),
    ],
    picture: isAtEnd ? scorecardPicture(bowlers) : undefined,
  };
}

function gameOptions(state: Replay): APISelectMenuOption[] {
  const { games, game } = state;
  const near = [0, games.length - 1, ...LEAPS.flatMap((leap) => [game - leap, game + leap])].filter(
    (index) => games[index],
  );
  const offered = new Set(games.length <= MENU_SIZE ? games.keys() : near.sort((a, b) => a - b));
  return [...offered].map((index) => ({
    label: `Game ${index + 1}`,
    value: String(index),
    description: oneLine(
      bowlersOf(state, index)
        .map(({ name, balls }) => `${name}: ${scoreOf(balls)}`)
        .join(', '),
      50,
    ),
  }));
}

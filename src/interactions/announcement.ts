// A message that the bot posts unasked. It is stored as a session that is already over, in the transaction that decides
// on it, so the board updater posts it once, whatever restarts and outages come between.
import { z } from 'zod';
import { BaseState, type Game } from '../games/engines/game.ts';
import type { Language } from '../locales/language.ts';
import { announce } from '../sessions/announce.ts';
import type { TxContext } from '../sessions/app.ts';
import { stateOf } from '../sessions/state.ts';
import type { Message } from '../views/message.ts';
import type { Board } from './board.ts';

export interface Announcement<News> extends Board {
  /** Posts in the context's channel. No two of a server's announcements of one kind have the same `key`. */
  post(context: TxContext, key: string, news: News): void;
}

export function announcement<News>(
  name: string,
  News: z.ZodType<News>,
  view: (t: Language, news: News) => Message,
): Announcement<News> {
  const State = z.object({ ...BaseState.shape, news: News });
  const game: Game<BaseState & { news: News }> = {
    name,
    gameId: name,
    State,
    timeout: (state) => ({ state }),
    renamed: (state) => state,
  };
  return {
    game,
    controls: {},
    view: (t, row) => {
      const state = stateOf(game, row);
      return state && view(t, state.news);
    },
    post: (context, key, news) => announce(context, name, key, news),
  };
}

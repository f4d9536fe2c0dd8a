import type { Person } from '../../games/engines/game.ts';
import { START_RATING } from '../../games/madmath/rating.ts';
import { type Control, slash } from '../../interactions/command.ts';
import { type CommandContext, reply, update } from '../../interactions/input.ts';
import { optional, user } from '../../interactions/options.ts';
import { readRanking } from '../../interactions/ranks.ts';
import { findAccount } from '../../store/accounts.ts';
import { ratingCard } from '../../views/madmath/ladder.ts';
import type { Message } from '../../views/message.ts';
import { parsePage } from '../../views/pages.ts';

async function ladder(context: CommandContext, { id, name }: Person, number = 0): Promise<Message> {
  const { publicT, db, serverId, settings } = context;
  const { accountId, rating = START_RATING, duels = 0 } = (await findAccount(db, serverId, id)) ?? {};
  const { page, own } = await readRanking(context, { by: 'rating' }, number, accountId);
  return ratingCard(publicT, { name, rating, duels }, own?.place, page, !settings.gamesOff.includes('madmath'));
}

export const ratingSlash = slash(
  'madmath.rating',
  { user: optional(user('madmath.rating.user')) },
  async (context, values) => reply(await ladder(context, values.user ?? context.person)),
);

export const turnLadder: Control = async (context, [page]) =>
  update(await ladder(context, context.person, parsePage(page)));

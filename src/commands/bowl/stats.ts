import { BOWLING_KINDS, Marks, recordOf } from '../../games/bowling/stats.ts';
import { slash } from '../../interactions/command.ts';
import { reply } from '../../interactions/input.ts';
import { optional, user } from '../../interactions/options.ts';
import { findAccount } from '../../store/accounts.ts';
import { bestResult, resultsOf } from '../../store/results.ts';
import { statsCard } from '../../views/bowling/stats.ts';

export const statsSlash = slash('bowl.stats', { user: optional(user('bowl.stats.user')) }, async (context, values) => {
  const { publicT, db, serverId, person, settings } = context;
  const { id, name } = values.user ?? person;
  const account = await findAccount(db, serverId, id);
  const games = account ? await resultsOf(db, account.accountId, 'bowling', Marks) : [];
  const kinds = [];
  for (const kind of BOWLING_KINDS) {
    const record = recordOf(games.filter((game) => game.kind === kind));
    const abandoned = kind === 'played' ? games.filter((game) => game.kind === 'abandoned').length : 0;
    kinds.push({ kind, record, abandoned, best: await bestResult(db, serverId, 'bowling', kind) });
  }
  return reply(statsCard(publicT, name, kinds, !settings.gamesOff.includes('bowling')));
});

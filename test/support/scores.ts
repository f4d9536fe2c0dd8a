import { ensureAccount } from '../../src/bank/accounts.ts';
import { inServer } from '../../src/sessions/app.ts';
import { recordResults } from '../../src/sessions/totals.ts';

const GAME_OF = { played: 'bowling', real: 'bowling', duel: 'madmath', party: 'madmath', sprint: 'madmath' };

/** Stores a finished game of one kind, such as `played` or `sprint`, as its last move would. */
export function scored({ bot, id, name, place }, kind, score, sessionId = bot.nextId()) {
  return inServer(bot.app, place, async (context) => {
    await ensureAccount(context, { id, name });
    const source = { serverId: place.serverId, gameId: GAME_OF[kind] ?? kind, sessionId, atMs: bot.nowMs };
    await recordResults(context, source, [{ personId: id, kind, score, details: {} }]);
  });
}

/** Wins or loses so many dollars at roulette. */
export function won(person, dollars) {
  person.bot.spins(dollars > 0 ? '1' : '2');
  return person.slash('roulette bet', { amount: String(Math.abs(dollars)), on: 'red' });
}

/** The lines of a ranking's box, as in "1 Ann 200". */
export const rankedIn = ({ text }) =>
  [...text.matchAll(/^\| +(\d.*?) +\|$/gm)].map(([, line]) => line.replace(/ +/g, ' '));

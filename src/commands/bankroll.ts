import { accountOf } from '../bank/accounts.ts';
import { give } from '../bank/gifts.ts';
import { daily, rebuy } from '../bank/refills.ts';
import { dollars } from '../common/money.ts';
import { refuse } from '../common/refusal.ts';
import { counted } from '../common/text.ts';
import { HOUR_MS } from '../common/time.ts';
import { parseAmount } from '../games/engines/amount.ts';
import { type Command, slash } from '../interactions/command.ts';
import { askFirst, onConfirm } from '../interactions/confirm.ts';
import { afterFileJob, reply, update, type Visit } from '../interactions/input.ts';
import { checkMayBePaid } from '../interactions/manners.ts';
import { optional, text, user, whole } from '../interactions/options.ts';
import { checkFileAllowance } from '../interactions/repeats.ts';
import { type Account, extendBreak, findAccount } from '../store/accounts.ts';
import { movementsOf } from '../store/ledger.ts';
import { leaders, rankOf } from '../store/standings.ts';
import { bankrollCard, historyCard, leaderboardCard, paidCard, type Rank } from '../views/bankroll.ts';
import { bold, countdown, type Message, notice } from '../views/message.ts';

const PAGE = 8;
const CHART_POINTS = 100;
const MAX_BREAK_HOURS = 24 * 365;

async function history(visit: Visit, from?: { id: number; going: 'older' | 'newer' }): Promise<Message> {
  const { accountId, balanceCents } = await accountOf(visit, visit.person);
  const latest = await movementsOf(visit.db, accountId, CHART_POINTS);
  const paged = from ? await movementsOf(visit.db, accountId, PAGE, from) : [];
  const movements = paged.length > 0 ? paged : latest.slice(0, PAGE);
  const older = await movementsOf(visit.db, accountId, 1, { id: movements.at(-1)?.id ?? 0, going: 'older' });
  const balancesCents = latest.map(({ closingCents }) => closingCents).reverse();
  return historyCard({
    movements,
    balanceCents,
    balancesCents,
    hasNewer: movements[0]?.id !== latest[0]?.id,
    hasOlder: older.length > 0,
  });
}

async function placeOf({ db, serverId, nowMs }: Visit, account: Account): Promise<Rank> {
  if (account.leftMs !== null || account.unrankedUntilMs > nowMs) return 'unranked';
  return account.hasBet ? rankOf(db, serverId, 'netCents', account.netCents, nowMs) : 'no bets yet';
}

export const bankroll: Command = {
  name: 'bankroll',
  description: 'Your play money in this server',
  slashes: {
    show: slash(
      'Show a bankroll',
      { user: optional(user('Whose (default: yours)')) },
      async (visit, { user: other }) => {
        const { db, serverId, settings, person } = visit;
        if (other?.isBot) refuse('bot', 'Bots have no bankroll. Pick a person.');
        // Looking someone up stores nothing about them.
        const account =
          !other || other.id === person.id ? await accountOf(visit, person) : await findAccount(db, serverId, other.id);
        const rank = account ? await placeOf(visit, account) : 'no bets yet';
        const unopened = { balanceCents: settings.startingCents, inPlayCents: 0, netCents: 0 };
        return reply(bankrollCard({ ...(account ?? unopened), name: (other ?? person).name }, rank));
      },
    ),
    history: slash('Where your money went, movement by movement', {}, async (visit) => reply(await history(visit))),
    leaderboard: slash("This server's biggest winners", {}, async ({ db, serverId, settings, nowMs }) =>
      reply(leaderboardCard(await leaders(db, serverId, 'netCents', 10, nowMs), settings)),
    ),
    daily: slash("Collect today's money", {}, async (visit) => {
      const account = await daily(visit, await accountOf(visit, visit.person));
      return reply(
        paidCard('Daily money', `Here is ${dollars(visit.settings.dailyCents)}. There is more in 24 hours.`, [account]),
      );
    }),
    rebuy: slash("Start over with a fresh bankroll when you're busted", {}, async (visit) =>
      reply(paidCard('Rebuy', 'A fresh start. Good luck!', [await rebuy(visit, await accountOf(visit, visit.person))])),
    ),
    give: slash(
      'Give money to someone',
      { user: user('Who gets it'), amount: text('100, 12.50, half or all') },
      async (visit, { user: to, amount }) => {
        checkMayBePaid(to);
        const before = await accountOf(visit, visit.person);
        const accounts = await give(visit, before, to, parseAmount(amount));
        return reply(
          paidCard(
            'A gift',
            `${bold(before.name)} gave ${bold(to.name)} ${dollars(before.balanceCents - accounts[0].balanceCents)}.`,
            accounts,
          ),
        );
      },
    ),
    break: slash(
      'Stop yourself from betting for a while',
      { hours: whole('For how many hours', 1, MAX_BREAK_HOURS) },
      async (visit, { hours }) => {
        const question = `Take a break from betting for **${counted(hours, 'hour')}**, in every server? Bets already down still play out. Nobody can lift it, not even you.`;
        return askFirst(visit, question, 'bankroll:break', String(hours));
      },
    ),
  },
  controls: {
    'bankroll:break': onConfirm(async (visit, hours) => {
      await extendBreak(
        visit.db,
        visit.person.id,
        visit.nowMs + Math.min(Number.parseInt(hours, 10) || 0, MAX_BREAK_HOURS) * HOUR_MS,
      );
      const { breakUntilMs } = await accountOf(visit, visit.person);
      return `Your break has begun, and ends ${countdown(breakUntilMs)}. Games without money are not affected.`;
    }),
    'history:older': async (visit, [id]) => update(await history(visit, { id: rowId(id), going: 'older' })),
    'history:newer': async (visit, [id]) => update(await history(visit, { id: rowId(id), going: 'newer' })),
    'history:csv': async (visit) => {
      await checkFileAllowance(visit);
      const { accountId } = await accountOf(visit, visit.person);
      return afterFileJob(
        (run) => run('history', { accountId }),
        async (_visit, file) =>
          reply({ ...notice('Your history, oldest first. Its amounts sum to your balance.'), files: [file] }),
      );
    },
  },
};

const rowId = (text = ''): number => (/^\d{1,15}$/.test(text) ? Number(text) : 0);

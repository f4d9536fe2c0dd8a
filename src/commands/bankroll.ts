import { ensureAccount } from '../bank/accounts.ts';
import { give } from '../bank/gifts.ts';
import { rankOf } from '../bank/ranks.ts';
import { daily, rebuy } from '../bank/refills.ts';
import { dollars } from '../common/money.ts';
import { refuse } from '../common/refusal.ts';
import { counted } from '../common/text.ts';
import { HOUR_MS } from '../common/time.ts';
import { parseAmount } from '../games/engines/amount.ts';
import { type Command, slash } from '../interactions/command.ts';
import { askFirst, onConfirm } from '../interactions/confirm.ts';
import { afterFileJob, type CommandContext, reply, update } from '../interactions/input.ts';
import { checkMayBePaid } from '../interactions/manners.ts';
import { optional, text, user, whole } from '../interactions/options.ts';
import { checkFileAllowance } from '../interactions/repeats.ts';
import { type Account, extendBreak, findAccount } from '../store/accounts.ts';
import { movementsOf } from '../store/ledger.ts';
import { leaders } from '../store/standings.ts';
import { bankrollCard, historyCard, leaderboardCard, paidCard, type Rank } from '../views/bankroll.ts';
import { bold, countdown, type Message, notice } from '../views/message.ts';

const PAGE = 8;
const CHART_POINTS = 100;
const MAX_BREAK_HOURS = 24 * 365;

async function history(context: CommandContext, from?: { id: number; going: 'older' | 'newer' }): Promise<Message> {
  const { accountId, balanceCents } = await ensureAccount(context, context.person);
  const latest = await movementsOf(context.db, accountId, CHART_POINTS);
  const paged = from ? await movementsOf(context.db, accountId, PAGE, from) : [];
  const movements = paged.length > 0 ? paged : latest.slice(0, PAGE);
  const older = await movementsOf(context.db, accountId, 1, { id: movements.at(-1)?.id ?? 0, going: 'older' });
  const balancesCents = latest.map(({ closingCents }) => closingCents).reverse();
  return historyCard({
    movements,
    balanceCents,
    balancesCents,
    hasNewer: movements[0]?.id !== latest[0]?.id,
    hasOlder: older.length > 0,
  });
}

async function placeOf(context: CommandContext, account: Account): Promise<Rank> {
  if (account.leftMs !== null || account.unrankedUntilMs > context.nowMs) return 'unranked';
  return account.hasBet ? rankOf(context, 'netCents', account.netCents) : 'no bets yet';
}

export const bankroll: Command = {
  name: 'bankroll',
  description: 'Your play money in this server',
  slashes: {
    show: slash(
      'Show a bankroll',
      { user: optional(user('Whose (default: yours)')) },
      async (context, { user: other }) => {
        const { db, serverId, settings, person } = context;
        if (other?.isBot) refuse('bot', 'Bots have no bankroll. Pick a person.');
        // Looking someone up stores nothing about them.
        const account =
          !other || other.id === person.id
            ? await ensureAccount(context, person)
            : await findAccount(db, serverId, other.id);
        const rank = account ? await placeOf(context, account) : 'no bets yet';
        const unopened = { balanceCents: settings.startingCents, inPlayCents: 0, netCents: 0 };
        return reply(bankrollCard({ ...(account ?? unopened), name: (other ?? person).name }, rank));
      },
    ),
    history: slash('Where your money went, movement by movement', {}, async (context) => reply(await history(context))),
    leaderboard: slash("This server's biggest winners", {}, async ({ app, db, serverId, settings, nowMs }) =>
      reply(leaderboardCard(await leaders(db, { serverId, by: 'netCents', nowMs }, 10), app.games.on(settings))),
    ),
    daily: slash("Collect today's money", {}, async (context) => {
      const account = await daily(context, await ensureAccount(context, context.person));
      return reply(
        paidCard('Daily money', `Here is ${dollars(context.settings.dailyCents)}. There is more in 24 hours.`, [
          account,
        ]),
      );
    }),
    rebuy: slash("Start over with a fresh bankroll when you're busted", {}, async (context) =>
      reply(
        paidCard('Rebuy', 'A fresh start. Good luck!', [
          await rebuy(context, await ensureAccount(context, context.person)),
        ]),
      ),
    ),
    give: slash(
      'Give money to someone',
      { user: user('Who gets it'), amount: text('100, 12.50, half or all') },
      async (context, { user: to, amount }) => {
        checkMayBePaid(to);
        const before = await ensureAccount(context, context.person);
        const accounts = await give(context, before, to, parseAmount(amount));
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
      async (context, { hours }) => {
        const question = `Take a break from betting for **${counted(hours, 'hour')}**, in every server? Bets already down still play out. Nobody can lift it, not even you.`;
        return askFirst(context, question, 'bankroll:break', String(hours));
      },
    ),
  },
  controls: {
    'bankroll:break': onConfirm(async (context, hours) => {
      await extendBreak(
        context.db,
        context.person.id,
        context.nowMs + Math.min(Number.parseInt(hours, 10) || 0, MAX_BREAK_HOURS) * HOUR_MS,
      );
      const { breakUntilMs } = await ensureAccount(context, context.person);
      return `Your break has begun, and ends ${countdown(breakUntilMs)}. Games without money are not affected.`;
    }),
    'history:older': async (context, [id]) => update(await history(context, { id: rowId(id), going: 'older' })),
    'history:newer': async (context, [id]) => update(await history(context, { id: rowId(id), going: 'newer' })),
    'history:csv': async (context) => {
      await checkFileAllowance(context);
      const { accountId } = await ensureAccount(context, context.person);
      return afterFileJob(
        (run) => run('history', { accountId }),
        async (_context, file) =>
          reply({ ...notice('Your history, oldest first. Its amounts sum to your balance.'), files: [file] }),
      );
    },
  },
};

const rowId = (text = ''): number => (/^\d{1,15}$/.test(text) ? Number(text) : 0);

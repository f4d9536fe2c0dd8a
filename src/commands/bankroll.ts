import { ensureAccount } from '../bank/accounts.ts';
import { give } from '../bank/gifts.ts';
import { daily, rebuy } from '../bank/refills.ts';
import { refuse } from '../common/refusal.ts';
import { HOUR_MS } from '../common/time.ts';
import { WINNINGS } from '../games/leaderboards.ts';
import { type Command, slash } from '../interactions/command.ts';
import { askFirst, onConfirm } from '../interactions/confirm.ts';
import { afterFileJob, type CommandContext, checkMayBePaid, reply, update } from '../interactions/input.ts';
import { optional, text, user, whole } from '../interactions/options.ts';
import { rankOf } from '../interactions/ranks.ts';
import { readAmount } from '../interactions/reading.ts';
import { checkFileAllowance } from '../interactions/repeats.ts';
import { type Account, extendBreak, findAccount } from '../store/accounts.ts';
import { movementsOf } from '../store/ledger.ts';
import { bankrollCard, historyCard, paidCard, type Rank } from '../views/bankroll.ts';
import { bold, countdown, type Message, notice, privately } from '../views/message.ts';
import { showBoard } from './leaderboard.ts';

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
  return historyCard(context.t, {
    movements,
    balanceCents,
    balancesCents,
    hasNewer: movements[0]?.id !== latest[0]?.id,
    hasOlder: older.length > 0,
  });
}

async function placeOf(context: CommandContext, account: Account): Promise<Rank> {
  if (account.leftMs !== null || account.unrankedUntilMs > context.nowMs) return 'unranked';
  return account.hasBet ? rankOf(context, { by: 'netCents' }, account.netCents) : 'no-bets';
}

/** Discord can't take a command out of one server, so where the casino is off these refuse, and the rest are private. */
const moneySlash: typeof slash = (description, options, run) =>
  slash(description, options, (context, values) =>
    context.app.games.hasMoney(context.settings) ? run(context, values) : refuse('bank.casino-off'),
  );

export const bankroll: Command = {
  name: 'bankroll',
  description: 'bankroll.command',
  slashes: {
    show: slash('bankroll.show', { user: optional(user('bankroll.show.user')) }, async (context, { user: other }) => {
      const { db, serverId, settings, person } = context;
      if (other?.isBot) refuse('bank.bot');
      // Looking someone up stores nothing about them.
      const account =
        !other || other.id === person.id
          ? await ensureAccount(context, person)
          : await findAccount(db, serverId, other.id);
      const rank = account ? await placeOf(context, account) : 'no-bets';
      const unopened = { balanceCents: settings.startingCents, inPlayCents: 0, netCents: 0 };
      const shown = { ...(account ?? unopened), name: (other ?? person).name };
      return context.app.games.hasMoney(settings)
        ? reply(bankrollCard(context.publicT, shown, rank))
        : reply(privately(bankrollCard(context.t, shown, rank)));
    }),
    history: slash('bankroll.history', {}, async (context) => reply(await history(context))),
    leaderboard: moneySlash('bankroll.leaderboard', {}, async (context) =>
      reply(await showBoard(context, WINNINGS, 'all')),
    ),
    daily: moneySlash('bankroll.daily', {}, async (context) => {
      const t = context.publicT;
      const { account, ...paid } = await daily(context, await ensureAccount(context, context.person));
      return reply(paidCard(t, t('daily.title'), t('daily.paid', paid), [account]));
    }),
    rebuy: moneySlash('bankroll.rebuy', {}, async (context) => {
      const t = context.publicT;
      const account = await rebuy(context, await ensureAccount(context, context.person));
      return reply(paidCard(t, t('rebuy.title'), t('rebuy.paid'), [account]));
    }),
    give: moneySlash(
      'bankroll.give',
      { user: user('bankroll.give.user'), amount: text('bankroll.give.amount') },
      async (context, { user: to, amount }) => {
        const t = context.publicT;
        checkMayBePaid(to);
        const before = await ensureAccount(context, context.person);
        const accounts = await give(context, before, to, readAmount(context, amount));
        const cents = before.balanceCents - accounts[0].balanceCents;
        const given = t('gift.given', { giver: bold(before.name), taker: bold(to.name), cents });
        return reply(paidCard(t, t('gift.title'), given, accounts));
      },
    ),
    break: slash(
      'bankroll.break',
      { hours: whole('bankroll.break.hours', 1, MAX_BREAK_HOURS) },
      async (context, { hours }) =>
        askFirst(context, context.t('break.question', { hours }), 'bankroll:break', String(hours)),
    ),
  },
  controls: {
    'bankroll:break': onConfirm(async (context, hours) => {
      extendBreak(
        context.db,
        context.person.id,
        context.nowMs + Math.min(Number.parseInt(hours, 10) || 0, MAX_BREAK_HOURS) * HOUR_MS,
      );
      const { breakUntilMs } = await ensureAccount(context, context.person);
      return context.t('break.begun', { when: countdown(breakUntilMs) });
    }),
    'history:older': async (context, [id]) => update(await history(context, { id: rowId(id), going: 'older' })),
    'history:newer': async (context, [id]) => update(await history(context, { id: rowId(id), going: 'newer' })),
    'history:csv': async (context) => {
      await checkFileAllowance(context);
      const { accountId } = await ensureAccount(context, context.person);
      return afterFileJob(
        (run) => run('history', { accountId, locale: context.t.locale }),
        async ({ t }, file) => reply({ ...notice(t('history.file')), files: [file] }),
      );
    },
  },
};

const rowId = (text = ''): number => (/^\d{1,15}$/.test(text) ? Number(text) : 0);

import { ensureAccount, pay } from '../../bank/accounts.ts';
import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { endGame } from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import { askFirst, onConfirm } from '../../interactions/confirm.ts';
import { type CommandContext, checkMayBePaid, reply } from '../../interactions/input.ts';
import { optional, text, user } from '../../interactions/options.ts';
import { type Account, findAccount, updateAccount } from '../../store/accounts.ts';
import { resetAccounts } from '../../store/ledger.ts';
import { stakedSessionsIn } from '../../store/sessions.ts';
import { paidCard } from '../../views/bankroll.ts';
import { bold } from '../../views/message.ts';
import { record, sumOf } from './changes.ts';

export const grantSlash = slash(
  'settings.grant',
  { user: user('settings.grant.user'), amount: text('settings.grant.amount') },
  async (context, values) => {
    checkMayBePaid(values.user);
    const paidCents = sumOf(context, values.amount, 1);
    const account = pay(context, await ensureAccount(context, values.user), {
      kind: 'grant',
      note: phrase('stored.grant'),
      paidCents,
    });
    await record(context, phrase('stored.granted', { cents: paidCents }), account.accountId);
    return reply(
      paidCard(
        context.publicT,
        context.publicT('settings.grant-title'),
        context.publicT('settings.granted', { name: bold(context.person.name), cents: paidCents }),
        [account],
      ),
    );
  },
);

const bankrollOf = async ({ db, serverId }: CommandContext, userId: string): Promise<Account> =>
  (await findAccount(db, serverId, userId)) ?? refuse('settings.no-bankroll');

export const resetSlash = slash(
  'settings.reset',
  { user: optional(user('settings.reset.user')) },
  async (context, { user: owner }) => {
    if (owner) await bankrollOf(context, owner.id);
    const { t } = context;
    const { startingCents } = context.settings;
    return askFirst(
      context,
      owner
        ? t('settings.ask-reset-one', { name: bold(owner.name), startingCents, hasLeft: Boolean(owner.hasLeft) })
        : t('settings.ask-reset-all', { startingCents }),
      'settings:reset',
      // A press doesn't say whether they are still a member, so the button does.
      owner?.hasLeft ? `${owner.id}/left` : owner?.id,
    );
  },
);

export const confirmReset = onConfirm(async (context, detail) => {
  const { t, db, serverId, nowMs } = context;
  const { startingCents } = context.settings;
  const [userId, hasLeft] = detail.split('/');
  const account = userId ? await bankrollOf(context, userId) : undefined;
  for (const row of account ? [] : await stakedSessionsIn(db, serverId)) await endGame(context, row);
  await resetAccounts(db, serverId, account?.accountId, startingCents, nowMs);
  if (account && hasLeft) await updateAccount(db, account, { leftMs: nowMs });
  await record(context, phrase(account ? 'stored.reset-one' : 'stored.reset-all'), account?.accountId);
  return account
    ? t('settings.reset-one', { name: bold(account.name), startingCents })
    : t('settings.reset-all', { startingCents });
});

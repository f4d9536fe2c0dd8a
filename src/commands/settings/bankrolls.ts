import { ensureAccount, pay } from '../../bank/accounts.ts';
import { dollars } from '../../common/money.ts';
import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { endGame } from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import { askFirst, onConfirm } from '../../interactions/confirm.ts';
import { type CommandContext, reply } from '../../interactions/input.ts';
import { checkMayBePaid } from '../../interactions/manners.ts';
import { optional, text, user } from '../../interactions/options.ts';
import { type Account, findAccount, updateAccount } from '../../store/accounts.ts';
import { resetAccounts } from '../../store/ledger.ts';
import { stakedSessionsIn } from '../../store/sessions.ts';
import { paidCard } from '../../views/bankroll.ts';
import { bold } from '../../views/message.ts';
import { record, sumOf } from './changes.ts';

export const grantSlash = slash(
  'Give someone money from the house',
  { user: user('Who gets it'), amount: text('How much') },
  async (context, values) => {
    checkMayBePaid(values.user);
    const paidCents = sumOf(values.amount, 1);
    const account = pay(context, await ensureAccount(context, values.user), {
      kind: 'grant',
      note: phrase('stored.grant'),
      paidCents,
    });
    await record(context, `granted ${dollars(paidCents)} to`, account.accountId);
    return reply(
      paidCard('A grant', `${bold(context.person.name)} grants ${dollars(paidCents)} from the house.`, [account]),
    );
  },
);

const bankrollOf = async ({ db, serverId }: CommandContext, userId: string): Promise<Account> =>
  (await findAccount(db, serverId, userId)) ??
  refuse('no-bankroll', "They haven't played here, so there is nothing to reset.");

export const resetSlash = slash(
  "Put one person's bankroll, or everyone's, back to the start",
  { user: optional(user('Whose (default: everyone)')) },
  async (context, { user: owner }) => {
    if (owner) await bankrollOf(context, owner.id);
    const whose = owner ? `${bold(owner.name)}'s bankroll` : '**every bankroll in this server**';
    const bets = owner ? 'Any bets that they have down still play out.' : 'Tables with bets down are closed first.';
    const boards = owner?.hasLeft ? ' They have left, so they come off every board until they act here again.' : '';
    return askFirst(
      context,
      `Reset ${whose} to ${dollars(context.settings.startingCents)}, with no net winnings? ${bets} It can't be undone.${boards}`,
      'settings:reset',
      // A press doesn't say whether they are still a member, so the button does.
      owner?.hasLeft ? `${owner.id}/left` : owner?.id,
    );
  },
);

export const confirmReset = onConfirm(async (context, detail) => {
  const { db, serverId, nowMs } = context;
  const { startingCents } = context.settings;
  const [userId, hasLeft] = detail.split('/');
  const account = userId ? await bankrollOf(context, userId) : undefined;
  for (const row of account ? [] : await stakedSessionsIn(db, serverId)) await endGame(context, row);
  await resetAccounts(db, serverId, account?.accountId, startingCents, nowMs);
  if (account && hasLeft) await updateAccount(db, account, { leftMs: nowMs });
  await record(context, account ? 'reset the bankroll of' : 'reset every bankroll', account?.accountId);
  return `${account ? `${bold(account.name)}'s` : 'Every'} bankroll is back at ${dollars(startingCents)}.`;
});

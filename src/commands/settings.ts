import { parseAmount } from '../games/engines/amount.ts';
import { dollars } from '../games/engines/money.ts';
import { refuse } from '../games/engines/refusal.ts';
import { counted, listed, quoted } from '../games/engines/text.ts';
import { Wheel } from '../games/roulette/wheel.ts';
import { accountOf, pay } from '../sessions/bank.ts';
import { type Account, findAccount } from '../store/accounts.ts';
import { resetAccounts } from '../store/ledger.ts';
import { GAME_NAMES, latestChanges, recordChange, type Settings, saveSettings } from '../store/servers.ts';
import { liveSessionsIn, stakedSessionsIn } from '../store/sessions.ts';
import { paidCard } from '../views/bankroll.ts';
import { GAME_TITLES } from '../views/help.ts';
import { bold, notice } from '../views/message.ts';
import { settingsCard } from '../views/settings.ts';
import { halt } from './board.ts';
import { type Command, slash } from './command.ts';
import { askFirst, onConfirm } from './confirm.ts';
import { type Answer, reply, type Visit } from './input.ts';
import { channel, oneOf, optional, text, user, yesOrNo } from './options.ts';

/** Keeps the largest payout, 999 to 1, far inside what a number holds exactly. */
const MAX_CENTS = 100_000_000;
const MAX_CHANNELS = 50;
const CHANGES_SHOWN = 8;
const AMOUNTS = {
  'starting-bankroll': 'startingCents',
  'min-bet': 'minBetCents',
  'max-bet': 'maxBetCents',
  daily: 'dailyCents',
} as const;

function sumOf(typed: string, leastCents: number): number {
  const amount = parseAmount(typed);
  if (amount !== 'all' && 'cents' in amount && amount.cents >= leastCents && amount.cents <= MAX_CENTS)
    return amount.cents;
  return refuse(
    'bad-setting',
    `${quoted(typed)} won't do here. Give a sum from ${dollars(leastCents)} to ${dollars(MAX_CENTS)}.`,
  );
}

async function record(visit: Visit, what: string, otherAccountId?: number): Promise<void> {
  const { accountId } = await accountOf(visit, visit.person);
  await recordChange(visit.db, { serverId: visit.serverId, atMs: visit.nowMs, accountId, otherAccountId, what });
}

const show = async ({ db, serverId }: Visit, settings: Settings): Promise<Answer> =>
  reply(settingsCard(settings, await latestChanges(db, serverId, CHANGES_SHOWN)));

/** Limits are checked only when a bet is placed, so no change can strand one that is down. */
async function change(visit: Visit, changes: Partial<Settings>, what: string): Promise<Answer> {
  const settings = { ...visit.settings, ...changes };
  const { minBetCents, maxBetCents, startingCents } = settings;
  if (minBetCents > Math.min(maxBetCents, startingCents)) {
    refuse(
      'bad-setting',
      `The minimum bet (${dollars(minBetCents)}) can't be above the maximum (${dollars(maxBetCents)}) or the starting bankroll (${dollars(startingCents)}).`,
    );
  }
  await saveSettings(visit.db, visit.serverId, settings);
  await record(visit, what);
  return show(visit, settings);
}

const bankrollOf = async ({ db, serverId }: Visit, userId: string): Promise<Account> =>
  (await findAccount(db, serverId, userId)) ??
  refuse('no-bankroll', "They haven't played here, so there is nothing to reset.");

const toggled = <T>(list: T[], item: T, isIn: boolean): T[] => [
  ...list.filter((each) => each !== item),
  ...(isIn ? [item] : []),
];

export const settings: Command = {
  name: 'settings',
  description: "This server's limits, games and channels",
  managersOnly: true,
  slashes: {
    show: slash('The settings, and who changed them last', {}, (visit) => show(visit, visit.settings)),
    set: slash(
      'Change the money or the wheel',
      {
        'starting-bankroll': optional(text('What a new player or a rebuy gets (default: 500)')),
        'min-bet': optional(text('The least on one spot (default: 1)')),
        'max-bet': optional(text('The most on one spot (default: 10,000)')),
        daily: optional(text('The daily money, or 0 for none (default: 100)')),
        wheel: optional(oneOf('The wheel for solo spins and new tables', Wheel.options)),
      },
      (visit, { wheel, ...typed }) => {
        const amounts = Object.entries(AMOUNTS).flatMap(([option, key]) => {
          const given = Object.entries(typed).find(([name]) => name === option)?.[1];
          return given === undefined ? [] : [{ option, key, cents: sumOf(given, option === 'daily' ? 0 : 1) }];
        });
        const said = [
          ...amounts.map(({ option, cents }) => `${option} to ${dollars(cents)}`),
          ...(wheel ? [`the wheel to ${wheel}`] : []),
        ];
        if (said.length === 0) refuse('no-setting', 'Give at least one option to change, such as max-bet.');
        return change(
          visit,
          { ...Object.fromEntries(amounts.map(({ key, cents }) => [key, cents])), ...(wheel && { wheel }) },
          `set ${listed(said)}`,
        );
      },
    ),
    game: slash(
      'Turn a game on or off. Games under way can finish',
      { game: oneOf('Which', GAME_NAMES), enabled: yesOrNo('Whether it can be played') },
      (visit, { game, enabled }) =>
        change(
          visit,
          { gamesOff: toggled(visit.settings.gamesOff, game, !enabled) },
          `turned ${GAME_TITLES[game]} ${enabled ? 'on' : 'off'}`,
        ),
    ),
    channel: slash(
      'Keep games to some channels and their threads',
      {
        action: oneOf('Add a channel to the list, take one off it, or allow games everywhere', [
          'allow',
          'remove',
          'everywhere',
        ]),
        channel: optional(channel('Which (default: this one)')),
      },
      (visit, { action, channel: id = visit.parentId ?? visit.channelId }) => {
        if (action === 'everywhere') return change(visit, { channels: [] }, 'allowed games everywhere');
        if (action === 'remove' && !visit.settings.channels.includes(id))
          refuse(
            'not-listed',
            "That channel isn't on the list. To keep games out of it, allow the ones where they belong.",
          );
        const channels = toggled(visit.settings.channels, id, action === 'allow');
        if (channels.length === 0)
          refuse('last-channel', 'That is the only channel on the list. Allow another first, or choose everywhere.');
        if (channels.length > MAX_CHANNELS)
          refuse(
            'too-many-channels',
            `The list takes ${MAX_CHANNELS} channels at most. Remove one, or choose everywhere.`,
          );
        return change(visit, { channels }, `${action === 'allow' ? 'allowed' : 'stopped'} games in <#${id}>`);
      },
    ),
    grant: slash(
      'Give someone money from the house',
      { user: user('Who gets it'), amount: text('How much') },
      async (visit, values) => {
        if (values.user.isBot) refuse('bot', 'Bots have no bankroll. Pick a person.');
        const paidCents = sumOf(values.amount, 1);
        const account = await pay(visit, await accountOf(visit, values.user), {
          kind: 'grant',
          note: 'Grant from a manager',
          paidCents,
        });
        await record(visit, `granted ${dollars(paidCents)} to`, account.accountId);
        return reply(
          paidCard('A grant', `${bold(visit.person.name)} grants ${dollars(paidCents)} from the house.`, [account]),
        );
      },
    ),
    reset: slash(
      "Put one person's bankroll, or everyone's, back to the start",
      { user: optional(user('Whose (default: everyone)')) },
      async (visit, values) => {
        if (values.user) await bankrollOf(visit, values.user.id);
        const whose = values.user ? `${bold(values.user.name)}'s bankroll` : '**every bankroll in this server**';
        const bets = values.user
          ? 'Any bets that they have down still play out.'
          : 'Tables with bets down are closed first.';
        return askFirst(
          visit,
          `Reset ${whose} to ${dollars(visit.settings.startingCents)}, with no net winnings? ${bets} It can't be undone.`,
          'settings:reset',
          values.user?.id,
        );
      },
    ),
    close: slash("Close this channel's games, and return their stakes", {}, async (visit) => {
      const live = await liveSessionsIn(visit.db, visit.serverId, visit.channelId);
      if (live.length === 0) refuse('nothing-open', 'No game is open in this channel.');
      for (const row of live) await halt(visit, row);
      await record(visit, `closed the games in <#${visit.channelId}>`);
      return reply(notice(`Closed ${counted(live.length, 'game')}. Every stake is back with its owner.`));
    }),
  },
  controls: {
    'settings:reset': onConfirm(async (visit, userId) => {
      const { db, serverId, nowMs } = visit;
      const { startingCents } = visit.settings;
      const account = userId ? await bankrollOf(visit, userId) : undefined;
      for (const row of account ? [] : await stakedSessionsIn(db, serverId)) await halt(visit, row);
      await resetAccounts(db, serverId, account?.accountId, startingCents, nowMs);
      await record(visit, account ? 'reset the bankroll of' : 'reset every bankroll', account?.accountId);
      return `${account ? `${bold(account.name)}'s` : 'Every'} bankroll is back at ${dollars(startingCents)}.`;
    }),
  },
};

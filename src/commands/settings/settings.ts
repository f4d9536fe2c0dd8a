import { dollars } from '../../common/money.ts';
import { refuse } from '../../common/refusal.ts';
import { counted, listed, quoted } from '../../common/text.ts';
import { Wheel } from '../../games/roulette/wheel.ts';
import { endGame } from '../../interactions/board.ts';
import { type Command, slash } from '../../interactions/command.ts';
import { reply } from '../../interactions/input.ts';
import { oneOf, optional, text, yesOrNo } from '../../interactions/options.ts';
import { GAME_NAMES, type Settings } from '../../store/servers.ts';
import { liveSessionsIn } from '../../store/sessions.ts';
import { GAME_TITLES } from '../../views/help.ts';
import { notice } from '../../views/message.ts';
import { confirmReset, grantSlash, resetSlash } from './bankrolls.ts';
import { change, record, show, sumOf, toggled } from './changes.ts';
import { channelSlash, dropChannel } from './channels.ts';

const AMOUNTS = {
  'starting-bankroll': 'startingCents',
  'min-bet': 'minBetCents',
  'max-bet': 'maxBetCents',
  daily: 'dailyCents',
} as const;

function giftLimitOf(typed: string): Settings['giftLimit'] {
  const word = typed.trim().toLowerCase();
  if (word === 'none' || word === 'default') return word;
  if (/\p{Nd}/u.test(word)) return sumOf(typed, 0);
  return refuse('bad-setting', `${quoted(typed)} won't do here. Give a sum, none or default.`);
}

export const settings: Command = {
  name: 'settings',
  description: "This server's limits, games and channels",
  managersOnly: true,
  slashes: {
    show: slash('The settings, and who changed them last', {}, async (context) =>
      reply(await show(context, context.settings)),
    ),
    set: slash(
      'Change the money or the wheel',
      {
        'starting-bankroll': optional(text('What a new player or a rebuy gets (default: 500)')),
        'min-bet': optional(text('The least on one spot (default: 1)')),
        'max-bet': optional(text('The most on one spot (default: 10,000)')),
        daily: optional(text('The daily money, or 0 for none (default: 100)')),
        wheel: optional(oneOf('The wheel for solo spins and new tables', Wheel.options)),
        'gift-limit': optional(
          text('The most that one person may be given in a day, or none (default: twice the starting bankroll)'),
        ),
      },
      async (context, { wheel, 'gift-limit': limit, ...typed }) => {
        const giftLimit = limit === undefined ? undefined : giftLimitOf(limit);
        const amounts = Object.entries(AMOUNTS).flatMap(([option, key]) => {
          const given = Object.entries(typed).find(([name]) => name === option)?.[1];
          return given === undefined ? [] : [{ option, key, cents: sumOf(given, option === 'daily' ? 0 : 1) }];
        });
        const said = [
          ...amounts.map(({ option, cents }) => `${option} to ${dollars(cents)}`),
          ...(wheel ? [`the wheel to ${wheel}`] : []),
          ...(limit ? [`gift-limit to ${typeof giftLimit === 'number' ? dollars(giftLimit) : giftLimit}`] : []),
        ];
        if (said.length === 0) refuse('no-setting', 'Give at least one option to change, such as max-bet.');
        const changes = {
          ...Object.fromEntries(amounts.map(({ key, cents }) => [key, cents])),
          ...(wheel && { wheel }),
          ...(limit && { giftLimit }),
        };
        return reply(await change(context, changes, `set ${listed(said)}`));
      },
    ),
    game: slash(
      'Turn a game on or off. Games under way can finish',
      { game: oneOf('Which', GAME_NAMES), enabled: yesOrNo('Whether it can be played') },
      async (context, { game, enabled }) => {
        const gamesOff = toggled(context.settings.gamesOff, game, !enabled);
        return reply(await change(context, { gamesOff }, `turned ${GAME_TITLES[game]} ${enabled ? 'on' : 'off'}`));
      },
    ),
    channel: channelSlash,
    grant: grantSlash,
    reset: resetSlash,
    close: slash("Close this channel's games, and return their stakes", {}, async (context) => {
      const live = await liveSessionsIn(context.db, context.serverId, context.channelId);
      if (live.length === 0) refuse('nothing-open', 'No game is open in this channel.');
      for (const row of live) await endGame(context, row);
      await record(context, `closed the games in <#${context.channelId}>`);
      return reply(notice(`Closed ${counted(live.length, 'game')}. Every stake is back with its owner.`));
    }),
  },
  controls: { 'settings:reset': confirmReset, 'settings:drop': dropChannel },
};

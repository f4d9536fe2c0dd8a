import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { formatZone } from '../../common/zones.ts';
import type { Registry } from '../../games/registry.ts';
import { Wheel } from '../../games/roulette/wheel.ts';
import { endGame } from '../../interactions/board.ts';
import { type Command, type Slash, slash } from '../../interactions/command.ts';
import { type Languages, reply } from '../../interactions/input.ts';
import { languageOption, nameOfChoice } from '../../interactions/languages.ts';
import { oneOf, optional, text, yesOrNo } from '../../interactions/options.ts';
import { readWords } from '../../interactions/reading.ts';
import { liveSessionsIn } from '../../store/sessions.ts';
import type { Settings } from '../../store/settings.ts';
import { notice } from '../../views/message.ts';
import { confirmReset, grantSlash, resetSlash } from './bankrolls.ts';
import { change, record, show, sumOf, toggled } from './changes.ts';
import { channelSlash, dropChannel } from './channels.ts';
import { announceSlash, moveToZone, timezoneOption } from './days.ts';

const SUMS = [
  { option: 'starting-bankroll', key: 'startingCents', leastCents: 1 },
  { option: 'min-bet', key: 'minBetCents', leastCents: 1 },
  { option: 'max-bet', key: 'maxBetCents', leastCents: 1 },
  { option: 'daily', key: 'dailyCents', leastCents: 0 },
] as const;

function giftLimitOf(context: Languages, typed: string): number | 'none' | 'default' {
  const word = readWords(context, 'limit', typed).trim().toLowerCase();
  if (word === 'none' || word === 'default') return word;
  if (/\p{Nd}/u.test(word)) return sumOf(context, typed, 0);
  return refuse('settings.bad-gift-limit', { typed });
}

const setSlash = slash(
  'settings.set',
  {
    'starting-bankroll': optional(text('settings.set.starting-bankroll')),
    'min-bet': optional(text('settings.set.min-bet')),
    'max-bet': optional(text('settings.set.max-bet')),
    daily: optional(text('settings.set.daily')),
    wheel: optional(oneOf('settings.set.wheel', Wheel.options)),
    'gift-limit': optional(text('settings.set.gift-limit')),
    timezone: timezoneOption,
    language: languageOption('settings.set.language'),
  },
  async (context, values) => {
    const changes: Partial<Settings> = {};
    const changeList: Phrase[] = [];
    function set(changed: Partial<Settings>, said: Phrase): void {
      Object.assign(changes, changed);
      changeList.push(said);
    }
    for (const { option, key, leastCents } of SUMS) {
      const typed = values[option];
      if (typed === undefined) continue;
      const cents = sumOf(context, typed, leastCents);
      set({ [key]: cents }, phrase('stored.set-sum', { option, cents }));
    }
    const { wheel, timezone, language, 'gift-limit': limit } = values;
    if (wheel) set({ wheel }, phrase('stored.set-wheel', { wheel }));
    if (limit !== undefined) {
      const [option, giftLimit] = ['gift-limit', giftLimitOf(context, limit)];
      if (typeof giftLimit === 'number') set({ giftLimit }, phrase('stored.set-sum', { option, cents: giftLimit }));
      else set({ giftLimit }, phrase('stored.set-word', { option, word: giftLimit }));
    }
    if (timezone !== undefined) {
      const moved = moveToZone(context, timezone);
      set(moved, phrase('stored.set-zone', { zone: formatZone(moved.timezone) }));
    }
    if (language) set({ language }, phrase('stored.set-language', { language: nameOfChoice(language) }));
    if (changeList.length === 0) refuse('settings.no-option');
    return reply(await change(context, changes, phrase('stored.set', { changeList })));
  },
);

/** An edition offers no option for what it lacks. */
function setOptionsFor(games: Registry): Slash['options'] {
  const lacking = [
    ...(games.hasMoney() ? [] : [...SUMS.map(({ option }) => option), 'gift-limit']),
    ...(games.find('roulette') ? [] : ['wheel']),
  ];
  return Object.fromEntries(Object.entries(setSlash.options).filter(([name]) => !lacking.includes(name)));
}

export const settings = (games: Registry): Command => ({
  name: 'settings',
  description: 'settings.command',
  managersOnly: true,
  slashes: {
    show: slash('settings.show', {}, async (context) => reply(await show(context, context.settings))),
    set: { ...setSlash, options: setOptionsFor(games) },
    game: slash(
      'settings.game',
      { game: oneOf('settings.game.game', games.ids), enabled: yesOrNo('settings.game.enabled') },
      async (context, { game, enabled }) => {
        const gamesOff = toggled(context.settings.gamesOff, game, !enabled);
        const what = phrase(enabled ? 'stored.game-on' : 'stored.game-off', { game: games.titleOf(game) });
        return reply(await change(context, { gamesOff }, what));
      },
    ),
    channel: channelSlash,
    announce: announceSlash,
    ...(games.hasMoney() && { grant: grantSlash, reset: resetSlash }),
    close: slash('settings.close', {}, async (context) => {
      const live = await liveSessionsIn(context.db, context.serverId, context.channelId);
      if (live.length === 0) refuse('settings.nothing-open');
      for (const row of live) await endGame(context, row);
      await record(context, phrase('stored.closed', { channelId: context.channelId }));
      return reply(
        notice(context.t('settings.closed', { count: live.length, hasMoney: games.hasMoney(context.settings) })),
      );
    }),
  },
  controls: { ...(games.hasMoney() && { 'settings:reset': confirmReset }), 'settings:drop': dropChannel },
});

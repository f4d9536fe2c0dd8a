import { dollars } from '../common/money.ts';
import { listed } from '../common/text.ts';
import { english } from '../locales/language.ts';
import { type Change, GAME_NAMES, giftLimitCents, type Settings } from '../store/servers.ts';
import { box, type Row } from './box.ts';
import { type ControlRow, menu } from './controls.ts';
import { GAME_TITLES } from './help.ts';
import { bold, card, countdown, lines, type Message, privately } from './message.ts';

const MENU_OPTIONS = 25;

export function settingsCard(settings: Settings, changes: Change[]): Message {
  const { startingCents, minBetCents, maxBetCents, dailyCents, wheel, gamesOff, channels } = settings;
  const giftCents = giftLimitCents(settings);
  const money: Row[] = [
    ['Starting bankroll', dollars(startingCents)],
    ['Minimum bet', dollars(minBetCents)],
    ['Maximum bet', dollars(maxBetCents)],
    ['Daily money', dollars(dailyCents)],
    ['Gifts a day', giftCents === undefined ? 'no limit' : dollars(giftCents)],
    ['Wheel', wheel],
  ];
  const nameOf = (name: string | null): string => (name === null ? 'Pinwheel' : bold(name || 'Someone'));
  const description = lines(
    box(
      money,
      GAME_NAMES.map((game) => [GAME_TITLES[game], gamesOff.includes(game) ? 'off' : 'on']),
    ),
    `Games are played in ${channels.length > 0 ? listed(channels.map((id, i) => `<#${id}> (${i + 1})`)) : 'every channel'}.`,
    channels.length > 0 &&
      '-# A channel that shows as unknown may have been deleted: the menu takes it off. With none left, games are played everywhere.',
    changes.length > 0 && '\n**Latest changes**',
    ...changes.map(
      ({ atMs, name, what, otherName }) =>
        `${nameOf(name)} ${typeof what === 'string' ? what : english(what)}${otherName === null ? '' : ` ${nameOf(otherName)}`}, ${countdown(atMs - 1000)}`,
    ),
  );
  return privately({ embeds: [card('⚙️ Settings', description)], components: channelMenus(channels) });
}

/** Discord's picker can't offer a deleted channel, and a menu can't show a channel's name, so these go by number. */
function channelMenus(channels: string[]): ControlRow[] {
  const options = channels.map((id, i) => ({ label: `Channel ${i + 1}`, description: id, value: id }));
  return Array.from({ length: Math.ceil(options.length / MENU_OPTIONS) }, (_, i) =>
    menu('Take a channel off the list', `settings:drop:${i}`, options.slice(i * MENU_OPTIONS, (i + 1) * MENU_OPTIONS)),
  );
}

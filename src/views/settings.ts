import { dollars } from '../games/engines/money.ts';
import { listed } from '../games/engines/text.ts';
import { type Change, GAME_NAMES, type Settings } from '../store/servers.ts';
import { box, type Row } from './box.ts';
import { GAME_TITLES } from './help.ts';
import { bold, card, countdown, lines, type Message, privately } from './message.ts';

export function settingsCard(settings: Settings, changes: Change[]): Message {
  const { startingCents, minBetCents, maxBetCents, dailyCents, wheel, gamesOff, channels } = settings;
  const money: Row[] = [
    ['Starting bankroll', dollars(startingCents)],
    ['Minimum bet', dollars(minBetCents)],
    ['Maximum bet', dollars(maxBetCents)],
    ['Daily money', dollars(dailyCents)],
    ['Wheel', wheel],
  ];
  const nameOf = (name: string): string => bold(name || 'Someone');
  const description = lines(
    box(
      money,
      GAME_NAMES.map((game) => [GAME_TITLES[game], gamesOff.includes(game) ? 'off' : 'on']),
    ),
    `Games are played in ${channels.length > 0 ? listed(channels.map((id) => `<#${id}>`)) : 'every channel'}.`,
    changes.length > 0 && '\n**Latest changes**',
    ...changes.map(
      ({ atMs, name, what, otherName }) =>
        `${nameOf(name)} ${what}${otherName === null ? '' : ` ${nameOf(otherName)}`}, ${countdown(atMs - 1000)}`,
    ),
  );
  return privately({ embeds: [card('⚙️ Settings', description)] });
}

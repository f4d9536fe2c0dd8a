import type { Code, Phrase } from '../common/phrase.ts';
import { formatZone } from '../common/zones.ts';
import type { Registry } from '../games/registry.ts';
import { type Language, nativeName } from '../locales/language.ts';
import type { Change } from '../store/changes.ts';
import { giftLimitCents, languageIn, type Settings } from '../store/settings.ts';
import { box, type Row } from './box.ts';
import { type ControlRow, menu } from './controls.ts';
import { bold, card, countdown, lines, type Message, plain, privately } from './message.ts';

const MENU_OPTIONS = 25;
const ABOUT_MONEY: Code[] = [
  'stored.granted',
  'stored.reset-one',
  'stored.reset-all',
  'stored.set-sum',
  'stored.set-word',
  'stored.set-wheel',
];

export function settingsCard(t: Language, games: Registry, settings: Settings, changes: Change[]): Message {
  const { startingCents, minBetCents, maxBetCents, dailyCents, wheel, gamesOff, channels } = settings;
  const giftCents = giftLimitCents(settings);
  const money: Row[] = [
    [t('settings.row.starting'), t.money(startingCents)],
    [t('settings.row.min-bet'), t.money(minBetCents)],
    [t('settings.row.max-bet'), t.money(maxBetCents)],
    [t('settings.row.daily'), t.money(dailyCents)],
    [t('settings.row.gifts'), giftCents === undefined ? t('settings.no-limit') : t.money(giftCents)],
  ];
  if (games.on(settings).some(({ id }) => id === 'roulette'))
    money.push([t('settings.row.wheel'), t('settings.wheel', { wheel })]);
  const language = nativeName(languageIn(settings));
  const spoken: Row = [
    t('settings.row.language'),
    settings.language === 'auto' ? t('settings.language-auto', { language }) : language,
  ];
  const switches = games.all.map(
    ({ id, title }): Row => [t(title), t(gamesOff.includes(id) ? 'settings.off' : 'settings.on')],
  );
  const shown = changes.filter(({ what }) => games.hasMoney() || isFitForNoCasino(games, what));
  const channelList = channels.map((id, i) => `<#${id}> (${i + 1})`);
  const description = lines(
    box(games.hasMoney(settings) ? money : [], [spoken], switches),
    channels.length > 0 ? t('settings.channels', { channelList }) : t('settings.every-channel'),
    channels.length > 0 && `-# ${t('settings.unknown-channel')}`,
    t('settings.zone', { zone: plain(formatZone(settings.timezone).replaceAll('_', ' ')) }),
    settings.announceChannel
      ? t('settings.announcing', { channelId: settings.announceChannel })
      : t('settings.not-announcing'),
    settings.announceChannel && `-# ${t('settings.announce-needs')}`,
    shown.length > 0 && `\n**${t('settings.changes')}**`,
    ...shown.map((change) => changeLine(t, change)),
  );
  return privately({ embeds: [card(`⚙️ ${t('settings.title')}`, description)], components: channelMenus(t, channels) });
}

/** Whether a change names neither money nor a game that is gone. Release 1.0 stored only text, which might. */
function isFitForNoCasino(games: Registry, what: Change['what']): boolean {
  if (typeof what === 'string') return false;
  const { game, changeList = [what] }: { game?: Phrase; changeList?: Phrase[] } = what.values ?? {};
  if (game) return games.all.some(({ title }) => title === game.code);
  return !changeList.some(({ code }) => ABOUT_MONEY.includes(code));
}

function changeLine(t: Language, { atMs, name, what, otherName }: Change): string {
  const shown = (stored: string): string => bold(stored || t('privacy.stand-in'));
  const values = { name: name === null ? 'Pinwheel' : shown(name), what, when: countdown(atMs - 1000) };
  return otherName === null
    ? t('settings.change', values)
    : t('settings.change-to-other', { ...values, otherName: shown(otherName) });
}

/** Discord's picker can't offer a deleted channel, and a menu can't show a channel's name, so these go by number. */
function channelMenus(t: Language, channels: string[]): ControlRow[] {
  const options = channels.map((id, i) => ({
    label: t('settings.drop-option', { number: i + 1 }),
    description: id,
    value: id,
  }));
  return Array.from({ length: Math.ceil(options.length / MENU_OPTIONS) }, (_, i) =>
    menu(t('settings.drop-menu'), `settings:drop:${i}`, options.slice(i * MENU_OPTIONS, (i + 1) * MENU_OPTIONS)),
  );
}

import type { PlainCode } from '../common/phrase.ts';
import type { GameDefinition } from '../games/registry.ts';
import { partsOf } from '../games/today/challenge.ts';
import type { Language } from '../locales/language.ts';
import type { Settings } from '../store/settings.ts';
import { button, row } from './controls.ts';
import { card, lines, type Message, privately } from './message.ts';

/** Three long titles would wrap on a phone. */
const BUTTONS_A_ROW = 2;

/** The parts of a game's lesson that are drawn, and not only said. */
export interface LessonView {
  /** A box to go under the steps. */
  figures?(t: Language, settings: Settings): string;
  /** More to look up. Each page's button has the id `help:NAME`. */
  pages?: Record<string, LessonPage>;
}

export interface LessonPage {
  label: PlainCode;
  title: PlainCode;
  text(t: Language): string;
}

/** A house edge, which rounding may have left a hair under nothing. */
export const percent = (t: Language, edge: number): string => t('help.percent', { share: Math.max(edge, 0) });

/** A bet to suggest, in one of these games. Nothing if none is for money. */
export const firstBet = (games: GameDefinition[], wholeDollars: number): string | undefined =>
  games.find(({ money }) => money)?.money?.firstBet(wholeDollars);

/** What a widget is in these games, those for money first. */
export function widgetUses(t: Language, games: GameDefinition[]): string {
  const uses = games.toSorted((a, b) => Number(!a.money) - Number(!b.money)).flatMap(({ widget }) => widget ?? []);
  return t.and([...new Set(uses)].map((code) => t(code)));
}

/** What /help knows of the person who asked, and of the place. */
export interface Asker {
  settings: Settings;
  /** The games that are on. */
  games: GameDefinition[];
  /** Whether games are played in this channel. */
  allowsGames: boolean;
  /** Whether this is a server that has added Pinwheel, as leagues and /settings need. */
  isInServer: boolean;
  isManager: boolean;
  /** After how many quiet days this place loses its records, if it ever does. */
  quietDays?: number;
}

const channelsLine = (t: Language, { channels }: Settings): string =>
  t('help.channels', { channelList: channels.map((id) => `<#${id}>`) });

/** Comes first, so that nobody learns it from a refusal. */
const notHere = (t: Language, { allowsGames, settings }: Asker): string | false =>
  !allowsGames && `📍 ${channelsLine(t, settings)}\n`;

/** The games and little else, however many commands there are. `news` goes first. */
export function overview(t: Language, asker: Asker, news?: PlainCode): Message {
  const { games, settings, quietDays } = asker;
  const notes = lines(
    partsOf(games) && `📅 ${t('today.help')}`,
    games.some(({ money }) => money) && `💰 ${t('help.money', { startingCents: settings.startingCents })}`,
    quietDays !== undefined && `💬 ${t('anywhere.help.guest', { days: quietDays })}`,
  );
  const paragraphs = [
    lines(news && t(news), notHere(t, asker), t(games.length > 0 ? 'help.pick' : 'help.all-off')),
    // A command has a line to itself, so that a phone doesn't break it.
    lines(
      ...games.flatMap(({ emoji, title, example, invitation }) => [
        `${emoji} **${t(title)}**`,
        `\`${t(example)}\``,
        `-# ${t(invitation)}`,
      ]),
    ),
    notes,
  ];
  const buttons = games.map(({ id, title }) => button(t(title), `help:page:${id}`, 'main'));
  const gameRows = Array.from({ length: Math.ceil(buttons.length / BUTTONS_A_ROW) }, (_, i) =>
    row(...buttons.slice(i * BUTTONS_A_ROW, (i + 1) * BUTTONS_A_ROW)),
  );
  return privately({
    embeds: [card('Pinwheel', paragraphs.filter(Boolean).join('\n\n'))],
    components: [...gameRows, row(button(t('help.more'), 'help:more'), button(t('help.privacy'), 'help:privacy'))],
  });
}

/** Every command that is no game. `tips` go last. */
export function moreCard(t: Language, { games, settings, isInServer, isManager }: Asker, tips: string): Message {
  const hasMoney = games.some(({ money }) => money);
  const uses = widgetUses(t, games);
  const description = lines(
    `🏅 ${t('profile.help')}`,
    games.length > 0 && `🏆 ${t('leaderboard.help')}`,
    isInServer && games.some(({ id }) => id === 'bowling') && `📋 ${t('league.help')}`,
    hasMoney && `💰 ${t('help.bankroll')}`,
    hasMoney && `🔒 ${t('help.fair')}`,
    uses && `✨ ${t('help.widget', { uses })}`,
    `🔔 ${t('help.preferences')}`,
    isInServer && isManager && `⚙️ ${t('help.settings')}`,
    settings.channels.length > 0 && `📍 ${channelsLine(t, settings)}`,
    tips,
  );
  return helpPage(t, t('help.more-title'), description);
}

export function lessonCard(t: Language, game: GameDefinition, asker: Asker, view: LessonView = {}): Message {
  const { steps, closing, start } = game.lesson(asker.settings);
  const description = [
    lines(notHere(t, asker), ...steps.map((step, i) => `**${i + 1}.** ${t(step)}`)),
    view.figures?.(t, asker.settings),
    closing && t(closing),
  ];
  return helpPage(
    t,
    `${game.emoji} ${t(game.title)}`,
    description.join('\n').trimEnd(),
    button(t(start.label), start.control, 'main'),
    ...Object.entries(view.pages ?? {}).map(([name, { label }]) => button(t(label), `help:${name}`)),
  );
}

export function lessonPageCard(t: Language, game: GameDefinition, settings: Settings, shown: LessonPage): Message {
  const { start } = game.lesson(settings);
  return helpPage(t, `${game.emoji} ${t(shown.title)}`, shown.text(t), button(t(start.label), start.control, 'main'));
}

/** A page with the way back to the overview. */
export const helpPage = (
  t: Language,
  title: string,
  description: string,
  ...buttons: Parameters<typeof row>
): Message =>
  privately({
    embeds: [card(title, description)],
    components: [...(buttons.length > 0 ? [row(...buttons)] : []), row(button(t('help.all-games'), 'help:page:'))],
  });

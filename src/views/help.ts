import type { PlainCode } from '../common/phrase.ts';
import type { GameDefinition } from '../games/registry.ts';
import { partsOf } from '../games/today/challenge.ts';
import type { Language } from '../locales/language.ts';
import type { Settings } from '../store/servers.ts';
import { button, row } from './controls.ts';
import { card, lines, type Message, privately } from './message.ts';

/** Three long titles would wrap on a phone. */
const BUTTONS_A_ROW = 2;
/** The most that an embed's description may hold. */
const PAGE_LENGTH = 4096;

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

/** `games` are those that are on. `news` goes first, and `tips` last. */
export function overview(
  t: Language,
  games: GameDefinition[],
  settings: Settings,
  tips: string,
  news?: PlainCode,
): Message {
  const { channels, startingCents } = settings;
  const hasMoney = games.some(({ money }) => money);
  const uses = widgetUses(t, games);
  const description = lines(
    news && t(news),
    games.length > 0 ? `${t('help.pick')}\n` : t('help.all-off'),
    ...games.map(({ emoji, title, invitation }) => `${emoji} **${t(title)}** · ${t(invitation)}`),
    partsOf(games) && `\n📅 ${t('today.help')}`,
    hasMoney && `\n💰 ${t('help.money', { startingCents })}\n🔒 ${t('help.fair')}`,
    `🏅 ${t('profile.help')}`,
    games.length > 0 && `🏆 ${t('leaderboard.help')}`,
    uses && `✨ ${t('help.widget', { uses })}`,
    tips,
    channels.length > 0 && `\n${t('help.channels', { channelList: channels.map((id) => `<#${id}>`) })}`,
  );
  const buttons = [
    ...games.map(({ id, title }) => button(t(title), `help:page:${id}`, 'main')),
    button(t('help.privacy'), 'help:privacy'),
  ];
  const components = Array.from({ length: Math.ceil(buttons.length / BUTTONS_A_ROW) }, (_, i) =>
    row(...buttons.slice(i * BUTTONS_A_ROW, (i + 1) * BUTTONS_A_ROW)),
  );
  return privately({ embeds: [card('Pinwheel', description)], components });
}

export function lessonCard(t: Language, game: GameDefinition, settings: Settings, view: LessonView = {}): Message {
  const { steps, closing, start } = game.lesson(settings);
  const description = [
    lines(...steps.map((step, i) => `**${i + 1}.** ${t(step)}`)),
    view.figures?.(t, settings),
    closing && t(closing),
  ];
  return page(
    t,
    `${game.emoji} ${t(game.title)}`,
    description.join('\n').trimEnd(),
    button(t(start.label), start.control, 'main'),
    ...Object.entries(view.pages ?? {}).map(([name, { label }]) => button(t(label), `help:${name}`)),
  );
}

export function lessonPageCard(t: Language, game: GameDefinition, settings: Settings, shown: LessonPage): Message {
  const { start } = game.lesson(settings);
  return page(t, `${game.emoji} ${t(shown.title)}`, shown.text(t), button(t(start.label), start.control, 'main'));
}

/** `policy` is Markdown that opens with its title. */
export function policyPage(t: Language, policy: string, wanted: number): Message {
  const [title = '', ...text] = policy.trim().split('\n');
  const pages = pagesOf(text.join('\n').replace(/^## /gm, '### '));
  const index = pages[wanted] ? wanted : 0;
  const turns = [
    button(t('help.previous-page'), `help:privacy:${index - 1}`, 'plain', index > 0),
    button(t('help.next-page'), `help:privacy:${index + 1}`, 'main', index < pages.length - 1),
  ];
  return page(t, title.replace('# ', ''), pages[index]?.trim() ?? '', ...(pages.length > 1 ? turns : []));
}

/** Whole sections, as many to a page as fit. One that is longer than a page is parted between its lines. */
function pagesOf(markdown: string): string[] {
  const sections = markdown.split(/^(?=### )/m);
  const pages: string[] = [];
  for (const part of sections.flatMap((each) => (each.length > PAGE_LENGTH ? each.split(/^/m) : each))) {
    const hasRoom = (pages.at(-1)?.length ?? PAGE_LENGTH) + part.length <= PAGE_LENGTH;
    pages.push((hasRoom ? pages.pop() : '') + part);
  }
  return pages;
}

const page = (t: Language, title: string, description: string, ...buttons: Parameters<typeof row>): Message =>
  privately({
    embeds: [card(title, description)],
    components: [...(buttons.length > 0 ? [row(...buttons)] : []), row(button(t('help.all-games'), 'help:page:'))],
  });

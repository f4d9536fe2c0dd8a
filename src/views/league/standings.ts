// A league's standings: asked for, pinned up as a sheet, or posted as a week turns.

import { z } from 'zod';
import { Award } from '../../games/league/awards.ts';
import type { League } from '../../games/league/league.ts';
import { type Sheet, Standing } from '../../games/league/sheet.ts';
import type { Language } from '../../locales/language.ts';
import { row } from '../controls.ts';
import { bold, lines, type Message } from '../message.ts';
import { pageButtons, pageOf } from '../pages.ts';
import { standingsBox } from './boxes.ts';
import { idOf, leagueButton, leagueCard, moment, type Named, someOf } from './parts.ts';
import { sheetPictures } from './pictures.ts';
import { awardFigure, awardTitle, pointsText } from './words.ts';

export type Audience = 'public' | 'private';

const MAX_NAMED = 3;

function leaders(t: Language, { week, isFinal, standings }: Pick<Sheet, 'week' | 'isFinal' | 'standings'>): string {
  const first = standings.filter(({ place }) => place === 1);
  if (week === 0 || !first[0]) return t('league.standings.none');
  const nameList =
    first.length > MAX_NAMED ? [t('league.teams-count', { count: first.length })] : first.map(({ name }) => bold(name));
  const values = { nameList, week, count: first[0].won, points: pointsText(t, first[0].won) };
  return t(isFinal ? 'league.standings.champions' : 'league.standings.leaders', values);
}

/** Captains enter a week one team at a time, and the standings count what is in. */
function awaited(t: Language, { matches }: Sheet): string | false {
  const count = matches.filter(({ isComplete, away }) => !isComplete && away).length;
  return count > 0 && t('league.standings.awaited', { count });
}

export function standingsCard(t: Language, league: League, sheet: Sheet, wanted: number, audience: Audience): Message {
  const page = pageOf(sheet.standings, wanted);
  const more = row(leagueButton(t, league, 'sheet', sheet.week), leagueButton(t, league, 'me'));
  return {
    embeds: [leagueCard(league, leaders(t, sheet), awaited(t, sheet), standingsBox(t, page.entries))],
    components: [...pageButtons(t, idOf(league, 'page', sheet.week, audience), page), more],
  };
}

/** The champions are left out, since a card's first sentence names them. */
export function awardsText(t: Language, awards: Award[]): string {
  const lineOf = (award: Award): string => {
    const { names } = award;
    const nameList = names.length > MAX_NAMED ? [t('sheet.tied', { count: names.length })] : names.map(bold);
    return `- ${t('sheet.award-line', { title: awardTitle(t, award), nameList, figure: awardFigure(t, award) })}`;
  };
  return lines(...awards.filter(({ kind }) => kind !== 'champions').map(lineOf));
}

export function awardsCard(t: Language, league: Named, sheet: Sheet, awards: Award[], isOver: boolean): Message {
  const soFar = !isOver && awards.length > 0 && t('league.awards.so-far');
  return { embeds: [leagueCard(league, leaders(t, { ...sheet, isFinal: isOver }), soFar, awardsText(t, awards))] };
}

/** The pictures add to the text, which has the top of the standings and a final week's awards. */
export function sheetCard(
  t: Language,
  league: Named,
  { sheet, awards, csv }: { sheet: Sheet; awards: Award[]; csv?: Uint8Array },
): Message {
  const { entries, hasMore } = pageOf(sheet.standings, 0);
  const top = standingsBox(t, entries);
  return {
    embeds: [leagueCard(league, leaders(t, sheet), awaited(t, sheet), top, sheet.isFinal && awardsText(t, awards))],
    components: [row(hasMore && leagueButton(t, league, 'standings', sheet.week), leagueButton(t, league, 'me'))],
    gallery: sheetPictures(t, league.name, sheet),
    files: csv && [{ name: `week-${sheet.week}.csv`, data: csv }],
  };
}

/** What is posted when a week that is bowled here has turned. */
export const WeekNews = z.object({
  leagueId: z.string(),
  name: z.string(),
  week: z.int(),
  standings: z.array(Standing),
  highGame: z.object({ names: z.array(z.string()), pins: z.int() }).optional(),
  /** When the next week turns. The last has `awards` instead. */
  turnsMs: z.int().nullable(),
  awards: z.array(Award),
  /** So that a deletion finds it. */
  userIds: z.array(z.string()),
});
export type WeekNews = z.infer<typeof WeekNews>;

export function weekNewsCard(t: Language, news: WeekNews): Message {
  const { week, standings, highGame, turnsMs, awards } = news;
  const league = { id: news.leagueId, name: news.name };
  const { entries, hasMore } = pageOf(standings, 0);
  const embed = leagueCard(
    league,
    leaders(t, { week, standings, isFinal: turnsMs === null }),
    highGame && t('league.news.high-game', { nameList: someOf(t, highGame.names), pins: highGame.pins }),
    standingsBox(t, entries),
    awardsText(t, awards),
    turnsMs === null ? t('league.news.over') : t('league.week-open', { week: week + 1, when: moment(turnsMs) }),
  );
  return {
    embeds: [embed],
    components: [
      ...(turnsMs === null ? [] : [row(leagueButton(t, league, 'bowl'), leagueButton(t, league, 'me'))]),
      row(leagueButton(t, league, 'sheet', week), hasMore && leagueButton(t, league, 'standings', week)),
    ],
  };
}

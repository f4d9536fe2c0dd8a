// A league itself, its teams and bowlers, and who changed what.

import type { Person } from '../../games/engines/game.ts';
import { hasEndedHere, isSingles, type League, type Member, rosterOf } from '../../games/league/league.ts';
import { namesOf } from '../../games/league/names.ts';
import type { BowlerRecord } from '../../games/league/sheet.ts';
import type { Language } from '../../locales/language.ts';
import type { Change } from '../../store/leagues/changes.ts';
import { box, type Row } from '../box.ts';
import { button, type ControlRow, row } from '../controls.ts';
import { bold, type Message, privately } from '../message.ts';
import { type Page, pageButtons } from '../pages.ts';
import { rosterBox } from './boxes.ts';
import { asText, idOf, leagueButton, leagueCard, moment, someOf, tagOf } from './parts.ts';
import { rulesLine } from './words.ts';

function nextStep(t: Language, league: League): string | false {
  const { here, teams, isPast } = league;
  if (isPast) return false;
  if (!here && league.plan) return t('league.about.scheduled');
  if (!here) return t(teams.length > 0 ? 'league.about.enter' : 'league.about.begin');
  if (here.turnsMs) return t('league.week-open', { week: here.week, when: moment(here.turnsMs) });
  return t(here.week === 0 ? 'league.about.join' : 'league.news.over');
}

function wayIn(t: Language, league: League): ControlRow[] {
  if (!league.here || league.isPast || hasEndedHere(league)) return [];
  return [row(leagueButton(t, league, 'join'), leagueButton(t, league, league.here.week > 0 ? 'bowl' : 'start'))];
}

/** `news` is what has just happened. */
export function aboutCard(t: Language, league: League, news: string): Message {
  const { rules, here, teams, bowlers, secretaryIds } = league;
  const teamList = someOf(t, namesOf(teams));
  const bowlerList = someOf(t, namesOf(bowlers.filter(({ team }) => team !== null)));
  const embed = leagueCard(
    league,
    news,
    nextStep(t, league),
    teamList.length > 0 && !isSingles(league) && t('league.about.teams', { teamList }),
    bowlerList.length > 0 && (here || isSingles(league)) && t('league.about.bowlers', { bowlerList }),
    `-# ${t('league.about.night', { games: rules.games, teamSize: rules.teamSize })}`,
    `-# ${rulesLine(t, rules)}`,
    `-# ${t('league.about.absent', rules)}`,
    secretaryIds.length > 0 &&
      `-# ${t('league.about.secretaries', { count: secretaryIds.length, nameList: secretaryIds.map((id) => `<@${id}>`) })}`,
  );
  return { embeds: [embed], components: wayIn(t, league) };
}

export function teamCard(t: Language, league: League, team: string, records: BowlerRecord[]): Message {
  const { captainId } = league.teams.find(({ name }) => name === team) ?? {};
  const roster = rosterOf(league, team).flatMap(({ name }) => records.filter((record) => record.name === name));
  const isSettingUp = !league.here && !league.plan && records.every(({ games }) => games === 0);
  const embed = leagueCard(
    league,
    t('league.team.roster', { team: bold(team), count: roster.length }),
    captainId && t('league.team.captain-is', { name: `<@${captainId}>` }),
    roster.length > 0 && rosterBox(t, roster),
    isSettingUp && `-# ${t('league.about.enter')}`,
  );
  return { embeds: [embed] };
}

export function placeLine(t: Language, league: League, { name, team }: Pick<Member, 'name' | 'team'>): string {
  if (team === null) return t(league.here ? 'league.bowler.left' : 'league.bowler.substitute', { bowler: bold(name) });
  if (isSingles(league) && team === name) return t('league.bowler.single', { bowler: bold(name) });
  return t('league.bowler.on-team', { bowler: bold(name), team: bold(team) });
}

/** Where a bowler now stands. Here it also has the way on: to join them, or to bowl. */
export function placeCard(t: Language, league: League, bowler: Member): Message {
  const { here } = league;
  return {
    embeds: [leagueCard(league, placeLine(t, league, bowler), here && nextStep(t, league))],
    components: here ? wayIn(t, league) : [row(leagueButton(t, league, 'me'))],
  };
}

export const claimCard = (t: Language, league: League, { id, name }: Person, bowler: string): Message => ({
  embeds: [leagueCard(league, t('league.claim', { name: bold(name), bowler: bold(bowler) }))],
  components: [row(button(t('league.button.approve'), idOf(league, 'approve', id, tagOf(bowler)), 'go'))],
});

/** Nothing before they have an average of either kind. */
export function figuresBox(t: Language, record: BowlerRecord): string | false {
  const figures = ['average', 'entering', 'handicap', 'games', 'pins', 'highGame', 'highSeries'] as const;
  const rows = figures.flatMap((name): Row[] =>
    record[name] === null ? [] : [[t(`league.figure.${name}`), String(record[name])]],
  );
  return record.handicap !== null && box(rows);
}

export function changesCard(t: Language, league: League, page: Page<Change>): Message {
  const someone = t('ledger.someone');
  const entry = ({ atMs, what, name, otherName }: Change): string => {
    const said =
      typeof what === 'string' ? what : { ...what, values: { ...what.values, member: otherName || someone } };
    return `-# ${moment(atMs)} · ${bold(name || someone)}\n${asText(t, said)}`;
  };
  return privately({
    embeds: [leagueCard(league, t('league.changes.lead'), ...page.entries.map(entry))],
    components: pageButtons(t, idOf(league, 'changes'), page),
  });
}

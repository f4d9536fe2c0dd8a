// The form that a team's night is typed into.

import { TextInputStyle } from 'discord-api-types/v10';
import { type League, rosterOf } from '../../games/league/league.ts';
import { namesOf } from '../../games/league/names.ts';
import type { Night } from '../../games/league/season.ts';
import { nightsOf, type Week } from '../../games/league/week.ts';
import type { Language } from '../../locales/language.ts';
import { type Modal, modal } from '../controls.ts';
import { cutTo, idOf, tagOf } from './parts.ts';
import { leagueWord } from './words.ts';

/** A form has five fields, and the last takes any number of bowlers. */
const OWN_FIELDS = 4;
export const OTHERS_FIELD = 'others';
const MAX_TITLE = 45;
const EXAMPLE_SCORES = [150, 172, 168, 201, 143, 180];

/** A team's night, as it stands or as it was `typed` into a form that was refused. */
export function scoreForm(
  t: Language,
  league: League,
  week: Week,
  team: string,
  typed?: Record<string, string>,
): Modal {
  const { games, teamSize } = league.rules;
  const nights = nightsOf(week, team);
  const roster = namesOf(rosterOf(league, team));
  const [absent, vacant] = [leagueWord(t, 'absent'), leagueWord(t, 'vacant')];
  const example = EXAMPLE_SCORES.slice(0, games).join(' ');
  const textOf = (night?: Night): string =>
    night?.scores.map((score) => (score === 'absent' ? absent : (score ?? '-'))).join(' ') ?? '';
  const scoresOf = (name: string): string => textOf(nights.find(({ bowler }) => bowler === name));

  const own = roster.slice(0, OWN_FIELDS).map((name) => ({
    id: tagOf(name),
    label: cutTo(name, MAX_TITLE),
    placeholder: t('league.form.placeholder', { example, absent }),
    value: scoresOf(name),
    max_length: 100,
  }));
  const vacancies = nights.length > 0 || roster.length === 0 ? 0 : Math.max(0, teamSize - roster.length);
  const others = {
    id: OTHERS_FIELD,
    label: t('league.form.others'),
    placeholder: t('league.form.others-placeholder', { example }),
    value: [
      ...roster.slice(OWN_FIELDS).map((name) => `${name}: ${scoresOf(name)}`),
      ...nights
        .filter(({ bowler }) => bowler === null || !roster.includes(bowler))
        .map((night) => `${night.bowler ?? vacant}: ${textOf(night)}`),
      ...Array<string>(vacancies).fill(vacant),
    ].join('\n'),
    max_length: 2000,
    style: TextInputStyle.Paragraph,
  };
  const fields = [...own, others].map(({ id, value, ...field }) => [
    id,
    { ...field, required: false, value: (typed?.[id] ?? value) || undefined },
  ]);
  const title = cutTo(t('league.form.title', { week: week.number, team }), MAX_TITLE);
  return modal(title, idOf(league, 'scored', week.number, tagOf(team)), Object.fromEntries(fields));
}

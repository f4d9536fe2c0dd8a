// What a league adds to the boards of /bowl.

import type { Lane } from '../../games/bowling/lane-state.ts';
import { scoreSoFar } from '../../games/bowling/score.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { button, type ControlRow, row } from '../controls.ts';
import { plain } from '../message.ts';
import { idOf, leagueButton } from './parts.ts';

export const leagueHeading = (t: Language, { league }: Lane): string | undefined =>
  league && `-# ${t('league.lane', { ...league, league: plain(league.name), game: league.game + 1 })}`;

export const leagueOutcome = (t: Language, { league, bowlers }: Lane): string | undefined =>
  league && t('league.lane.counted', { score: scoreSoFar(bowlers[0]?.balls ?? []) });

export const afterLeagueGame = (t: Language, league: NonNullable<Lane['league']>): ControlRow =>
  row(
    league.game + 1 < league.games && button(t('league.button.next-game'), idOf(league, 'bowl'), 'main'),
    leagueButton(t, league, 'me'),
  );

export const countRow = (t: Language, { id, state }: Session<{ isCountable?: boolean }>): ControlRow[] =>
  state.isCountable ? [row(button(t('league.button.count'), `league:count:${id}`, 'go'))] : [];

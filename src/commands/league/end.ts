// How a league ends: it is handed on to its next season, or deleted.

import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { carriedOver } from '../../games/league/awards.ts';
import type { League } from '../../games/league/league.ts';
import { teamsInPlay } from '../../games/league/rosters.ts';
import { askFirst, onConfirm } from '../../interactions/confirm.ts';
import { type CommandContext, reply } from '../../interactions/input.ts';
import { text } from '../../interactions/options.ts';
import { deleteLeague } from '../../store/leagues/leagues.ts';
import { clearTimer } from '../../store/timers.ts';
import { aboutCard } from '../../views/league/people.ts';
import { awardsCard } from '../../views/league/standings.ts';
import { bold } from '../../views/message.ts';
import { afterFiguring, checkMayEdit, checkMayManage, commit, leagueSlash, leagueWithId } from './common.ts';
import { newLeague, unusedName } from './create.ts';
import { TURN } from './turn.ts';

function checkMayEnd(context: CommandContext, league: League): void {
  checkMayEdit(context, league);
  if (league.here?.turnsMs) refuse('league.still-bowling', { week: league.here.week });
}

export const nextSlash = leagueSlash(
  'league.next',
  { name: text('league.next.name') },
  async (context, asked, { name }) => {
    checkMayEnd(context, asked);
    await unusedName(context, name);
    return afterFiguring(asked, {}, async (later, { sheet, awards }) => {
      const { publicT } = later;
      const old = await leagueWithId(later, asked.id);
      checkMayEnd(later, old);
      if (old.version !== asked.version) refuse('league.changed-meanwhile');
      if (sheet.week === 0) refuse('league.no-scores-yet');
      const averages = carriedOver(sheet);
      const league = newLeague(later, await unusedName(later, name), old.here !== undefined, {
        previousId: old.id,
        rules: old.rules,
        secretaryIds: old.secretaryIds,
        teams: old.teams.filter((team) => teamsInPlay(old).includes(team.name)),
        bowlers: old.bowlers.map((bowler) => ({ ...bowler, entering: averages.get(bowler.name) })),
      });
      await commit(later, { ...old, isPast: true }, phrase('stored.league.ended', { name: league.name }));
      await commit(later, league, phrase('stored.league.carried-over', { name: old.name }));
      const ended = awardsCard(publicT, old, sheet, awards, true);
      const begun = aboutCard(publicT, league, publicT('league.next.begun'));
      return reply({ ...begun, embeds: [...(ended.embeds ?? []), ...(begun.embeds ?? [])] });
    });
  },
);

export const deleteSlash = leagueSlash('league.delete', {}, async (context, league) => {
  checkMayManage(context, league);
  const question = context.t('league.delete.question', { league: bold(league.name) });
  return askFirst(context, question, 'league:delete', league.id);
});

export const confirmDelete = onConfirm(async (context, id) => {
  const { t, db, serverId } = context;
  const league = await leagueWithId(context, id);
  checkMayManage(context, league);
  deleteLeague(db, id);
  clearTimer(db, { serverId, kind: TURN, subject: id });
  return t('league.deleted', { league: bold(league.name) });
});

// A secretary's spreadsheet: read, asked about, and stored only at Confirm.

import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import type { Imported } from '../../file-jobs/league.ts';
import type { League } from '../../games/league/league.ts';
import type { Control } from '../../interactions/command.ts';
import { afterFileJob, type CommandContext, type FileJob, reply, update } from '../../interactions/input.ts';
import { file } from '../../interactions/options.ts';
import { bytesOf } from '../../interactions/upload.ts';
import { deleteDraft, saveAnswers } from '../../store/leagues/drafts.ts';
import type { DraftRow } from '../../store/leagues/tables.ts';
import { savePackedWeek } from '../../store/leagues/weeks.ts';
import { previewCard } from '../../views/league/import.ts';
import { sheetCard } from '../../views/league/standings.ts';
import { notice } from '../../views/message.ts';
import {
  afterFiguring,
  checkMayEdit,
  commit,
  DRAFT_MS,
  keepDraft,
  leagueSlash,
  leagueWithId,
  type Outcome,
  onLeague,
  ownDraft,
  weekOption,
} from './common.ts';
import { layOut } from './lay-out.ts';

export const importSlash = leagueSlash(
  'league.import',
  { file: file('league.import.file'), week: weekOption },
  async (context, league, { file: upload, week }) => {
    const { serverId, id } = league;
    checkMayEdit(context, league);
    if (league.here) refuse('league.bowled-here');
    return afterFileJob(
      async (run) => {
        const reading = await run('leagueRead', { serverId, id, week, bytes: await bytesOf(upload) });
        return { reading, imported: await run('leagueImport', { serverId, id, reading, answers: '' }) };
      },
      async (later, { reading, imported }) => {
        checkMayEdit(later, await leagueWithId(later, id));
        await keepDraft(later, league, 'file', reading);
        return reply(previewCard(later.t, league, { id: later.id, answers: '' }, imported));
      },
    );
  },
);

async function draftOf(context: CommandContext, league: League, id = ''): Promise<DraftRow> {
  checkMayEdit(context, league);
  const draft = await ownDraft(context, id);
  const isFile = draft?.leagueId === league.id && draft.kind === 'file';
  return isFile ? draft : refuse('league.import.lapsed', { waitMs: DRAFT_MS });
}

const merging = (
  { serverId, id }: League,
  { draft: reading, answers }: DraftRow,
  locale: string | undefined,
  answer: (context: CommandContext, imported: Imported) => Outcome,
): FileJob => afterFileJob((run) => run('leagueImport', { serverId, id, reading, answers, locale }), answer);

export const importControls: Record<string, Control> = {
  'league:answer': onLeague(async (context, league, [id, index, letter = '']) => {
    const old = await draftOf(context, league, id);
    if (index !== String(old.answers.length) || !/^[sna]$/.test(letter)) refuse('input.double-click');
    const draft = { ...old, answers: old.answers + letter };
    return merging(league, draft, undefined, async (later, imported) => {
      saveAnswers(later.db, (await draftOf(later, league, id)).accountId, draft.answers);
      return update(previewCard(later.t, league, draft, imported));
    });
  }),

  'league:confirm': onLeague(async (context, asked, [id]) =>
    merging(asked, await draftOf(context, asked, id), context.publicT.locale, async (later, imported) => {
      const { t, publicT, db, nowMs } = later;
      const { league, weeks, changes, preview, figures } = imported;
      const stored = await leagueWithId(later, asked.id);
      const draft = await draftOf(later, stored, id);
      if (preview.lookalikes.length > 0) return update(previewCard(t, league, draft, imported));
      if (stored.version !== league.version) refuse('league.changed-meanwhile');
      for (const week of weeks) savePackedWeek(db, league.id, week, nowMs);
      const { added, replaced, weeks: numbers } = preview;
      const summary = { added, replaced, count: numbers.length, first: numbers[0] ?? 0, last: numbers.at(-1) ?? 0 };
      await commit(later, league, ...changes, phrase('stored.league.imported', summary));
      deleteDraft(db, draft.accountId);
      if (!league.plan || preview.newTeams.length === 0) return reply(sheetCard(publicT, league, figures));
      // A new team needs matches, and the sheet has next week's.
      await layOut(later, league);
      return afterFiguring(league, { locale: publicT.locale }, (_, anew) => reply(sheetCard(publicT, league, anew)));
    }),
  ),

  'league:cancel': onLeague(async (context, league, [id]) => {
    deleteDraft(context.db, (await draftOf(context, league, id)).accountId);
    return update(notice(context.t('confirm.cancelled')));
  }),
};

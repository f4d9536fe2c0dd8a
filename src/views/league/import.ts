// What a file was read as, before anything is stored.

import type { Phrase } from '../../common/phrase.ts';
import type { Sheet } from '../../games/league/sheet.ts';
import type { Language } from '../../locales/language.ts';
import type { Lookalike } from '../../score-files/league/reading.ts';
import type { DraftRow } from '../../store/leagues/tables.ts';
import { type Button, button, row } from '../controls.ts';
import { bold, COLOR, lines, type Message, privately } from '../message.ts';
import { standingsBox } from './boxes.ts';
import { asText, cutTo, idOf, leagueCard, type Named, someOf } from './parts.ts';

const SHOWN_CHANGES = 3;
const SHOWN_STANDINGS = 6;
const MAX_WARNINGS_TEXT = 2300;

export interface Preview {
  weeks: number[];
  matches: number;
  /** Bowlers' nights that are new, and that differ from what the league has. */
  added: number;
  replaced: number;
  newTeams: string[];
  newBowlers: string[];
  /** Set if the file changes it. */
  shape?: { games: number; teamSize: number };
  notes: Phrase[];
  warnings: Phrase[];
  /** The names that are still to be asked about. */
  lookalikes: Lookalike[];
}

type Draft = Pick<DraftRow, 'id' | 'answers'>;

const cancel = (t: Language, league: Named, { id }: Draft): Button =>
  button(t('confirm.button.no'), idOf(league, 'cancel', id));

function question(t: Language, league: Named, draft: Draft, asked: Lookalike, count: number): Message {
  const { of, name, like, where } = asked;
  const answer = (letter: string): string => idOf(league, 'answer', draft.id, draft.answers.length, letter);
  const text = t('league.import.question', { of, where: asText(t, where), name: bold(name), like: bold(like) });
  return privately({
    embeds: [leagueCard(league, text, count > 1 && `-# ${t('league.import.questions', { count })}`)],
    components: [
      row(button(t('league.button.same'), answer('s'), 'main'), button(t('league.button.new'), answer('n'))),
      row(count > 1 && button(t('league.button.all-new'), answer('a')), cancel(t, league, draft)),
    ],
  });
}

/** Confirm is offered only once every doubtful name has been asked about. */
export function previewCard(
  t: Language,
  league: Named,
  draft: Draft,
  { preview, changes, figures }: { preview: Preview; changes: Phrase[]; figures: { sheet: Sheet } },
): Message {
  const { weeks, newTeams, newBowlers, shape, notes, warnings, lookalikes, matches, added, replaced } = preview;
  if (lookalikes[0]) return question(t, league, draft, lookalikes[0], lookalikes.length);
  const bullet = (said: Phrase): string => `- ${asText(t, said)}`;
  const read = leagueCard(
    league,
    t('league.import.read', { count: weeks.length, first: weeks[0] ?? 0, last: weeks.at(-1) ?? 0, matches }),
    t('league.import.scores', { added, replaced }),
    ...changes.slice(0, SHOWN_CHANGES).map(bullet),
    newTeams.length > 0 && t('league.import.new-teams', { count: newTeams.length, nameList: someOf(t, newTeams) }),
    newBowlers.length > 0 &&
      t('league.import.new-bowlers', { count: newBowlers.length, nameList: someOf(t, newBowlers) }),
    shape && t('league.import.shape', shape),
    ...notes.map((note) => `-# ${asText(t, note)}`),
    standingsBox(t, figures.sheet.standings.slice(0, SHOWN_STANDINGS)),
    t('league.import.confirm'),
  );
  const listed = cutTo(lines(t('league.import.warnings'), ...warnings.map(bullet)), MAX_WARNINGS_TEXT);
  const doubts = { description: listed, color: COLOR.refused };
  const confirm = button(t('confirm.button.yes'), idOf(league, 'confirm', draft.id), 'go');
  return privately({
    embeds: warnings.length > 0 ? [read, doubts] : [read],
    components: [row(confirm, cancel(t, league, draft))],
  });
}

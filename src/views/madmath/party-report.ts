// What the host of a party gets afterwards.
import { resultOf } from '../../games/madmath/answer.ts';
import { type Party, type Reply, replyTo, standingsOf } from '../../games/madmath/party-state.ts';
import { formatProblem } from '../../games/madmath/problem.ts';
import type { Language } from '../../locales/language.ts';
import { placingsBox } from '../box.ts';
import { toCsv } from '../csv.ts';
import { card, lines, type Message, privately, textFile } from '../message.ts';
import { withDistinctNames } from './party.ts';
import { solved } from './problems.ts';

const SHOWN_QUESTIONS = 3;
/** A phone opens a CSV badly, so a party of up to a classroom's size is also listed in the message. */
const MAX_LISTED = 30;
const COLUMNS = ['place', 'name', 'total', 'question', 'problem', 'solution'] as const;
const REPLY_COLUMNS = ['given', 'verdict', 'seconds', 'points'] as const;

export function report(t: Language, party: Party): Message {
  const state = withDistinctNames(party);
  const standings = standingsOf(state);
  const count = standings.length;
  const asked = state.problems.slice(0, state.closed);
  const hardest = asked
    .map((problem, i) => ({ problem, right: standings.filter(({ guest }) => replyTo(guest, i)?.points).length }))
    .filter(({ right }) => right < count)
    .sort((a, b) => a.right - b.right)
    .slice(0, SHOWN_QUESTIONS);
  const placings = standings.map(({ place, guest, right }) => ({
    place,
    name: guest.name,
    figure: `${right}/${asked.length}`,
  }));
  const description = lines(
    t('party.report', { count, asked: asked.length }),
    count > 0 && count <= MAX_LISTED && placingsBox(placings, ['', t('sprint.row.right')]),
    hardest.length > 0 && t('party.report.hardest'),
    ...hardest.map(({ problem, right }) => t('party.report.question', { sum: solved(t, problem), right, count })),
  );
  return privately({ embeds: [card(t('party.title'), description)], files: [textFile('party.csv', csvOf(t, state))] });
}

/** A row for each person and question, best person first. */
function csvOf(t: Language, state: Party): string {
  const headings = [...COLUMNS, ...REPLY_COLUMNS].map((column) => t(`party.csv.${column}`));
  const rows = standingsOf(state).flatMap(({ place, guest, points }) =>
    state.problems.slice(0, state.closed).map((problem, i) => {
      const person = [place, guest.name, points];
      const question = [i + 1, formatProblem(problem, t.locale), resultOf(problem)];
      return [...person, ...question, ...replyCells(t, replyTo(guest, i))];
    }),
  );
  return toCsv([headings, ...rows]);
}

function replyCells(t: Language, reply: Reply | undefined): (string | number)[] {
  if (!reply) return ['', t('party.csv.none'), '', 0];
  const { given, tookMs, points } = reply;
  // As text, a negative answer would be taken for a formula and get an apostrophe.
  const cell = /^-[1-9]\d{0,14}$/.test(given) ? Number(given) : given;
  return [cell, t(points > 0 ? 'party.csv.right' : 'party.csv.wrong'), tookMs / 1000, points];
}

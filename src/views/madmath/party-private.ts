// What one person at a party sees: the form for an answer, their own score, and the host's report.
import { resultOf } from '../../games/madmath/answer.ts';
import { guestOf, type Party, placeOf, replyTo, type Standing, standingsOf } from '../../games/madmath/party-state.ts';
import { formatProblem, type Problem } from '../../games/madmath/problem.ts';
import { MAX_TYPED } from '../../games/madmath/typing.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { box, type Row } from '../box.ts';
import { anyTurn, button, type Modal, modal, row } from '../controls.ts';
import { toCsv } from '../csv.ts';
import { card, lines, type Message, privately, textFile } from '../message.ts';
import { namesIn } from './party.ts';
import { question, solved, solvedInBox } from './sums.ts';

/** A person's card has their latest answers, and the report names the hardest few questions. */
const SHOWN = { answers: 10, hardest: 3 };

function ownStanding(state: Party, personId: string): (Standing & { place: number; count: number }) | undefined {
  const standings = standingsOf(state);
  const own = standings.find(({ guest }) => guest.id === personId);
  return own && { ...own, place: placeOf(standings, own.points), count: standings.length };
}

/** It carries the person's own place, which the board has no room for. */
export function partyModal(t: Language, session: Session<Party>, personId: string, problem: Problem): Modal {
  const { closed, problems } = session.state;
  const { place, count, points } = ownStanding(session.state, personId) ?? {};
  const title = t('party.form.title', { number: closed + 1, count: problems.length });
  return modal(title, anyTurn(session, 'answered', String(closed)), {
    value: {
      label: question(t, problem),
      placeholder:
        place && count && points ? t('party.form.place', { place, count }) : t('madmath.answer-form.placeholder'),
      max_length: MAX_TYPED,
    },
  });
}

export function scoreCard(t: Language, session: Session<Party>, personId: string): Message {
  const { state } = session;
  const [guest, own] = [guestOf(state, personId), ownStanding(state, personId)];
  const isLive = state.phase.name !== 'over';
  const rows = state.problems.slice(0, state.closed).map((problem, i): Row[] => {
    const reply = guest && replyTo(guest, i);
    if (!reply) return [[solvedInBox(t, problem), '-']];
    if (reply.points > 0) return [[solvedInBox(t, problem), `+${reply.points}`]];
    return [[solvedInBox(t, problem), t('madmath.verdict.wrong', { given: reply.given })]];
  });
  const { place = 0, count = 0, points = 0, right = 0 } = own ?? {};
  const description = own?.hasAnswered
    ? lines(
        points > 0
          ? t('party.card.place', { place, count, points, right, asked: state.closed })
          : t('party.card.no-points', { isLive }),
        box(rows.slice(-SHOWN.answers).flat()),
      )
    : t('party.card.nothing', { isLive });
  const buttons = row(
    guest?.hasLeft === false && button(t('party.button.leave'), anyTurn(session, 'quit')),
    personId === state.host.id && button(t('party.button.stop'), anyTurn(session, 'stop'), 'red'),
  );
  const components = isLive && buttons.components.length > 0 ? [buttons] : [];
  return privately({ embeds: [card(t('party.title'), description)], components });
}

/** A row for each person and question, best person first. */
export function report(t: Language, state: Party): Message {
  const nameOf = namesIn(state);
  const standings = standingsOf(state);
  const asked = state.problems.slice(0, state.closed);
  const headings = (
    ['place', 'name', 'total', 'question', 'problem', 'solution', 'given', 'verdict', 'seconds', 'points'] as const
  ).map((heading) => t(`party.csv.${heading}`));
  const rows = standings.flatMap(({ guest, points: total }) => {
    const person = [placeOf(standings, total), nameOf(guest), total];
    return asked.map((problem, i) => {
      const about = [...person, i + 1, formatProblem(problem, t.locale), resultOf(problem)];
      const { given, tookMs, points } = replyTo(guest, i) ?? { given: '', tookMs: undefined, points: 0 };
      if (tookMs === undefined) return [...about, '', t('party.csv.none'), '', 0];
      // As text, a negative answer would be taken for a formula and get an apostrophe.
      const cell = /^-[1-9]\d{0,14}$/.test(given) ? Number(given) : given;
      return [...about, cell, t(points > 0 ? 'party.csv.right' : 'party.csv.wrong'), tookMs / 1000, points];
    });
  });
  const count = standings.length;
  const hardest = asked
    .map((problem, i) => ({ problem, right: standings.filter(({ guest }) => replyTo(guest, i)?.points).length }))
    .filter(({ right }) => right < count)
    .sort((a, b) => a.right - b.right)
    .slice(0, SHOWN.hardest);
  const description = lines(
    t('party.report', { count, asked: asked.length }),
    hardest.length > 0 && t('party.report.hardest'),
    ...hardest.map(({ problem, right }) => t('party.report.question', { sum: solved(t, problem), right, count })),
  );
  return privately({
    embeds: [card(t('party.title'), description)],
    files: [textFile('party.csv', toCsv([headings, ...rows]))],
  });
}

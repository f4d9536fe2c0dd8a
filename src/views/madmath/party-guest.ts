// What one guest at a party sees: the form for an answer, and their own score.
import { guestOf, type Party, replyTo, standingsOf } from '../../games/madmath/party-state.ts';
import type { Problem } from '../../games/madmath/problem.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { box, type Row } from '../box.ts';
import { anyTurn, button, type Modal, row } from '../controls.ts';
import { card, lines, type Message, privately } from '../message.ts';
import { answerForm, solvedInBox } from './problems.ts';

const SHOWN_ANSWERS = 10;

/** It carries the person's own place, which the board has no room for. */
export function partyForm(t: Language, session: Session<Party>, personId: string, problem: Problem): Modal {
  const { closed, problems } = session.state;
  const standings = standingsOf(session.state);
  const own = standings.find(({ guest }) => guest.id === personId);
  return answerForm(t, anyTurn(session, 'answered', String(closed)), problem, {
    title: t('party.form.title', { number: closed + 1, count: problems.length }),
    placeholder: own?.points ? t('party.form.place', { place: own.place, count: standings.length }) : undefined,
  });
}

export function scoreCard(t: Language, session: Session<Party>, personId: string): Message {
  const { state } = session;
  const [guest, standings] = [guestOf(state, personId), standingsOf(state)];
  const own = standings.find((each) => each.guest === guest);
  const isLive = state.phase.name !== 'over';
  const rows = state.problems.slice(0, state.closed).map((problem, i): Row => {
    const reply = guest && replyTo(guest, i);
    if (!reply) return [solvedInBox(t, problem), '-'];
    if (reply.points > 0) return [solvedInBox(t, problem), `+${reply.points}`];
    return [solvedInBox(t, problem), t('madmath.verdict.wrong', { given: reply.given })];
  });
  const { place = 0, points = 0, right = 0 } = own ?? {};
  const summary =
    points > 0
      ? t('party.card.place', { place, count: standings.length, points, right, asked: state.closed })
      : t('party.card.no-points', { isLive });
  const description = own?.hasAnswered
    ? lines(summary, box(rows.slice(-SHOWN_ANSWERS)))
    : t('party.card.nothing', { isLive });
  const buttons = row(
    guest?.hasLeft === false && button(t('party.button.leave'), anyTurn(session, 'quit')),
    personId === state.host.id && button(t('party.button.stop'), anyTurn(session, 'stop'), 'red'),
  );
  const components = isLive && buttons.components.length > 0 ? [buttons] : [];
  return privately({ embeds: [card(t('party.title'), description)], components });
}

import { GUESTS, MAX_UNANSWERED, POINTS, REPORT_MS } from '../../games/madmath/party.ts';
import {
  awaited,
  type Ending,
  type Party,
  present,
  replyTo,
  type Standing,
  standingsOf,
} from '../../games/madmath/party-state.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { placingsBox } from '../box.ts';
import { anyTurn, type Button, button, type ControlRow, row } from '../controls.ts';
import { bold, COLOR, card, lines, type Message, plain } from '../message.ts';
import { distinctNames, withOthers } from '../names.ts';
import { clockLine, mixLine, question, solved } from './problems.ts';

/** How many people the board names: in its box, in its box at the end, before the start, and as being waited for. */
const SHOWN = { leaders: 5, finishers: 10, guests: 12, awaited: 3 };
/** A run of right answers is worth a mention from this length. */
const NOTABLE_RUN = 3;

/** The party as it is shown, with a second Ann as "Ann (2)" wherever she stands. */
export function withDistinctNames(state: Party): Party {
  const names = distinctNames(state.seats.map(({ name }) => name));
  return { ...state, seats: state.seats.map((guest, i) => ({ ...guest, name: names[i] ?? guest.name })) };
}

export function partyBoard(t: Language, session: Session<Party>): Message {
  const state = withDistinctNames(session.state);
  const isOver = state.phase.name === 'over' || state.dueMs === null;
  const finalColor = isOver && (standingsOf(state)[0]?.points ? COLOR.won : COLOR.over);
  const footer = mixLine(t, state.setup);
  return {
    embeds: [card(t('party.title'), descriptionOf(t, state), { color: finalColor || COLOR.plain, footer })],
    components: controls(t, session),
  };
}

function descriptionOf(t: Language, state: Party): string {
  const { phase } = state;
  if (phase.name === 'over') return finish(t, state, phase.ending);
  if (state.dueMs === null) return t('party.closed');
  if (phase.name === 'gathering') return invitation(t, state);
  const scorers = standingsOf(state).filter(({ points }) => points > 0);
  return lines(lastQuestion(t, state), whatNext(t, state), standingsBox(t, scorers.slice(0, SHOWN.leaders)));
}

function invitation(t: Language, state: Party): string {
  const { host, setup, seats } = state;
  const newest = seats.slice(-SHOWN.guests).map((guest) => plain(guest.name));
  return lines(
    t('party.invites', { name: bold(host.name), isReady: seats.length >= GUESTS.min }),
    t('party.setup', { questions: setup.questions, seconds: setup.clockMs / 1000 }),
    seats.length > 0 && t('party.guests', { count: seats.length, nameList: withOthers(t, newest, seats.length) }),
    `-# ${t('party.scoring', POINTS)}`,
  );
}

/** The right answer to the question that closed last, who was first with it, and what that changed. */
function lastQuestion(t: Language, state: Party): string | undefined {
  const index = state.closed - 1;
  const problem = state.problems[index];
  if (!problem) return undefined;
  const replies = state.seats.flatMap((guest) => {
    const reply = replyTo(guest, index);
    return reply ? [{ guest, ...reply }] : [];
  });
  const right = replies.filter(({ points }) => points > 0).sort((a, b) => a.tookMs - b.tookMs);
  const [first] = right;
  const sum = solved(t, problem);
  if (!first) return t('party.nobody-right', { sum });
  const values = { sum, name: bold(first.guest.name), seconds: first.tookMs / 1000 };
  return right.length === 1
    ? t('party.one-right', values)
    : t('party.some-right', { ...values, right: right.length, count: replies.length });
}

function whatNext(t: Language, state: Party): string {
  const { phase, closed, problems, setup } = state;
  const problem = problems[closed];
  const place = { number: closed + 1, count: problems.length, isLast: closed + 1 === problems.length };
  if (phase.name !== 'asking' || !problem) return lines(leadNews(t, state), t('party.get-ready', place));
  const waiting = awaited(state);
  const count = present(state).length;
  return lines(
    t('party.question', place),
    `## ${question(t, problem)}`,
    t('party.to-answer', { seconds: setup.clockMs / 1000 }),
    clockLine(t, phase.openedMs + setup.clockMs),
    waiting.length < count && waiting.length <= SHOWN.awaited
      ? t('party.waiting-for', { nameList: waiting.map((guest) => plain(guest.name)) })
      : t('party.answers-in', { answered: count - waiting.length, count }),
    closed > 0 && `-# ${leadNews(t, state) ?? t('party.no-points')}`,
  );
}

function leadNews(t: Language, state: Party): string | undefined {
  const [leader, second] = standingsOf(state);
  if (!leader?.points) return undefined;
  const [before] = standingsOf(state, state.closed - 1);
  let run = 0;
  while (replyTo(leader.guest, state.closed - 1 - run)?.points) run++;
  return t('party.leads', {
    name: bold(leader.guest.name),
    isNew: before?.guest !== leader.guest || before.points === 0,
    gap: leader.points - (second?.points ?? 0),
    isOnRun: run >= NOTABLE_RUN,
    run,
  });
}

function standingsBox(t: Language, standings: Standing[]): string | undefined {
  if (!standings[0]?.points) return undefined;
  return placingsBox(
    standings.map(({ place, guest, points }) => ({ place, name: guest.name, figure: t.number(points) })),
  );
}

function finish(t: Language, state: Party, ending: Ending): string {
  if (ending === 'cancelled') return t('party.cancelled', { name: bold(state.host.name) });
  const standings = standingsOf(state);
  const [winner, second] = standings;
  // With no points there is no box for the rest to follow.
  const more = winner?.points ? standings.length - SHOWN.finishers : 0;
  return lines(
    winner?.points
      ? t('party.wins', {
          name: bold(winner.guest.name),
          points: winner.points,
          right: winner.right,
          count: state.closed,
          isTie: winner.points === second?.points,
        })
      : t('party.no-winner'),
    ending === 'stopped' && t('party.stopped', { name: bold(state.host.name) }),
    ending === 'deserted' && t('party.deserted', { isEmpty: !present(state)[0], count: MAX_UNANSWERED }),
    lastQuestion(t, state),
    standingsBox(t, standings.slice(0, SHOWN.finishers)),
    more > 0 && `-# ${t('party.more-finishers', { more })}`,
    state.dueMs !== null && `-# ${t('party.report-offer', { name: plain(state.host.name), limitMs: REPORT_MS })}`,
  );
}

/** These work on any turn, since in a crowd someone is always pressing an older board. */
function controls(t: Language, session: Session<Party>): ControlRow[] {
  const key = (
    action: 'join' | 'start' | 'leave' | 'cancel' | 'answer' | 'score' | 'report' | 'again',
    style?: 'main' | 'go',
    isEnabled?: boolean,
  ): Button => button(t(`party.button.${action}`), anyTurn(session, action), style, isEnabled);
  const { name } = session.state.phase;
  if (name === 'gathering') return [row(key('join', 'main'), key('start', 'go')), row(key('leave'), key('cancel'))];
  if (name === 'over') return [row(key('again', 'main')), row(key('score'), key('report'))];
  return [row(key('answer', 'main', name === 'asking')), row(key('join'), key('score'))];
}

import { GUESTS, MAX_UNANSWERED, POINTS } from '../../games/madmath/party.ts';
import {
  awaited,
  type Guest,
  type Party,
  type Phase,
  present,
  replyTo,
  standingsOf,
} from '../../games/madmath/party-state.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { ranking } from '../box.ts';
import { anyTurn, button, type ControlRow, row } from '../controls.ts';
import { bold, COLOR, card, countdown, lines, type Message, plain } from '../message.ts';
import { distinctNames } from '../names.ts';
import { question, setupLine, solved } from './sums.ts';

/** How many people the board names: in its box, in its box at the end, before the start, and as being waited for. */
const SHOWN = { leaders: 5, finishers: 10, guests: 12, awaited: 3 };
/** A run of right answers is worth a mention from this length. */
const NOTABLE_RUN = 3;

type NameOf = (guest: Guest) => string;

/** Each guest's name, with a second Ann as "Ann (2)" wherever she stands. */
export function namesIn({ seats }: Party): NameOf {
  const names = distinctNames(seats.map(({ name }) => name));
  return (guest) => names[seats.indexOf(guest)] ?? guest.name;
}

export function partyBoard(t: Language, session: Session<Party>): Message {
  const { state } = session;
  const { phase, setup } = state;
  const nameOf = namesIn(state);
  const isOver = phase.name === 'over' || state.dueMs === null;
  const description =
    phase.name === 'over'
      ? ending(t, state, phase, nameOf)
      : isOver
        ? t('party.closed')
        : phase.name === 'gathering'
          ? invitation(t, state, nameOf)
          : lines(lastQuestion(t, state, nameOf), whatNext(t, state, nameOf), leaders(t, state, nameOf, SHOWN.leaders));
  const color = !isOver ? COLOR.plain : standingsOf(state)[0]?.points ? COLOR.won : COLOR.over;
  return {
    embeds: [card(t('party.title'), description, { color, footer: setupLine(t, setup) })],
    components: controls(t, session),
  };
}

function invitation(t: Language, state: Party, nameOf: NameOf): string {
  const { host, setup, seats } = state;
  const newest = seats.slice(-SHOWN.guests).map((guest) => plain(nameOf(guest)));
  const more = seats.length - newest.length;
  return lines(
    t('party.invites', { name: bold(host.name), isReady: seats.length >= GUESTS.min }),
    t('party.setup', { questions: setup.questions, seconds: setup.clockMs / 1000 }),
    seats.length > 0 &&
      t('party.guests', { count: seats.length, nameList: more > 0 ? [...newest, t('party.more', { more })] : newest }),
    `-# ${t('party.scoring', POINTS)}`,
  );
}

/** The right answer to the question that closed last, who was first with it, and what that changed. */
function lastQuestion(t: Language, state: Party, nameOf: NameOf): string | undefined {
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
  const values = { sum, name: bold(nameOf(first.guest)), seconds: first.tookMs / 1000 };
  return right.length === 1
    ? t('party.one-right', values)
    : t('party.some-right', { ...values, right: right.length, count: replies.length });
}

function whatNext(t: Language, state: Party, nameOf: NameOf): string {
  const { phase, closed, problems, setup } = state;
  const problem = problems[closed];
  const place = { number: closed + 1, count: problems.length, isLast: closed + 1 === problems.length };
  if (phase.name !== 'asking' || !problem) return lines(leadNews(t, state, nameOf), t('party.get-ready', place));
  const waiting = awaited(state);
  const count = present(state).length;
  return lines(
    t('party.question', place),
    `## ${question(t, problem)}`,
    t('party.to-answer', { seconds: setup.clockMs / 1000, countdown: countdown(phase.openedMs + setup.clockMs) }),
    waiting.length < count && waiting.length <= SHOWN.awaited
      ? t('party.waiting-for', { nameList: waiting.map((guest) => plain(nameOf(guest))) })
      : t('party.answers-in', { answered: count - waiting.length, count }),
    closed > 0 && `-# ${leadNews(t, state, nameOf) ?? t('party.no-points')}`,
  );
}

function leadNews(t: Language, state: Party, nameOf: NameOf): string | undefined {
  const [leader, second] = standingsOf(state);
  if (!leader?.points) return undefined;
  const [before] = standingsOf(state, state.closed - 1);
  let run = 0;
  while (replyTo(leader.guest, state.closed - 1 - run)?.points) run++;
  return t('party.leads', {
    name: bold(nameOf(leader.guest)),
    isNew: before?.guest !== leader.guest || before.points === 0,
    gap: leader.points - (second?.points ?? 0),
    isOnRun: run >= NOTABLE_RUN,
    run,
  });
}

function leaders(t: Language, state: Party, nameOf: NameOf, count: number): string | false {
  const standings = standingsOf(state);
  const entries = standings.slice(0, count).map(({ guest, points }) => ({ name: nameOf(guest), figure: points }));
  return Boolean(standings[0]?.points) && ranking(entries, t.number);
}

function ending(t: Language, state: Party, phase: Extract<Phase, { name: 'over' }>, nameOf: NameOf): string {
  if (phase.ending === 'cancelled') return t('party.cancelled', { name: bold(state.host.name) });
  const standings = standingsOf(state);
  const [winner, second] = standings;
  const more = standings.length - SHOWN.finishers;
  return lines(
    winner?.points
      ? t('party.wins', {
          name: bold(nameOf(winner.guest)),
          points: winner.points,
          right: winner.right,
          count: state.closed,
          isTie: winner.points === second?.points,
        })
      : t('party.no-winner'),
    phase.ending === 'stopped' && t('party.stopped', { name: bold(state.host.name) }),
    phase.ending === 'deserted' && t('party.deserted', { isEmpty: !present(state)[0], count: MAX_UNANSWERED }),
    lastQuestion(t, state, nameOf),
    leaders(t, state, nameOf, SHOWN.finishers),
    more > 0 && `-# ${t('party.more-finishers', { more })}`,
  );
}

/** None goes stale, since a hundred thumbs are never all on the newest board. */
function controls(t: Language, session: Session<Party>): ControlRow[] {
  const key = (
    action: 'join' | 'start' | 'leave' | 'cancel' | 'answer' | 'score' | 'report' | 'again',
    style?: 'main' | 'go',
    isEnabled?: boolean,
  ): ReturnType<typeof button> => button(t(`party.button.${action}`), anyTurn(session, action), style, isEnabled);
  const { name } = session.state.phase;
  if (name === 'gathering') return [row(key('join', 'main'), key('start', 'go')), row(key('leave'), key('cancel'))];
  if (name === 'over') return [row(key('again', 'main')), row(key('score'), key('report'))];
  return [row(key('answer', 'main', name === 'asking')), row(key('join'), key('score'))];
}

import { IDLE_MS } from '../../games/engines/game.ts';
import { needsHint } from '../../games/madmath/answer.ts';
import { ASK_MS } from '../../games/madmath/duel.ts';
import {
  type Duel,
  isRobot,
  isWalkover,
  other,
  type Phase,
  type Point,
  SEATS,
  type Seat,
  scoreOf,
  scorer,
  WINNING_SCORE,
} from '../../games/madmath/duel-state.ts';
import { LEVELS } from '../../games/madmath/problem.ts';
import { MAX_TYPED } from '../../games/madmath/typing.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { box, type Row } from '../box.ts';
import { anyTurn, type Button, button, type ControlRow, type Modal, modal, onTurn, row } from '../controls.ts';
import { bold, COLOR, card, lines, type Message, plain } from '../message.ts';
import { distinctNames, nameTags } from '../names.ts';
import { clockLine, question, solved, solvedInBox } from './problems.ts';

type Over = Extract<Phase, { name: 'over' }>;

const nameOf = ({ players }: Duel, seat: Seat): string =>
  bold(distinctNames(players.map(({ name }) => name))[seat] ?? '');

export function duelBoard(t: Language, session: Session<Duel>): Message {
  const duel = session.state;
  const { phase, level, isPractice, players, points } = duel;
  const { min, max } = LEVELS[level];
  const title = t('madmath.title', { isPractice, level: t(`madmath.level.${level}`) });
  const footer = t('madmath.footer', { min, max, points: WINNING_SCORE });
  const components = [controls(t, session)];
  if (phase.name === 'challenged' && duel.dueMs !== null) {
    const description = lines(
      t('madmath.challenges', { challenger: nameOf(duel, 0), opponent: nameOf(duel, 1) }),
      t('madmath.to-accept', { name: nameOf(duel, 1), limitMs: IDLE_MS }),
      `-# ${t('madmath.how-to-play')}`,
    );
    return { content: `<@${players[1].id}>`, embeds: [card(title, description, { footer })], components };
  }

  const { tags, legend } = nameTags(players.map(({ name }) => name));
  const scores = SEATS.map(
    (seat): Row => [
      tags[seat] ?? '',
      `${'*'.repeat(scoreOf(duel, seat)).padEnd(WINNING_SCORE, '.')}  ${scoreOf(duel, seat)}`,
    ],
  );
  if (phase.name === 'over') {
    const hasWinner = phase.winner !== null;
    const recap = points.flatMap((point) => recapOf(t, duel, point, tags));
    const description = lines(
      endingOf(t, duel, phase),
      ratingsAndRematch(t, duel, phase),
      hasWinner && box(scores, recap) + legend,
    );
    return { embeds: [card(title, description, { color: hasWinner ? COLOR.won : COLOR.over })], components };
  }
  const description = lines(lastPoint(t, duel), stateOfPlay(t, duel), promptOf(t, duel), box(scores) + legend);
  return { embeds: [card(title, description, { footer })], components };
}

function stateOfPlay(t: Language, duel: Duel): string {
  const leader = scoreOf(duel, 0) > scoreOf(duel, 1) ? 0 : 1;
  const [high, low] = [scoreOf(duel, leader), scoreOf(duel, other(leader))];
  const isMatchPoint = high === WINNING_SCORE - 1;
  if (high === 0) return t('madmath.begins', { first: nameOf(duel, 0), second: nameOf(duel, 1) });
  if (high === low) return t('madmath.level-at', { score: high, isMatchPoint });
  return t('madmath.leads', { name: nameOf(duel, leader), high, low, isMatchPoint });
}

function promptOf(t: Language, duel: Duel): string {
  const { phase, asker, dueMs, isPractice, level } = duel;
  if (dueMs === null) return t('madmath.closed');
  const [name, answerer] = [nameOf(duel, asker), nameOf(duel, other(asker))];
  if (phase.name !== 'answering') {
    return lines(
      isPractice ? t('madmath.to-ask', { name }) : t('madmath.to-ask-on-clock', { name, limitMs: ASK_MS }),
      !isPractice && clockLine(t, dueMs),
      duel.points.length === 0 && `-# ${t('madmath.how-to-ask', { name: answerer })}`,
    );
  }
  return lines(
    `## ${plain(question(t, phase.problem))}`,
    t('madmath.to-answer', { name: answerer, seconds: LEVELS[level].clockMs / 1000 }),
    clockLine(t, dueMs),
    needsHint(phase.problem) && `-# ${t('madmath.not-even', { advice: t('madmath.rounding') })}`,
  );
}

function lastPoint(t: Language, duel: Duel): string | undefined {
  const point = duel.points.at(-1);
  if (!point) return undefined;
  const { problem, right, asker, tookMs } = point;
  const given = givenIn(t, duel, point);
  const name = nameOf(duel, other(asker));
  const sum = solved(t, problem);
  if (right)
    return t('madmath.point.right', { name, sum, isTimed: !isRobot(duel, other(asker)), seconds: tookMs / 1000 });
  const values = { name, sum, scorer: nameOf(duel, scorer(point)) };
  return given === null
    ? t('madmath.point.late', values)
    : t('madmath.point.wrong', { ...values, given: plain(given) });
}

/** What a person typed stays as it is, and the robot writes its numbers as the board's language does. */
const givenIn = (t: Language, duel: Duel, { given, asker }: Point): string | null =>
  given !== null && isRobot(duel, other(asker)) ? t.number(Number(given.replaceAll(',', ''))) : given;

function recapOf(t: Language, duel: Duel, point: Point, tags: string[]): Row[] {
  const { problem, right, asker, tookMs } = point;
  const given = givenIn(t, duel, point);
  const time = isRobot(duel, other(asker)) ? '' : t('madmath.took', { seconds: tookMs / 1000 });
  const verdict =
    right || given === null
      ? t(right ? 'madmath.verdict.right' : 'madmath.verdict.late')
      : t('madmath.verdict.wrong', { given });
  return [
    [solvedInBox(t, problem), time],
    [` ${tags[other(asker)]}`, verdict],
  ];
}

function endingOf(t: Language, duel: Duel, { ending, winner }: Over): string {
  const [challenger, opponent] = [nameOf(duel, 0), nameOf(duel, 1)];
  if (winner === null) {
    if (ending === 'withdrawn') return t('madmath.withdrawn', { challenger });
    return t(ending === 'declined' ? 'madmath.declined' : 'madmath.lapsed', { challenger, opponent });
  }
  const how =
    ending === 'points'
      ? lastPoint(t, duel)
      : t(ending === 'resigned' ? 'madmath.resigned' : 'madmath.forfeited', { name: nameOf(duel, other(winner)) });
  return lines(
    t('madmath.wins', {
      name: nameOf(duel, winner),
      isOnPoints: ending === 'points',
      high: scoreOf(duel, winner),
      low: scoreOf(duel, other(winner)),
    }),
    how,
  );
}

function ratingsAndRematch(t: Language, duel: Duel, over: Over): string {
  const { winner, ratingChange, earlierToday = 0, wantsRematch } = over;
  const rated = (seat: Seat): string =>
    `${nameOf(duel, seat)} ${duel.players[seat].rating} (${seat === winner ? '+' : '-'}${ratingChange})`;
  return lines(
    ratingChange !== null && t('madmath.ratings', { first: rated(0), second: rated(1) }),
    earlierToday > 0 && `-# ${t('madmath.counts-less', { count: earlierToday + 1 })}`,
    winner !== null && !duel.isPractice && isWalkover(duel) && `-# ${t('madmath.unrated')}`,
    wantsRematch !== null &&
      duel.dueMs !== null &&
      t('madmath.wants-rematch', { name: nameOf(duel, wantsRematch), other: nameOf(duel, other(wantsRematch)) }),
  );
}

function controls(t: Language, session: Session<Duel>): ControlRow {
  const main = (action: 'accept' | 'ask' | 'answer' | 'rematch'): Button =>
    button(t(`madmath.button.${action}`), onTurn(session, action), 'main');
  const resign = button(t('madmath.button.resign'), anyTurn(session, 'resign'));
  const rows = {
    challenged: [main('accept'), button(t('madmath.button.decline'), onTurn(session, 'decline'))],
    asking: [main('ask'), resign],
    answering: [main('answer'), resign],
    over: [main('rematch')],
  };
  return row(...rows[session.state.phase.name]);
}

export const askForm = (t: Language, session: Session<Duel>): Modal =>
  modal(t('madmath.ask-form.title'), onTurn(session, 'asked'), {
    problem: {
      label: t('madmath.ask-form.label', LEVELS[session.state.level]),
      placeholder: t('madmath.ask-form.placeholder'),
      max_length: MAX_TYPED,
    },
  });

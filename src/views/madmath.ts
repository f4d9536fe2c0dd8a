import { counted } from '../common/text.ts';
import { formatAnswer, HINT, needsHint } from '../games/madmath/answer.ts';
import { ASK_MS } from '../games/madmath/duel.ts';
import { formatProblem, LEVELS, type Problem } from '../games/madmath/problem.ts';
import {
  type Duel,
  other,
  type Phase,
  type Point,
  type Seat,
  scoreOf,
  scorer,
  WINNING_SCORE,
} from '../games/madmath/state.ts';
import { MAX_TYPED, withCommas } from '../games/madmath/typing.ts';
import type { Language } from '../locales/language.ts';
import type { Session } from '../sessions/state.ts';
import type { Standing } from '../store/standings.ts';
import { box, nameTags, type Row, ranking } from './box.ts';
import { anyTurn, button, type ControlRow, type Modal, modal, onTurn, row } from './controls.ts';
import { bold, COLOR, card, countdown, lines, type Message, plain } from './message.ts';

const SEATS = [0, 1] as const;
type Over = Extract<Phase, { name: 'over' }>;

const rangeOf = ({ level }: Duel): string => `${withCommas(LEVELS[level].min)} to ${withCommas(LEVELS[level].max)}`;
const nameOf = ({ players }: Duel, seat: Seat): string => bold(players[seat].name);

export function duelBoard(_t: Language, session: Session<Duel>): Message {
  const duel = session.state;
  const { phase, level, isPractice, players, points } = duel;
  const title = `🧮 Mad Math${isPractice ? ' practice' : ''} · ${level}`;
  const footer = `Whole numbers from ${rangeOf(duel)} · ${LEVELS[level].clockMs / 1000} seconds to answer · first to ${WINNING_SCORE}`;
  const components = [controls(session)];
  if (phase.name === 'challenged' && duel.dueMs !== null) {
    const description = `${nameOf(duel, 0)} challenges ${nameOf(duel, 1)}! Take turns to set each other a problem. A right answer scores for you, and a wrong one for whoever asked.`;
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
    const table =
      phase.winner !== null &&
      box(
        scores,
        points.flatMap((point) => recapOf(duel, point, tags)),
      ) + legend;
    return {
      embeds: [
        card(title, lines(endingOf(duel, phase), table, ...afterword(duel, phase)), {
          color: phase.winner === null ? COLOR.over : COLOR.won,
        }),
      ],
      components,
    };
  }
  const last = points.at(-1);
  return {
    embeds: [card(title, lines(box(scores) + legend, last && describePoint(duel, last), promptOf(duel)), { footer })],
    components,
  };
}

export const askModal = (session: Session<Duel>): Modal =>
  modal('Ask a problem', onTurn(session, 'asked'), {
    problem: {
      label: `Two numbers from ${rangeOf(session.state)}`,
      placeholder: '12 x 7, 84 / 7, 9 - 4',
      max_length: MAX_TYPED,
    },
  });

export const answerModal = (session: Session<Duel>, problem: Problem): Modal =>
  modal('Your answer', onTurn(session, 'answered'), {
    value: {
      label: `${formatProblem(problem)} =`,
      placeholder: needsHint(problem) ? HINT : 'A number',
      max_length: MAX_TYPED,
    },
  });

export function ratingCard(
  person: { name: string; rating: number; duels: number },
  rank: number | undefined,
  ladder: Standing[],
  isGameOn: boolean,
): Message {
  const standing = rank ? `number ${rank} here after ${counted(person.duels, 'duel')}` : 'with no duel yet';
  const description = lines(
    `${bold(person.name)} is rated **${person.rating}**, ${standing}.`,
    ladder.length > 0
      ? ranking(ladder, String)
      : `The ladder is empty.${isGameOn ? ' `/madmath challenge` starts it.' : ''}`,
  );
  return { embeds: [card('🧮 Mad Math ladder', description)] };
}

function promptOf(duel: Duel): string {
  const { phase, asker, dueMs, isPractice, level } = duel;
  if (dueMs === null) return 'The duel was closed, with no winner.';
  if (phase.name !== 'answering') {
    return lines(
      `${nameOf(duel, asker)}, your turn to **Ask**.${isPractice ? '' : ` You have ${ASK_MS / 1000} seconds, and forfeit ${countdown(dueMs)}.`}`,
      duel.points.length === 0 &&
        `-# Set a problem, like 12 x 7. You score if ${nameOf(duel, other(asker))} gets it wrong.`,
    );
  }
  return lines(
    `## ${plain(formatProblem(phase.problem))} = ?`,
    `${nameOf(duel, other(asker))}, you have ${LEVELS[level].clockMs / 1000} seconds: your **Answer** is due ${countdown(dueMs)}.`,
    needsHint(phase.problem) && `-# It doesn't come out whole. ${HINT} A decimal that is just cut short may be wrong.`,
  );
}

function describePoint(duel: Duel, point: Point): string {
  const { problem, given, right, asker } = point;
  const did = right ? 'got it' : given === null ? 'ran out of time' : `said ${plain(given)}`;
  return `${right ? '✅' : '❌'} ${formatProblem(problem)} = **${formatAnswer(problem)}**. ${nameOf(duel, other(asker))} ${did}: a point to ${nameOf(duel, scorer(point))}.`;
}

function recapOf({ isPractice }: Duel, { problem, given, right, asker, tookMs }: Point, tags: string[]): Row[] {
  const time = isPractice && asker === 0 ? '' : ` ${(tookMs / 1000).toFixed(1)}s`;
  const verdict = right ? 'right' : given === null ? 'late' : 'wrong';
  return [
    `${formatProblem(problem, 'ascii')} = ${formatAnswer(problem).replaceAll('−', '-')}`,
    [` ${tags[other(asker)]}${given === null ? '' : `: ${given}`}`, verdict + time],
  ];
}

function endingOf(duel: Duel, { ending, winner }: Over): string {
  const [challenger, opponent] = [nameOf(duel, 0), nameOf(duel, 1)];
  if (winner === null) {
    if (ending === 'withdrawn') return `${challenger} withdrew the challenge.`;
    return `${opponent} ${ending === 'declined' ? 'declined' : "didn't answer"} ${challenger}'s challenge.`;
  }
  const last = duel.points.at(-1);
  const loser = nameOf(duel, other(winner));
  const how =
    ending === 'points'
      ? last && describePoint(duel, last)
      : `${loser} ${ending === 'resigned' ? 'resigned' : "didn't ask in time"}.`;
  return lines(`🏆 ${nameOf(duel, winner)} wins!`, how);
}

function afterword(duel: Duel, { winner, ratingChange, earlierToday = 0, wantsRematch }: Over): (string | false)[] {
  const rated = (seat: Seat): string =>
    `${nameOf(duel, seat)} ${duel.players[seat].rating} (${seat === winner ? '+' : '-'}${ratingChange})`;
  return [
    ratingChange !== null && `Ratings: ${SEATS.map(rated).join(', ')}`,
    earlierToday > 0 &&
      `-# Rated duel ${earlierToday + 1} between you two today. Each counts half as much as the last.`,
    winner !== null &&
      !duel.isPractice &&
      duel.points.every(({ given }) => given === null) &&
      '-# Unrated, since no problem was answered.',
    wantsRematch !== null &&
      duel.dueMs !== null &&
      `${nameOf(duel, wantsRematch)} wants a rematch. ${nameOf(duel, other(wantsRematch))}?`,
  ];
}

function controls(session: Session<Duel>): ControlRow {
  const resign = button('Resign', anyTurn(session, 'resign'));
  const rows = {
    challenged: [button('Accept', onTurn(session, 'accept'), 'main'), button('Decline', onTurn(session, 'decline'))],
    asking: [button('Ask', onTurn(session, 'ask'), 'main'), resign],
    answering: [button('Answer', onTurn(session, 'answer'), 'main'), resign],
    over: [button('Rematch', onTurn(session, 'rematch'), 'main')],
  };
  return row(...rows[session.state.phase.name]);
}

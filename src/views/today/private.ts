// A person's own try: a problem, the lane, or how it ended.
import type { Lane, LaneBowler } from '../../games/bowling/lane-state.ts';
import { nextBall } from '../../games/bowling/score.ts';
import { TODAY } from '../../games/leaderboards.ts';
import type { Problem } from '../../games/madmath/problem.ts';
import { emojiOf, POINTS_AN_ANSWER, scoreOf, type Try, topScore } from '../../games/today/try.ts';
import type { Language } from '../../locales/language.ts';
import type { Streak } from '../../sessions/streaks.ts';
import { aimControls, aimName, deckPicture, reminder } from '../bowling/aim.ts';
import { laneGuide, lastBall } from '../bowling/lane.ts';
import { box, type Row } from '../box.ts';
import { anyTurn, button, type Controlled, type Modal, onTurn, row } from '../controls.ts';
import { answerForm, question, solved } from '../madmath/problems.ts';
import { COLOR, card, lines, type Message, privately } from '../message.ts';

/** A try's controls have the ids that a board's would, with the day in place of a session. */
const controlled = ({ day, choices, turn, lane }: Try): Controlled<Lane> => ({
  game: 'today',
  id: String(day),
  version: choices.version,
  state: { ...lane, turn },
});

export function problemCard(t: Language, current: Try, problem: Problem): Message {
  const { answered, problems } = current;
  const description = lines(
    lastAnswer(t, current) ?? t('today.first-problem', { points: POINTS_AN_ANSWER }),
    `## ${question(t, problem)}`,
    emojiOf(current),
  );
  return privately({
    embeds: [card(t('today.problem-title', { number: answered.length + 1, problems }), description)],
    components: [row(button(t('madmath.button.answer'), onTurn(controlled(current), 'answer'), 'main'))],
  });
}

export const problemForm = (t: Language, current: Try, problem: Problem): Modal =>
  answerForm(t, onTurn(controlled(current), 'answered'), problem);

export function laneCard(t: Language, current: Try, bowler: LaneBowler): Message {
  const { lane, frames } = current;
  const { frame = 1 } = nextBall(bowler.balls) ?? {};
  const description = lines(
    lastBall(t, lane) ?? lines(lastAnswer(t, current), t('today.first-ball')),
    t('today.up', { aim: aimName(t, bowler.aim) }),
    emojiOf(current),
  );
  const title = t('today.frame-title', { frame, frames, oil: t(`lane.oil.${lane.pattern}`) });
  return privately({
    embeds: [card(title, description, { footer: reminder(t, bowler) })],
    components: aimControls(t, controlled(current), bowler),
    picture: deckPicture(t, lane, bowler),
  });
}

export const guideCard = (t: Language, current: Try): Message =>
  privately({
    embeds: [card(t(`lane.oil.${current.lane.pattern}`), laneGuide(t, current.lane, current.bowler))],
    components: [row(button(t('today.button.back'), anyTurn(controlled(current), 'show'), 'main'))],
  });

export function finalCard(t: Language, finished: Try, { days, best }: Streak, waitMs: number): Message {
  const { day, lane, problems, frames } = finished;
  const { right, pins, score } = scoreOf(finished);
  const points: Row[] = [];
  if (problems > 0) points.push([t('today.row.answers', { right, problems }), t.number(score - pins)]);
  if (frames > 0) points.push([t('today.row.frames'), t.number(pins)]);
  const description = lines(
    lastBall(t, lane) ?? lastAnswer(t, finished),
    t('today.your-score', { score, top: topScore(finished) }),
    emojiOf(finished),
    box(points, [
      [t('today.row.streak'), t.number(days)],
      [t('today.row.best'), t.number(best)],
    ]),
  );
  const footer = waitMs > 0 ? t('today.next', { waitMs }) : '';
  return privately({
    embeds: [card(t('today.title', { date: t.date(day) }), description, { color: COLOR.won, footer })],
    components: [row(button(t('recap.button.boards'), `leaderboard:open:${TODAY.id}:week`))],
    picture: frames > 0 ? deckPicture(t, lane) : undefined,
  });
}

function lastAnswer(t: Language, { answered }: Try): string | undefined {
  const last = answered.at(-1);
  return last && t(last.wasRight ? 'today.right' : 'today.wrong', { sum: solved(t, last.problem) });
}

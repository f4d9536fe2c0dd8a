import {
  isHit,
  missesOf,
  SPRINT_MS,
  type Sprint,
  scoreOf,
  TAP_POINTS,
  type Tap,
  toRevise,
} from '../../games/madmath/sprint.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { box, type Row } from '../box.ts';
import { anyTurn, button, type ControlRow, onTurn, row } from '../controls.ts';
import { bold, COLOR, card, countdown, lines, type Message } from '../message.ts';
import { mixLine, question, solved, solvedInBox } from './problems.ts';

const BAR_CELLS = 12;
const SHOWN_MISSES = 6;
/** A run of right taps is worth a mention from this length. */
const NOTABLE_RUN = 5;

export function sprintBoard(t: Language, session: Session<Sprint>): Message {
  const { state } = session;
  const { description, color } = bodyOf(t, state);
  return {
    embeds: [card(t('sprint.title'), description, { color, footer: mixLine(t, state.setup) })],
    components: controls(t, session),
  };
}

function bodyOf(t: Language, state: Sprint): { description: string; color?: number } {
  const { phase, player, dueMs } = state;
  const { taps, history } = player;
  const [name, score, { best }] = [bold(player.name), scoreOf(state), history];
  if (phase.name === 'over') return finish(t, state);
  if (dueMs === null) return { description: t('sprint.closed', { name }), color: COLOR.over };
  const seconds = Math.ceil(phase.leftMs / 1000);
  if (phase.name === 'ready') {
    const count = toRevise(state).length;
    const description = lines(
      taps.length > 0 ? t('sprint.paused', { name, score, seconds }) : t('sprint.ready', { name, seconds }),
      best !== null && t('sprint.to-beat', { best }),
      count > 0 && t('sprint.to-revise', { count }),
      `-# ${t('sprint.scoring', { points: TAP_POINTS[state.setup.level] })}`,
    );
    return { description };
  }
  const last = taps.at(-1);
  const filled = Math.ceil((BAR_CELLS * phase.leftMs) / SPRINT_MS);
  // Always the same short lines, so that the buttons stay under the thumb.
  const description = lines(
    last ? verdict(t, last, taps) : t('sprint.go', { name }),
    `# ${question(t, phase.problem)}`,
    best === null ? t('sprint.score', { score }) : t('sprint.score-and-best', { score, best, isAhead: score > best }),
    '▰'.repeat(filled).padEnd(BAR_CELLS, '▱'),
    `-# ${t('sprint.clock', { seconds, countdown: countdown(phase.endsMs) })}`,
  );
  return { description, color: last && (isHit(last) ? COLOR.won : COLOR.lost) };
}

function verdict(t: Language, last: Tap, taps: Tap[]): string {
  const sum = solved(t, last.problem);
  const run = taps.length - 1 - taps.findLastIndex((each) => !isHit(each));
  return run > 0
    ? t('sprint.right', { sum, run, isOnRun: run >= NOTABLE_RUN })
    : t('sprint.wrong', { sum, given: last.given });
}

function finish(t: Language, state: Sprint): { description: string; color: number } {
  const { taps, history } = state.player;
  const [name, score, { best }] = [bold(state.player.name), scoreOf(state), history];
  if (taps.length === 0) return { description: t('sprint.no-taps', { name }), color: COLOR.over };
  const isBest = score > (best ?? 0);
  const right = taps.filter(isHit).length;
  const figures: Row[] = [
    [t('sprint.row.right'), t.number(right)],
    [t('sprint.row.wrong'), t.number(taps.length - right)],
    [t('sprint.row.score'), t.number(score)],
    [t('sprint.row.best'), t.number(Math.max(score, best ?? 0))],
  ];
  const misses = missesOf(taps).slice(0, SHOWN_MISSES);
  const description = lines(
    best === null
      ? t('sprint.first', { name, score })
      : isBest
        ? t('sprint.new-best', { name, score, best })
        : t('sprint.scored', { name, score, short: best - score }),
    box(
      figures,
      misses.length > 0 ? [t('sprint.row.missed'), ...misses.map((each) => ` ${solvedInBox(t, each)}`)] : [],
    ),
  );
  return { description, color: isBest ? COLOR.won : COLOR.plain };
}

function controls(t: Language, session: Session<Sprint>): ControlRow[] {
  const { phase, setup } = session.state;
  if (phase.name === 'ready') return [row(button(t('sprint.button.start'), onTurn(session, 'start'), 'main'))];
  if (phase.name === 'over') return [row(button(t('sprint.button.again'), anyTurn(session, 'again'), 'main'))];
  const keys = phase.choices.map(String).map((choice) => button(choice, onTurn(session, 'tap', choice)));
  // Four numbers of four digits would wrap on a phone.
  return setup.level === 'mad' ? [row(...keys.slice(0, 2)), row(...keys.slice(2))] : [row(...keys)];
}

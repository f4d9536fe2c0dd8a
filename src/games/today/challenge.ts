// A day's problems and lane. They follow from the host's secret and the date, and from nothing else.
import { bowl, openLane, start, takeAim } from '../bowling/lane.ts';
import type { Lane } from '../bowling/lane-state.ts';
import { nextBall } from '../bowling/score.ts';
import type { Aim } from '../bowling/throw.ts';
import { fairDraws } from '../engines/fair.ts';
import type { MoveContext } from '../engines/game.ts';
import type { Player } from '../engines/player.ts';
import type { Draw } from '../engines/random.ts';
import type { Level, Operation, Problem } from '../madmath/problem.ts';
import { drawProblem, shuffled } from '../madmath/questions.ts';

/** From one that anybody knows to one that takes some thought. */
const LADDER: [Level, Operation[]][] = [
  ['easy', ['x']],
  ['normal', ['+', '-']],
  ['normal', ['x', '/']],
  ['mad', ['+', '-']],
  ['mad', ['x', '/']],
];
const FRAMES = 3;

/** How much of each game a challenge has. */
export interface Parts {
  problems: number;
  frames: number;
}

export interface Challenge extends Parts {
  secret: string;
  day: number;
}

/** The challenge that these games make. Nothing if neither of its two is among them. */
export function partsOf(games: { id: string }[]): Parts | undefined {
  const has = (id: string): boolean => games.some((game) => game.id === id);
  const parts = { problems: has('madmath') ? LADDER.length : 0, frames: has('bowling') ? FRAMES : 0 };
  return parts.problems + parts.frames > 0 ? parts : undefined;
}

/** `fairDraws` reaches only 256 sides, so five of its bytes make each draw. */
function drawsFor({ secret, day }: Challenge, what: string): Draw {
  const byte = fairDraws(secret, `day ${day} ${what}`);
  return (sides) => Buffer.from(Array.from({ length: 5 }, () => byte(256))).readUIntBE(0, 5) % sides;
}

export function problemsOf(challenge: Challenge): Problem[] {
  const draw = drawsFor(challenge, 'problems');
  const problems: Problem[] = [];
  for (const [level, operations] of LADDER.slice(0, challenge.problems)) {
    const [operation = '+'] = shuffled(operations, draw);
    problems.push(drawProblem(level, operation, draw, problems));
  }
  return problems;
}

/** The day's lane after these balls. Each ball of each frame has its own luck, which is the same for everyone. */
export function laneAfter(challenge: Challenge, player: Player, aims: Aim[]): Lane {
  const luck = (what: string): MoveContext => ({ nowMs: 0, upSinceMs: 0, draw: drawsFor(challenge, what) });
  const oil = luck('oil');
  return aims.reduce(
    (lane, aim) => {
      const { frame, ball } = nextBall(lane.bowlers[0]?.balls ?? []) ?? {};
      return bowl(takeAim(lane, player, () => aim).state, player, luck(`frame ${frame} ball ${ball}`)).state;
    },
    start(openLane(player, oil).state, player, oil).state,
  );
}

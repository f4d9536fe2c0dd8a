// Simulated bowlers, for calibrate.mjs and its test. They see what a person sees: the pins, and where each ball arrived.
// `lane` holds the exports of pins, throw and score, from dist/ for the script and from src/ for the test.

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const clamp = (number, limit) => Math.max(-limit, Math.min(limit, number));

// The right-hand pocket is line 1. Erring towards the head pin costs less than missing it.
const POCKET = 0.75;

export const fixed = (aim) => () => aim;

export const careless = (lane) => fixed(lane.DEFAULT_AIM);

/** Picks any hook, and a line somewhere near the middle. */
export const guesser = (lane, draw) => () => ({ line: draw(5) - 2, hook: lane.HOOKS[draw(lane.HOOKS.length)] });

/** Allows for how far the last six balls strayed, throws `strikeHook` into the pocket, and goes straight at spares. */
export const reader = (lane, strikeHook) => (standing, seen) => {
  const fresh = standing.length === lane.ALL_PINS.length;
  const hook = fresh ? strikeHook : 'straight';
  const strays = seen.slice(-6).map(({ aim, arrivedAt }) => arrivedAt - lane.aimedAt(aim));
  const target = fresh ? POCKET : spareLine(lane.spotsOf(standing));
  const line = target - lane.aimedAt({ line: 0, hook }) - (seen.length > 0 ? mean(strays) : 0);
  return { line: clamp(Math.round(line), lane.MAX_LINE), hook };
};

/** Between the front pin and the middle of the leave, near enough to hit the front pin, and clear of the gutter. */
function spareLine(spots) {
  const front = spots[0].line;
  return clamp(front + clamp(mean(spots.map(({ line }) => line)) - front, 1), 5);
}

/** Every aim that a person can choose. */
export const everyAim = ({ HOOKS, MAX_LINE }) =>
  HOOKS.flatMap((hook) => Array.from({ length: 2 * MAX_LINE + 1 }, (_, index) => ({ line: index - MAX_LINE, hook })));

/** One game: its score, and for each full rack the pins left and whether the next ball, if any, cleared them. */
function play(lane, bowler, draw) {
  const [balls, seen, racks] = [[], [], []];
  let drift = lane.newDrift(draw);
  for (let due = lane.nextBall(balls); due; due = lane.nextBall(balls)) {
    if (due.ball === 1 && due.frame > 1) drift = lane.wear(drift, draw);
    const before = due.fresh ? lane.ALL_PINS : racks.at(-1).leave;
    const aim = bowler(before, seen);
    const { standing, arrivedAt } = lane.throwBall(before, aim, drift, draw);
    if (due.fresh) racks.push({ leave: standing });
    else racks.at(-1).spared = standing.length === 0;
    balls.push({ pins: before.length - standing.length });
    seen.push({ aim, arrivedAt });
  }
  return { score: lane.scoreOf(balls), racks };
}

/** A bowler's figures over some games. Rates run from 0 to 1, and `leaves` has the commonest first. */
export function measure(lane, bowler, games, draw) {
  const played = Array.from({ length: games }, () => play(lane, bowler, draw));
  const racks = played.flatMap((game) => game.racks);
  const tries = racks.filter((rack) => 'spared' in rack);
  const made = (isKind) => mean(tries.filter(({ leave }) => isKind(leave)).map(({ spared }) => Number(spared)));
  const counts = new Map();
  for (const name of tries.map(({ leave }) => leave.join('-'))) counts.set(name, (counts.get(name) ?? 0) + 1);
  return {
    score: mean(played.map(({ score }) => score)),
    firstBall: mean(racks.map(({ leave }) => lane.ALL_PINS.length - leave.length)),
    strikes: mean(racks.map(({ leave }) => Number(leave.length === 0))),
    spares: made(() => true),
    singles: made((leave) => leave.length === 1),
    splits: made(lane.isSplit),
    leaves: [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)),
  };
}

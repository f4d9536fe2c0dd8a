// Simulated bowlers, for calibrate.mjs and its test. They see what a person sees: the pins, and what each ball did.
// `lane` holds the exports of oil, pins, reading, score and throw, from dist/ for the script and from src/ for the test.

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

export const fixed = (aim) => () => aim;

export const careless = (lane) => fixed(lane.DEFAULT_AIM);

/** Picks any hook, and a line somewhere near the middle. */
export const guesser = (lane, draw) => () => ({ line: draw(5) - 2, hook: lane.HOOKS[draw(lane.HOOKS.length)] });

/** Moves its line as well as a reader does, but throws `hook` at every full rack, whatever the oil has done. */
export const stubborn = (lane, hook) => (standing, seen) => lane.aimAt(standing, seen, hook);

/** Also changes its hook when the last one skidded or jumped. */
export const reader = (lane) => (standing, seen) => lane.aimAt(standing, seen, lane.bestHook(seen));

export const computer = (lane, strength, draw) => (standing, seen) => lane.computerAim(strength, standing, seen, draw);

/** Every aim that a person can choose. */
export const everyAim = ({ HOOKS, MAX_LINE }) =>
  HOOKS.flatMap((hook) => Array.from({ length: 2 * MAX_LINE + 1 }, (_, index) => ({ line: index - MAX_LINE, hook })));

/** One game: its score, and for each full rack the pins left and whether the next ball, if any, cleared them. */
function play(lane, bowler, draw, pattern) {
  const [balls, seen, racks] = [[], [], []];
  const oil = { ...lane.newOil(draw), ...(pattern && { pattern }) };
  for (let due = lane.nextBall(balls); due; due = lane.nextBall(balls)) {
    const before = due.fresh ? lane.ALL_PINS : racks.at(-1).leave;
    const aim = bowler(before, seen);
    const { standing, arrivedAt, grip } = lane.throwBall(before, aim, oil, draw);
    if (due.fresh) oil.wear = lane.wearAfter(oil, aim.hook, 1);
    if (due.fresh) racks.push({ leave: standing });
    else racks.at(-1).spared = standing.length === 0;
    balls.push({ pins: before.length - standing.length });
    seen.push({ aim, arrivedAt, grip });
  }
  return { score: lane.scoreOf(balls), racks };
}

/** A bowler's figures over some games, on one `pattern` or any. Rates run from 0 to 1, and `leaves` has the commonest first. */
export function measure(lane, bowler, games, draw, pattern) {
  const played = Array.from({ length: games }, () => play(lane, bowler, draw, pattern));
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

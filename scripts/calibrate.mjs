// Prints the tables in docs/lane.md: how simulated bowlers score on the built lane. Run `npm run build` first.
import { randomInt as draw } from 'node:crypto';
import * as oil from '../dist/games/bowling/oil.js';
import * as pins from '../dist/games/bowling/pins.js';
import * as reading from '../dist/games/bowling/reading.js';
import * as score from '../dist/games/bowling/score.js';
import * as throwing from '../dist/games/bowling/throw.js';
import { careless, computer, everyAim, fixed, guesser, measure, reader, stubborn } from './bowlers.mjs';

const GAMES = 10_000;
const TRIAL_GAMES = 500;
const lane = { ...oil, ...pins, ...reading, ...score, ...throwing };

const [best] = everyAim(lane)
  .map((aim) => ({ aim, mean: measure(lane, fixed(aim), TRIAL_GAMES, draw).score }))
  .sort((a, b) => b.mean - a.mean);

const bowlers = {
  Careless: careless(lane),
  Guessing: guesser(lane, draw),
  [`Best fixed aim (${best.aim.line}, ${best.aim.hook})`]: fixed(best.aim),
  'Never hooking': stubborn(lane, 'straight'),
  'Always hooking left': stubborn(lane, 'left'),
  Reader: reader(lane),
  'Computer, rookie': computer(lane, 'rookie', draw),
  'Computer, regular': computer(lane, 'regular', draw),
};

const percent = (rate) => `${Math.round(rate * 100)}%`;
console.log('| Bowler | Mean score | First ball | Strikes | Spares | Single pins | Splits made | Commonest leaves |');
console.log('|---|---|---|---|---|---|---|---|');
for (const [name, bowler] of Object.entries(bowlers)) {
  const { score, firstBall, strikes, spares, singles, splits, leaves } = measure(lane, bowler, GAMES, draw);
  const rates = [strikes, spares, singles, splits].map(percent);
  console.log(
    `| ${[name, score.toFixed(1), firstBall.toFixed(2), ...rates, leaves.slice(0, 4).join(', ')].join(' | ')} |`,
  );
}

const patterns = lane.Pattern.options;
console.log(`\n| Bowler | ${patterns.join(' | ')} |\n|---|${'---|'.repeat(patterns.length)}`);
for (const name of ['Never hooking', 'Always hooking left', 'Reader']) {
  const scores = patterns.map((pattern) => measure(lane, bowlers[name], GAMES / patterns.length, draw, pattern).score);
  console.log(`| ${[name, ...scores.map(Math.round)].join(' | ')} |`);
}

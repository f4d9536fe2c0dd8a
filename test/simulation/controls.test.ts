// Whatever a client sends as a control's id, the auditor sees no crash, no logged fault and no money moved wrongly.

import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { scratch } from '../support/process.ts';
import { PEOPLE, PLACES } from './cast.ts';
import { Simulation } from './simulation.ts';

const SEED = Number(process.env.SEED || 1);
const CONTROLS = ROUTES.commands
  .flatMap((command) => [command, ...(command.boards ?? [])])
  .flatMap(({ controls = {} }) => Object.keys(controls));
const text = fc.oneof(
  fc.string({ maxLength: 100 }),
  fc.string({ unit: 'binary', maxLength: 40 }),
  fc.double({ noNaN: true }).map(String),
  fc.constantFrom('', '\0', '\ud800', '__proto__', 'constructor', 'toString'),
);

/** Sends what `inputsOf` makes of each text, into a bot with games under way. */
function fuzz(inputsOf) {
  return new Simulation({ url: join(scratch(), 'pinwheel.db'), seed: SEED }).run(async (simulation) => {
    await simulation.play(40, { isRough: false });
    for (const each of fc.sample(text, 100)) await simulation.step(inputsOf(each, simulation));
  });
}

test('any text, as a whole id or after any real route', async () => {
  const { counts } = await fuzz((odd, { people, chance: { pick }, auditor }) => {
    const press = (place, route) => people.input(place, pick(PEOPLE), route, { choice: odd }, { kind: 'control' });
    const { id, game, channelId } = pick(auditor.live);
    const place = PLACES.find((each) => each.channelId === channelId);
    const actions = CONTROLS.filter((route) => route.startsWith(`${game}:`));
    return [
      press(place, odd),
      press(place, `${pick(CONTROLS)}:${odd}`),
      press(place, `${pick(CONTROLS)}:${id}:::${odd}`),
      press(place, `${pick(actions)}:${id}:${odd}`),
      press(place, `${pick(actions)}:${id}:::${odd}`),
    ];
  });
  expect(counts.refused).toBeGreaterThan(300);
  for (const code of ['common.unknown', 'board.over', 'board.stale'])
    expect(counts[`refusal: ${code}`], code).toBeGreaterThan(10);
});

test('real ids with a part changed, or from another game, channel or person', async () => {
  const { counts } = await fuzz((odd, { people, auditor }) => [
    ...people.act(1, auditor.live),
    ...Array.from({ length: 8 }, () => people.forge(auditor.live, odd)),
  ]);
  expect(counts.refused).toBeGreaterThan(400);
  for (const code of ['common.unknown', 'board.over', 'board.stale'])
    expect(counts[`refusal: ${code}`], code).toBeGreaterThan(0);
});

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { controlsOf } from '../test/support/limits.ts';
import { seeded } from '../test/support/seeded.ts';
import { onEachDatabase, print, quantile, startRig } from './rig.ts';

const PER_SECOND = 200;
const BOARDS_EACH = 50;

/** Opens 50 each of craps tables, roulette tables, lanes and replays, and gives one random interaction at a time. */
async function mixOf({ people }) {
  const draw = seeded(1);
  const pick = (list) => list[draw(list.length)];
  const boards = [];
  for (const [kind, command] of ['craps table', 'roulette multiplayer table', 'bowl play', 'bowl replay'].entries()) {
    for (const opener of people.slice(kind * BOARDS_EACH, (kind + 1) * BOARDS_EACH)) {
      const [message] = (await opener.slash(command)).messages;
      boards.push({ command, opener, message, others: people.filter(({ channel }) => channel === opener.channel) });
    }
  }
  const soloists = people.filter(({ channel }) => !boards.some(({ opener }) => opener.channel === channel));
  const boardOf = (command) => pick(boards.filter((board) => board.command.startsWith(command)));
  const press = (person, { message }, labels) => {
    // The stand-in forgets old messages under load, and would take a press on one for a press on a deleted board.
    person.discord.messages.set(message.id, message);
    const label = pick(controlsOf(message).filter((control) => labels.test(control.label)))?.label;
    return label ? person.press(label, { on: message }) : person.slash('bankroll show');
  };
  const byAnyone =
    (command, labels) =>
    (board = boardOf(command)) =>
      press(pick(board.others), board, labels);
  const byOpener =
    (command, labels) =>
    (board = boardOf(command)) =>
      press(board.opener, board, labels);

  const weighted = [
    [4, () => pick(soloists).slash('craps bet', { amount: '1' })],
    [2, () => pick(soloists).slash('roulette bet', { amount: '1', on: 'red, 17' })],
    [2, () => pick(boardOf('roulette').others).slash('roulette bet', { amount: '1', on: '4-5-6' })],
    [2, byAnyone('craps', /^(Pass|Come|Field)$/)],
    [2, byAnyone('roulette', /^(Red|Black|Odd|Even)$/)],
    [1, byOpener('craps', /^Roll$/)],
    [2, byOpener('bowl play', /^(Start|Bowl)$/)],
    [1, byOpener('bowl replay', /^(Next frame|Back|Final score)$/)],
    [1, () => pick(people).slash('bankroll show')],
    [1, () => pick(people).slash('bankroll leaderboard')],
    [1, () => pick(people).slash('bankroll history')],
    [1, () => pick(people).slash('craps bet', { amount: '1', on: 'pl' }, { focus: 'on' })],
  ];
  const actions = weighted.flatMap(([weight, act]) => Array(weight).fill(act));
  return () => pick(actions)();
}

/** Sends on a fixed beat, whether or not earlier ones have been answered. */
async function atPace(act, seconds) {
  const [replies, startMs] = [[], performance.now()];
  for (let i = 0; i < seconds * PER_SECOND; i++) {
    const earlyMs = startMs + (1000 * i) / PER_SECOND - performance.now();
    if (earlyMs > 1) await sleep(earlyMs);
    replies.push(
      act().then(({ ms, answered, messages }) => ({
        ms,
        answered,
        hasPicture: messages.some(({ attachments }) => attachments.length),
      })),
    );
  }
  return Promise.all(replies);
}

onEachDatabase((newDatabase, database) => {
  test('a steady mix, then a burst', async () => {
    const rig = await startRig({ url: await newDatabase() });
    const act = await mixOf(rig);
    await atPace(act, 10);
    const steady = await atPace(act, 30);
    const burst = await Promise.all(Array.from({ length: 2000 }, () => act()));
    await rig.discord.quiet(1000, 20_000);
    await rig.close();
    await rig.bot.audit();

    const ms = (replies, share) =>
      Math.round(
        quantile(
          replies.map((reply) => reply.ms),
          share,
        ),
      );
    const missed = [...steady, ...burst].filter(({ answered }) => !answered).length;
    print(`Mixed interactions on ${database}`, {
      'ms at 200 a second: p50, p99, worst': [0.5, 0.99, 1].map((share) => ms(steady, share)).join(', '),
      'answers with a picture': `${steady.filter(({ hasPicture }) => hasPicture).length} of ${steady.length}`,
      'ms in a burst of 2,000: p50, worst': [0.5, 1].map((share) => ms(burst, share)).join(', '),
      'missed their 3 seconds': missed,
    });
    if (database === 'SQLite') expect.soft(ms(steady, 0.99)).toBeLessThan(50);
    expect.soft(missed).toBe(0);
  });
});

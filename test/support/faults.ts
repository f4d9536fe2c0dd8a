// What the tests of faults have in common: a bet with a known outcome, a crowd that makes it, and a shared bot.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { isPrivate } from './discord/messages.ts';
import { textOf } from './limits.ts';
import { withBot } from './process.ts';
import { until } from './until.ts';

/** 19 splits that cover the wheel, so that any spin loses exactly one chip. */
const WHOLE_WHEEL = ['0/00', ...Array.from({ length: 18 }, (_, i) => `${2 * i + 1}-${2 * i + 2}`)].join(', ');
const MOST_BETS = 400;

export const loseDollar = (person, how) => person.slash('roulette bet', { amount: '1', on: WHOLE_WHEEL }, how);
export const openTable = (person, seconds = 300) => person.slash('roulette multiplayer table', { seconds });
export const eventually = until;

export const publicMessages = (person) => person.visible().filter((message) => !isPrivate(message));
const saying = (text) => (message) => textOf(message).includes(text);
export const shown = (person, text) => eventually(() => publicMessages(person).find(saying(text)), `"${text}" to show`);
export const told = (person, text) =>
  eventually(() => person.visible().filter(isPrivate).find(saying(text)), `${person.name} to be told "${text}"`);

/** In dollars. */
export async function bankrollOf(person) {
  const { text } = await person.slash('bankroll show');
  const [balance, inPlay] = [/Balance.*\$([\d.]+)/, /In play.*\$([\d.]+)/].map((row) => Number(text.match(row)?.[1]));
  return { balance, inPlay };
}

/** Six people, in channels 30 to 35, who each lose a dollar at a time. */
export class Crowd {
  constructor(discord) {
    this.players = Array.from({ length: 6 }, (_, i) => ({ person: discord.person(`P${i}`).in(30 + i), replies: [] }));
  }

  /** Resolves once the bets are flowing. `stopped` resolves once each player has met a refusal or silence. */
  async start() {
    const { players } = this;
    const sentBefore = players.map(({ replies }) => replies.length);
    const play = async ({ person, replies }) => {
      do replies.push(await loseDollar(person, { mayDrop: true, ackOnly: true }));
      while (replies.at(-1).answered && !replies.at(-1).private && replies.length < MOST_BETS);
    };
    this.stopped = Promise.all(players.map(play));
    await eventually(() => players.every(({ replies }, i) => replies.length > sentBefore[i] + 3), 'a stream of bets');
  }

  /** Every bet whose result was shown has been paid for. Gives how many more were applied, over all players. */
  async expectNoneLost() {
    await this.stopped;
    let unanswered = 0;
    for (const { person, replies } of this.players) {
      const results = replies.filter((reply) => reply.text.includes('Bankroll')).length;
      const { balance, inPlay } = await bankrollOf(person);
      expect(inPlay).toBe(0);
      expect(500 - balance).toBeGreaterThanOrEqual(results);
      expect(500 - balance).toBeLessThanOrEqual(replies.length);
      unanswered += 500 - balance - results;
    }
    return unanswered;
  }
}

/** One test for each scenario. They mostly wait, so they all run at once on one bot, each given its number. */
export function testTogether(scenarios, prepare) {
  const outcomes = [];
  let run = null;
  beforeAll(
    () =>
      new Promise((started, failed) => {
        run = withBot(async (discord, bot) => {
          const stageFor = prepare(discord, bot);
          outcomes.push(...Object.values(scenarios).map((scenario, index) => scenario(stageFor(index))));
          started();
          await Promise.allSettled(outcomes);
        });
        run.catch(failed);
      }),
  );
  afterAll(() => run);
  for (const [index, name] of Object.keys(scenarios).entries()) test(name, () => outcomes[index]);
}

// A check that can't fail is no check. Each fault here is planted in a sound bot, and the auditor must name it.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/process.ts';
import { execute } from './database.ts';
import { Simulation } from './simulation.ts';

const trigger = (definition) => (bot) => execute(bot.app.store, `create temp trigger planted ${definition}`);

const FAULTS = {
  'a cent skimmed from a winner': [
    trigger(`after insert on ledger when new.house_cents < 0 and new.round > 0
      begin update accounts set balance_cents = balance_cents - 1 where id = new.account_id; end`),
    /Money was made or lost|The closing balance is wrong/,
  ],
  'a win paid a cent over, in books that balance': [
    trigger(`after insert on ledger when new.house_cents < 0 and new.round > 0 begin
      update ledger set balance_cents = balance_cents + 1, closing_cents = closing_cents + 1, house_cents = house_cents - 1
        where id = new.id;
      update accounts set balance_cents = balance_cents + 1 where id = new.account_id; end`),
    /did not pay what its proof says/,
  ],
  'a cent that slips from one account to another': [
    trigger(`after insert on ledger when new.house_cents < 0 and new.round > 0 and new.account_id > 1 begin
      update accounts set balance_cents = balance_cents + case id when 1 then 1 else -1 end where id in (1, new.account_id); end`),
    /is not what its ledger rows come to/,
  ],
  'a purge that leaves the rounds': [
    trigger('before delete on rounds begin select raise(ignore); end'),
    /A purge left something behind/,
  ],
  'a stake held for the wrong game': [
    trigger(`after insert on stakes begin update stakes set session_id = '0' where rowid = new.rowid; end`),
    /The stakes are not the bets|The bot logged/,
  ],
  'an event that is not recorded': [
    trigger('after insert on handled begin delete from handled where id = new.id; end'),
    /Answered, but not on disk/,
  ],
  'a click that is not recorded': [
    trigger(`after insert on handled when new.id glob '*[^0-9]*' begin delete from handled where id = new.id; end`),
    /A double click counted twice/,
  ],
  'a deadline that never comes': [
    trigger(`after update on sessions when new.due_ms > 0
      begin update sessions set due_ms = 9e15 where id = new.id; end`),
    /A game is stuck/,
  ],
  'an edit that is dropped, and said to have landed': [
    ({ channels }) => {
      const answer = channels.answer.bind(channels);
      channels.answer = (input, said) =>
        said.board && input.messageId ? Promise.resolve({ messageId: input.messageId }) : answer(input, said);
    },
    /is out of date/,
  ],
  'an old board that keeps its buttons': [
    ({ channels }) => Object.assign(channels, { retire: async () => {} }),
    /has the buttons of a game that is over/,
  ],
  'a secret seed in a file': [
    (bot) => {
      const { handle, app } = bot;
      bot.handle = async (input) => {
        const answer = await handle(input);
        const seeds = await app.store.kysely.selectFrom('rounds').select('seed').execute();
        const files = [{ name: 'rounds.json', data: Buffer.from(JSON.stringify(seeds)) }];
        return answer?.message ? { ...answer, message: { ...answer.message, files } } : answer;
      };
    },
    /A secret seed got out/,
  ],
};

test.each(Object.entries(FAULTS))('the auditor finds %s', async (name, [tamper, finding]) => {
  const simulation = new Simulation({ url: join(scratch(), 'pinwheel.db'), seed: 1, tamper });
  // Three are found only once the people have gone. The rest end the run as they happen.
  const steps = /deadline|old board|purge/.test(name) ? 70 : 1000;
  const failure = await simulation.run(() => simulation.play(steps, { isRough: false })).catch((error) => error);
  expect(failure.message).toMatch(/^SEED=1, step \d+: /);
  expect(failure.message).toMatch(finding);
});

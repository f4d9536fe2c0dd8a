import { ensureAccount } from '../bank/accounts.ts';
import { type Command, slash } from '../interactions/command.ts';
import { type CommandContext, reply, update } from '../interactions/input.ts';
import { optional, yesOrNo } from '../interactions/options.ts';
import { updatePerson } from '../store/accounts.ts';
import { findPerson } from '../store/privacy.ts';
import type { Message } from '../views/message.ts';
import { preferencesCard } from '../views/pings.ts';

async function changed(context: CommandContext, pings: boolean | undefined): Promise<Message> {
  const { t, db, person } = context;
  if (pings === undefined) return preferencesCard(t, (await findPerson(db, person.id))?.pings !== 0);
  // A person's row is purged with their last account, so they must have one.
  await ensureAccount(context, person);
  await updatePerson(db, person.id, { pings: Number(pings) });
  return preferencesCard(t, pings);
}

export const preferences: Command = {
  name: 'preferences',
  description: 'preferences',
  slashes: {
    '': slash('preferences', { pings: optional(yesOrNo('preferences.pings')) }, async (context, { pings }) =>
      reply(await changed(context, pings)),
    ),
  },
  controls: { 'preferences:pings': async (context, [state]) => update(await changed(context, state !== 'off')) },
};

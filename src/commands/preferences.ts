import { ensureAccount } from '../bank/accounts.ts';
import { type Command, slash } from '../interactions/command.ts';
import { type CommandContext, reply, update } from '../interactions/input.ts';
import { languageOption, rememberPreference } from '../interactions/languages.ts';
import { optional, yesOrNo } from '../interactions/options.ts';
import { languageOf } from '../locales/language.ts';
import { updatePerson } from '../store/accounts.ts';
import { findPerson } from '../store/privacy.ts';
import type { Message } from '../views/message.ts';
import { preferencesCard } from '../views/preferences.ts';

const options = { pings: optional(yesOrNo('preferences.pings')), language: languageOption('preferences.language') };

async function changed(
  context: CommandContext,
  { pings, language }: { pings?: boolean; language?: string },
): Promise<Message> {
  const { app, db, person, locale } = context;
  // A person's row is purged with their last account, so they must have one.
  if (pings !== undefined || language) await ensureAccount(context, person);
  if (pings !== undefined) await updatePerson(db, person.id, { pings: Number(pings) });
  if (language) await updatePerson(db, person.id, { language: language === 'auto' ? null : language });
  const stored = await findPerson(db, person.id);
  const chosen = stored?.language ?? null;
  if (language) rememberPreference(app, person.id, chosen);
  return preferencesCard(language ? languageOf(chosen ?? locale ?? 'en') : context.t, stored?.pings !== 0, chosen);
}

export const preferences: Command = {
  name: 'preferences',
  description: 'preferences',
  slashes: { '': slash('preferences', options, async (context, changes) => reply(await changed(context, changes))) },
  controls: {
    'preferences:pings': async (context, [state]) => update(await changed(context, { pings: state !== 'off' })),
  },
};

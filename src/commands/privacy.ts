import { checkNothingInPlay, forget } from '../bank/privacy.ts';
import { type Command, slash } from '../interactions/command.ts';
import { askFirst, onConfirm } from '../interactions/confirm.ts';
import { afterFileJob, reply } from '../interactions/input.ts';
import { checkFileAllowance } from '../interactions/repeats.ts';
import { purgeIfQuiet } from '../sessions/guests.ts';
import { notice } from '../views/message.ts';

export const privacy: Command = {
  name: 'privacy',
  description: 'privacy.command',
  spansServers: true,
  slashes: {
    export: slash('privacy.export', {}, async (context) => {
      await checkFileAllowance(context);
      const { person, nowMs } = context;
      const hasMoney = context.app.games.hasMoney();
      return afterFileJob(
        (run) => run('personalData', { userId: person.id, nowMs, locale: context.t.locale, hasMoney }),
        async ({ t }, file) => reply({ ...notice(t('privacy.exported', { hasMoney })), files: [file] }),
      );
    }),
    delete: slash('privacy.delete', {}, async (context) => {
      await checkNothingInPlay(context, context.person.id);
      return askFirst(
        context,
        context.t('privacy.question', { hasMoney: context.app.games.hasMoney() }),
        'privacy:delete',
      );
    }),
  },
  timers: { quiet: purgeIfQuiet },
  controls: {
    'privacy:delete': onConfirm(async (context) => {
      await forget(context, context.person.id, context.t('privacy.stand-in'));
      return context.t('privacy.deleted');
    }),
  },
};

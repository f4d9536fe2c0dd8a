import { checkNothingInPlay, forget } from '../bank/privacy.ts';
import { type Command, slash } from '../interactions/command.ts';
import { askFirst, onConfirm } from '../interactions/confirm.ts';
import { afterFileJob, reply } from '../interactions/input.ts';
import { checkFileAllowance } from '../interactions/repeats.ts';
import { notice } from '../views/message.ts';

const EXPORTED =
  'Everything that Pinwheel stores about you, in every server. Money is in cents. `/help` has the privacy policy.';

const QUESTION =
  'Delete everything that Pinwheel stores about you, **in every server**? Your bankrolls, history, ratings, bowling record and widget go for good. A running break and your cooldowns last until they end, your next bankroll counts as a rebuy, and you are off the money boards for 30 days.';

export const privacy: Command = {
  name: 'privacy',
  description: 'See or delete what Pinwheel stores about you',
  spansServers: true,
  slashes: {
    export: slash('Get everything that is stored about you, as a file', {}, async (context) => {
      await checkFileAllowance(context);
      return afterFileJob(
        (run) => run('personalData', { userId: context.person.id, nowMs: context.nowMs }),
        async (_context, file) => reply({ ...notice(EXPORTED), files: [file] }),
      );
    }),
    delete: slash('Delete everything that is stored about you', {}, async (context) => {
      await checkNothingInPlay(context, context.person.id);
      return askFirst(context, QUESTION, 'privacy:delete');
    }),
  },
  controls: {
    'privacy:delete': onConfirm(async (context) => {
      await forget(context, context.person.id);
      return 'Your data is deleted.';
    }),
  },
};

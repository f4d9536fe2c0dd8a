import { gzipSync } from 'node:zlib';
import { checkNothingInPlay, everythingAbout, forget } from '../sessions/privacy.ts';
import { notice, textFile } from '../views/message.ts';
import { type Command, slash } from './command.ts';
import { askFirst, onConfirm } from './confirm.ts';
import { reply } from './input.ts';
import { checkFileAllowance } from './repeats.ts';

/** Under the 10 MB that Discord takes from any bot. */
const MAX_PLAIN_BYTES = 8 * 2 ** 20;

const QUESTION =
  'Delete everything that Pinwheel stores about you, **in every server**? Your bankrolls, history, ratings, bowling record and widget go for good. A running break and your cooldowns last until they end, and your next bankroll counts as a rebuy.';

export const privacy: Command = {
  name: 'privacy',
  description: 'See or delete what Pinwheel stores about you',
  slashes: {
    export: slash('Get everything that is stored about you, as a file', {}, async (visit) => {
      await checkFileAllowance(visit);
      const file = textFile(
        'pinwheel-data.json',
        JSON.stringify(await everythingAbout(visit, visit.person.id), null, 1),
      );
      const files = [
        file.data.length > MAX_PLAIN_BYTES ? { name: `${file.name}.gz`, data: gzipSync(file.data) } : file,
      ];
      return reply({
        ...notice(
          'Everything that Pinwheel stores about you, in every server. Money is in cents. `/help` has the privacy policy.',
        ),
        files,
      });
    }),
    delete: slash('Delete everything that is stored about you', {}, async (visit) => {
      await checkNothingInPlay(visit, visit.person.id);
      return askFirst(visit, QUESTION, 'privacy:delete');
    }),
  },
  controls: {
    'privacy:delete': onConfirm(async (visit) => {
      await forget(visit, visit.person.id);
      return 'Your data is deleted.';
    }),
  },
};

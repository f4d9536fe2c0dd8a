// The work on files that would hold up the event loop. The bot runs it in a thread of its own.

import { gzipSync } from 'node:zlib';
import { everythingAbout } from '../bank/privacy.ts';
import { type Packed, pack } from '../games/bowling/replay.ts';
import { languageOf } from '../locales/language.ts';
import type { Db } from '../store/db.ts';
import { movementsOf } from '../store/ledger.ts';
import { historyCsv } from '../views/bankroll.ts';
import { personalDataJson } from '../views/personal-data.ts';
import { type LeagueJobs, leagueFigures, leagueImport, leagueRead } from './league.ts';

const MAX_CSV_ROWS = 50_000;
/** Under the 10 MB that Discord takes from any bot. */
const MAX_PLAIN_BYTES = 8 * 2 ** 20;

/** Reads from one moment of the database. */
export type Snapshot = <T>(read: (db: Db) => Promise<T>) => Promise<T>;

interface Attachment {
  name: string;
  data: Uint8Array;
}

/** What each job is given, and what it makes. Both must survive being copied to another thread. */
export interface Jobs extends LeagueJobs {
  replay: { given: { bytes: Uint8Array; players?: number }; made: Packed };
  history: { given: { accountId: number; locale: string }; made: Attachment };
  personalData: { given: { userId: string; nowMs: number; locale: string; hasMoney: boolean }; made: Attachment };
}

export type RunJob = <Name extends keyof Jobs>(name: Name, given: Jobs[Name]['given']) => Promise<Jobs[Name]['made']>;

export const JOBS: {
  [Name in keyof Jobs]: (given: Jobs[Name]['given'], snapshot: Snapshot) => Promise<Jobs[Name]['made']>;
} = {
  leagueFigures,
  leagueRead,
  leagueImport,

  // The readers' libraries are large, and most jobs need none of them.
  replay: async ({ bytes, players }) => {
    const { readScoreFile } = await import('../score-files/file.ts');
    return pack(await readScoreFile(bytes, players));
  },

  history: async ({ accountId, locale }, snapshot) => {
    const movements = await snapshot((db) => movementsOf(db, accountId, MAX_CSV_ROWS));
    return attachment('history.csv', historyCsv(languageOf(locale), movements));
  },

  personalData: async ({ userId, nowMs, locale, hasMoney }, snapshot) => {
    const everything = await snapshot((db) => everythingAbout({ db, nowMs }, userId, hasMoney));
    return attachment('pinwheel-data.json', personalDataJson(languageOf(locale), everything));
  },
};

function attachment(name: string, text: string): Attachment {
  const data = Buffer.from(text);
  return data.length > MAX_PLAIN_BYTES ? { name: `${name}.gz`, data: gzipSync(data) } : { name, data };
}

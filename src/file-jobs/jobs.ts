// The work on files that would hold up the event loop. The bot runs it in a thread of its own.

import { gzipSync } from 'node:zlib';
import { everythingAbout } from '../bank/privacy.ts';
import { type Packed, pack } from '../games/bowling/replay.ts';
import { languageOf } from '../locales/language.ts';
import { movementsOf } from '../store/ledger.ts';
import { historyCsv } from '../views/bankroll.ts';
import { personalDataJson } from '../views/personal-data.ts';
import { leagueFigures, leagueImport, leagueRead, type Snapshot } from './league.ts';

const MAX_CSV_ROWS = 50_000;
/** Under the 10 MB that Discord takes from any bot. */
const MAX_PLAIN_BYTES = 8 * 2 ** 20;

type Attachment = { name: string; data: Uint8Array };

async function replay({ bytes, players }: { bytes: Uint8Array; players?: number }): Promise<Packed> {
  // The readers' libraries are large, and most jobs need none of them.
  const { readScoreFile } = await import('../score-files/file.ts');
  return pack(await readScoreFile(bytes, players));
}

async function history(given: { accountId: number; locale: string }, snapshot: Snapshot): Promise<Attachment> {
  const movements = await snapshot((db) => movementsOf(db, given.accountId, MAX_CSV_ROWS));
  return attachment('history.csv', historyCsv(languageOf(given.locale), movements));
}

async function personalData(
  { userId, nowMs, locale, hasMoney }: { userId: string; nowMs: number; locale: string; hasMoney: boolean },
  snapshot: Snapshot,
): Promise<Attachment> {
  const everything = await snapshot((db) => everythingAbout({ db, nowMs }, userId, hasMoney));
  return attachment('pinwheel-data.json', personalDataJson(languageOf(locale), everything));
}

function attachment(name: string, text: string): Attachment {
  const data = Buffer.from(text);
  return data.length > MAX_PLAIN_BYTES ? { name: `${name}.gz`, data: gzipSync(data) } : { name, data };
}

const jobs = { replay, history, personalData, leagueFigures, leagueRead, leagueImport };
export type JobName = keyof typeof jobs;

// What a job is given, and what it makes, must both survive being copied to another thread.
export type Given<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Made<Name extends JobName> = ReturnType<(typeof jobs)[Name]> extends Promise<infer T> ? T : never;

export type RunJob = <Name extends JobName>(name: Name, given: Given<Name>) => Promise<Made<Name>>;
export const JOBS: { [Name in JobName]: (given: Given<Name>, snapshot: Snapshot) => Promise<Made<Name>> } = jobs;

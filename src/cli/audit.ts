import { ROUTES } from '../commands/list.ts';
import { counted, fail } from '../common/failure.ts';
import { english } from '../locales/language.ts';
import { readSession } from '../sessions/state.ts';
import { audit as check } from '../store/audit.ts';
import type { SessionRow } from '../store/schema.ts';
import { Store } from '../store/store.ts';
import type { Config } from './config.ts';
import { explained, placeOf } from './database.ts';

export async function audit({ DATABASE_URL }: Config): Promise<void> {
  const store = await explained(DATABASE_URL, () => Store.open(DATABASE_URL, 'read'));
  const { findings, accounts, rows, liveGames, inPlayCents } = await store
    .snapshot((db) => check(db, stakesOf))
    .finally(() => store.close());
  for (const finding of findings) console.log(`${finding}.`);
  if (findings.length > 0)
    fail(
      'audit-failed',
      `The books of ${placeOf(DATABASE_URL)} do not balance: ${counted(findings.length, 'finding')}. Restore a backup.`,
    );
  console.log(
    `The books balance: ${counted(accounts, 'account')}, ${counted(rows, 'ledger row')}, and ${english.money(inPlayCents)} in play in ${counted(liveGames, 'live game')}.`,
  );
}

export const stakesOf = (row: SessionRow, games = ROUTES.games): [string, number][] | undefined =>
  readSession(games, row)?.stakes();

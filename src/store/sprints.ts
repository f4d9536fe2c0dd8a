import { type PastSprints, SprintDetails } from '../games/madmath/sprint.ts';
import type { Db } from './db.ts';

/** A person's sprints in one server, oldest first. */
export async function pastSprints(db: Db, accountId: number): Promise<PastSprints> {
  const rows = await db.all<{ score: number; details: string }>`
    select score, details from results
    where account_id = ${accountId} and game = 'madmath' and kind = 'sprint' order by at_ms`;
  return rows.map(({ score, details }) => ({ score, details: SprintDetails.parse(JSON.parse(details)) }));
}

// What the auditor sees of the database. One query a step sums up all that it watches, and only what has changed is read.
import { readIn } from './database.ts';

const SUMMARY = `select
  (select string_agg(id || ' ' || version || ' ' || coalesce(due_ms, 0) || ' ' || coalesce(paint_ms, 0) || ' ' ||
    coalesce(message_id, '') || ' ' || channel_id || language, ',') from sessions where due_ms > 0 or paint_ms > 0) as sessions,
  (select sum(balance_cents) || ' ' || sum(balance_cents * id) from accounts) as balances,
  (select string_agg(session_id || ' ' || coalesce(user_id, '') || ' ' || cents || ' ' || account_id, ',')
    from stakes left join accounts on id = account_id) as stakes,
  (select string_agg(seed, ',') from rounds where played is null) as seeds,
  (select max(secret) from secrets) as secret,
  (select count(*) || ' ' || sum(length(choices)) from tries) as tries,
  (select count(*) from titles) as titles,
  (select count(*) || ' ' || sum(version + length(setup)) from leagues) as leagues,
  (select count(*) || ' ' || coalesce(sum(scored_ms), 0) from league_weeks) as weeks`;
const SESSIONS = `
  select id, game, format, version, state, language, server_id as "serverId", channel_id as "channelId", owner_id as "ownerId",
    due_ms as "dueMs", message_id as "messageId", paint_ms as "paintMs",
    (select string_agg(seat, ',' order by position) from seats where session_id = id) as seats
  from sessions where id in`;
/** Every so many steps everything is read afresh, in case something has changed and left its summary as it was. */
const AFRESH_EVERY = 50;

const states = new WeakMap();

/** A session's state, parsed once. */
export const stateOf = (row) => states.get(row) ?? states.set(row, JSON.parse(row.state)).get(row);

export const listIn = (text) => text?.split(',') ?? [];

/** A table keeps its seats in rows of their own. */
function withSeats({ seats, ...row }) {
  if (row.format === 2) row.state = `${row.state.slice(0, -1)},"seats":[${seats ?? ''}]}`;
  return row;
}

export class Sight {
  summary = {};
  isAfresh = true;
  #before = {};
  /** The sessions that are live or have a board to paint, by their lines in the summary. */
  #rows = new Map();
  #looks = 0;

  constructor(read) {
    this.read = read;
  }

  /** Gives the sessions that are live or have a board to paint, those that just were, and those that were `touched`. */
  async look(touched) {
    this.#before = this.summary;
    [this.summary] = await this.read(SUMMARY);
    this.isAfresh = this.#looks++ % AFRESH_EVERY === 0;
    const [known, rows, changed] = [this.#rows, new Map(), new Map()];
    for (const line of listIn(this.summary.sessions)) {
      if (known.has(line) && !this.isAfresh) rows.set(line, known.get(line));
      else changed.set(line.split(' ', 1)[0], line);
    }
    const kept = [...rows.values()];
    const ids = new Set([...changed.keys(), ...touched]);
    for (const [line, { id }] of known) if (!rows.has(line)) ids.add(id);
    for (const { id } of kept) ids.delete(id);
    const fresh = (await readIn(this.read, SESSIONS, [...ids])).map(withSeats);
    for (const row of fresh) if (changed.has(row.id)) rows.set(changed.get(row.id), row);
    this.#rows = rows;
    return [...kept, ...fresh].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  hasChanged(...parts) {
    return this.isAfresh || parts.some((part) => this.summary[part] !== this.#before[part]);
  }
}

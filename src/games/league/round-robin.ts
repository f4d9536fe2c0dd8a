// Who meets whom in each round, so that everyone meets once before anyone meets again.

/** A team, or null for the bye. */
export type Seat = string | null;
type Pair = [Seat, Seat];
export type Round = Pair[];

/** How long the search for rounds goes on, for each pair that needs a place. */
const TRIES_A_PAIR = 20;

/** One round by the circle method: the last seat stays, and the others turn past it. */
export function usualRound(seats: Seat[], round: number): Round {
  const turning = seats.length - 1;
  const seat = (at: number): Seat => seats[(at + turning) % turning] ?? null;
  const [fixed, turn] = [seats[turning] ?? null, round % turning];
  return Array.from({ length: seats.length / 2 }, (_, step): Pair => {
    const pair: Pair = step === 0 ? [seat(turn), fixed] : [seat(turn + step), seat(turn - step)];
    // Teams take turns on the odd lane.
    return (step || turn) % 2 ? turned(pair) : pair;
  });
}

export const turned = ([home, away]: Pair): Pair => [away, home];

export const keyOf = (pair: Pair): string => JSON.stringify(pair.toSorted());

/** Picks from a list as if at random, and in the same way on every run. */
function picker(): <Item>(items: Item[]) => Item | undefined {
  let state = 1;
  return (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
}

/**
 * Full rounds that keep close to those `wanted`, and repeat no pair, nor one that has `met`. This is Dinitz and
 * Stinson's hill climb: fill a gap with a pair, which displaces at most one other, until there are no gaps. Some starts
 * allow no such rounds, and then a few pairs do meet again.
 */
export function completedRounds(seats: Seat[], wanted: Round[], met: Pair[] = []): Round[] {
  const all = seats.flatMap((home, at) =>
    seats.slice(at + 1).map((away): Pair => (at % 2 ? [away, home] : [home, away])),
  );
  const unmet = new Map(all.map((pair) => [keyOf(pair), pair]));
  for (const pair of met) unmet.delete(keyOf(pair));
  const pairsOf = new Map(seats.map((seat) => [seat, [...unmet.values()].filter((pair) => pair.includes(seat))]));
  const rounds = wanted.map(() => new Map<Seat, Pair>());
  const placed = new Map<Pair, Map<Seat, Pair>>();

  function place(pair: Pair, round: Map<Seat, Pair>): void {
    for (const old of [pair, ...pair.map((seat) => round.get(seat))].filter((each) => each !== undefined)) {
      for (const seat of old) placed.get(old)?.delete(seat);
      placed.delete(old);
    }
    for (const seat of pair) round.set(seat, pair);
    placed.set(pair, round);
  }

  for (const [at, round] of rounds.entries())
    for (const pair of (wanted[at] ?? []).map((each) => unmet.get(keyOf(each))))
      if (pair && !placed.has(pair)) place(pair, round);

  const pick = picker();
  for (let tries = TRIES_A_PAIR * all.length; tries > 0; tries--) {
    const round = pick(rounds.filter(({ size }) => size < seats.length));
    if (!round) break;
    const own = pairsOf.get(pick(seats.filter((seat) => !round.has(seat))) ?? null) ?? [];
    const fitting = own.filter((pair) => !round.has(pair[0]) && !round.has(pair[1]));
    const waiting = own.filter((pair) => !placed.has(pair));
    const pair = pick(fitting.filter((each) => !placed.has(each))) ?? pick([...fitting, ...waiting]);
    if (pair) place(pair, round);
  }

  return rounds.map((round) => {
    const left = seats.filter((seat) => !round.has(seat));
    return [...new Set(round.values()), ...usualRound(left, 0)];
  });
}

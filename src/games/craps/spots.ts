import { formatOdds, LOSES, type Odds, PUSHES, winnings } from '../../common/money.ts';
import type { Bet } from '../engines/wagers.ts';

/** A roll, and how the table stood for it. */
export interface Roll {
  dice: readonly [number, number];
  total: number;
  point: number | null;
}

export interface Spot {
  /** The payout as the layout prints it. */
  pays: string;
  /** The odds that a roll decides the bet at, or what the bet becomes, or nothing if it just stands. */
  decide(roll: Roll, bet: Bet): Odds | Bet | undefined;
  /** When it takes chips, if not always. A come bet reaches its number only by the dice. */
  opens?: 'come-out' | 'point' | 'new-shooter' | 'after-seven' | 'never';
  /** When it can't come down. */
  contract?: (point: number | null, bet: Bet) => boolean;
  /** Odds stand behind a flat bet, up to a multiple of it. */
  behind?: { flat: string; times: (point: number) => number };
  staysUp?: true;
  /** Set if its player may call it on or off: when it works if they haven't. */
  usually?: 'on' | 'off-on-come-out';
  feeCents?: (cents: number) => number;
}

export const POINTS = [4, 5, 6, 8, 9, 10];
const FACES = [1, 2, 3, 4, 5, 6];
const EVEN: Odds = [1, 1];

/** A figure for 4 and 10, for 5 and 9, and for 6 and 8. */
const byPoint =
  <T>(outer: T, middle: T, inner: T) =>
  (point: number): T =>
    [inner, middle][Math.abs(point - 7) - 1] ?? outer;
const trueOdds = byPoint<Odds>([2, 1], [3, 2], [6, 5]);
const layOdds = byPoint<Odds>([1, 2], [2, 3], [5, 6]);
const placeOdds = byPoint<Odds>([9, 5], [7, 5], [7, 6]);
const takeTimes = byPoint(3, 4, 5);
const layTimes = (): number => 6;
const vig = (cents: number): number => Math.ceil(cents / 20);

/** The number before a 7. */
const forNumber = (number: number, odds: Odds, { total }: Roll): Odds | undefined =>
  total === number ? odds : total === 7 ? LOSES : undefined;
/** A 7 before the number. */
const againstNumber = (number: number, odds: Odds, { total }: Roll): Odds | undefined =>
  total === 7 ? odds : total === number ? LOSES : undefined;

const FIRST_ROLL: Record<number, Odds> = { 7: EVEN, 11: EVEN, 2: LOSES, 3: LOSES, 12: LOSES };
const DONT_FIRST_ROLL: Record<number, Odds> = { 7: LOSES, 11: LOSES, 2: EVEN, 3: EVEN, 12: PUSHES };

const LINE: Record<string, Spot> = {
  pass: {
    pays: '1:1',
    opens: 'come-out',
    contract: (point) => point !== null,
    decide: (roll) => (roll.point ? forNumber(roll.point, EVEN, roll) : FIRST_ROLL[roll.total]),
  },
  "don't pass": {
    pays: '1:1',
    opens: 'come-out',
    decide: (roll) => (roll.point ? againstNumber(roll.point, EVEN, roll) : DONT_FIRST_ROLL[roll.total]),
  },
  'pass odds': {
    pays: [4, 5, 6].map((point) => formatOdds(trueOdds(point))).join(', '),
    opens: 'point',
    behind: { flat: 'pass', times: takeTimes },
    decide: (roll) => (roll.point ? forNumber(roll.point, trueOdds(roll.point), roll) : PUSHES),
  },
  "don't pass odds": {
    pays: [4, 5, 6].map((point) => formatOdds(layOdds(point))).join(', '),
    opens: 'point',
    behind: { flat: "don't pass", times: layTimes },
    decide: (roll) => (roll.point ? againstNumber(roll.point, layOdds(roll.point), roll) : PUSHES),
  },
  come: {
    pays: '1:1',
    opens: 'point',
    decide: ({ total }, bet) => FIRST_ROLL[total] ?? { ...bet, spot: `come ${total}` },
  },
  "don't come": {
    pays: '1:1',
    opens: 'point',
    decide: ({ total }, bet) => DONT_FIRST_ROLL[total] ?? { ...bet, spot: `don't come ${total}` },
  },
};

/** A bet that `number` comes before a 7. */
const backing = (number: number, odds: Odds): Spot => ({
  pays: formatOdds(odds),
  decide: (roll) => forNumber(number, odds, roll),
});
const opposing = (number: number, odds: Odds): Spot => ({
  pays: formatOdds(odds),
  decide: (roll) => againstNumber(number, odds, roll),
});

const onNumber = (n: number): Record<string, Spot> => ({
  [`come ${n}`]: { ...backing(n, EVEN), opens: 'never', contract: () => true },
  [`don't come ${n}`]: { ...opposing(n, EVEN), opens: 'never' },
  [`come odds ${n}`]: {
    ...backing(n, trueOdds(n)),
    behind: { flat: `come ${n}`, times: () => takeTimes(n) },
    usually: 'off-on-come-out',
  },
  [`don't come odds ${n}`]: { ...opposing(n, layOdds(n)), behind: { flat: `don't come ${n}`, times: layTimes } },
  [`place ${n}`]: { ...backing(n, placeOdds(n)), staysUp: true, usually: 'off-on-come-out' },
  [`buy ${n}`]: { ...backing(n, trueOdds(n)), feeCents: vig, usually: 'off-on-come-out' },
  [`lay ${n}`]: { ...opposing(n, layOdds(n)), feeCents: (cents) => vig(winnings(cents, layOdds(n))) },
});

const hard = (n: number, odds: Odds): Spot => ({
  pays: formatOdds(odds),
  staysUp: true,
  usually: 'on',
  decide: (roll) => forNumber(n, roll.dice[0] === roll.dice[1] ? odds : LOSES, roll),
});

const big = (n: number): Spot => ({ ...backing(n, EVEN), staysUp: true });

/** What one-roll bets pay to 1, by total. */
type Props = Record<number, number>;
const ANY_SEVEN = { 7: 4 };
const ANY_CRAPS = { 2: 7, 3: 7, 12: 7 };
const [TWO, THREE, ELEVEN, TWELVE] = [{ 2: 30 }, { 3: 15 }, { 11: 15 }, { 12: 30 }];

/** A one-roll bet in equal parts, each of which wins or loses on its own. */
function oneRoll(...parts: Props[]): Spot {
  const netOn = (total: number): number => parts.reduce((net, part) => net + (part[total] ?? -1), 0);
  const wins = [...new Set(parts.flatMap(Object.keys).map((total) => netOn(Number(total))))].filter((net) => net > 0);
  const lowest = (net: number): Odds => (net % parts.length ? [net, parts.length] : [net / parts.length, 1]);
  return {
    pays: wins
      .sort((a, b) => a - b)
      .map((net) => formatOdds(lowest(net)))
      .join(', '),
    decide: ({ total }) => [netOn(total), parts.length],
  };
}

function hop(low: number, high: number): Spot {
  const odds: Odds = [low === high ? 30 : 15, 1];
  return {
    pays: formatOdds(odds),
    decide: ({ dice }) => (Math.min(...dice) === low && Math.max(...dice) === high ? odds : LOSES),
  };
}

const marked = (bet: Bet, mark: number | false): number[] =>
  [...new Set([...(bet.marks ?? []), ...(mark ? [mark] : [])])].sort((a, b) => a - b);
const onceRolling = (_point: number | null, bet: Bet): boolean => bet.marks !== undefined;

/** By the number of different points made. */
const FIRE: Record<number, Odds> = { 4: [24, 1], 5: [249, 1], 6: [999, 1] };
const fire: Spot = {
  pays: Object.values(FIRE).map(formatOdds).join(', '),
  opens: 'new-shooter',
  contract: onceRolling,
  decide: ({ total, point }, bet) => {
    const marks = marked(bet, total === point && point);
    return marks.length === POINTS.length || (point && total === 7) ? (FIRE[marks.length] ?? LOSES) : { ...bet, marks };
  },
};

const everyOf = (totals: number[], odds: Odds): Spot => ({
  pays: formatOdds(odds),
  opens: 'after-seven',
  contract: onceRolling,
  decide: ({ total }, bet) => {
    if (total === 7) return LOSES;
    const marks = marked(bet, totals.includes(total) && total);
    return marks.length === totals.length ? odds : { ...bet, marks };
  },
});

const SMALL = [2, 3, 4, 5, 6];
const TALL = [8, 9, 10, 11, 12];

/** The whole layout, by the names that players say. It drives settlement, autocomplete, help and the house edges. */
export const SPOTS: ReadonlyMap<string, Spot> = new Map(
  [
    LINE,
    { field: oneRoll({ 2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3 }) },
    ...POINTS.map(onNumber),
    {
      'hard 4': hard(4, [7, 1]),
      'hard 6': hard(6, [9, 1]),
      'hard 8': hard(8, [9, 1]),
      'hard 10': hard(10, [7, 1]),
      'big 6': big(6),
      'big 8': big(8),
      'any seven': oneRoll(ANY_SEVEN),
      'any craps': oneRoll(ANY_CRAPS),
      two: oneRoll(TWO),
      three: oneRoll(THREE),
      eleven: oneRoll(ELEVEN),
      twelve: oneRoll(TWELVE),
      horn: oneRoll(TWO, THREE, ELEVEN, TWELVE),
      'c and e': oneRoll(ANY_CRAPS, ELEVEN),
      world: oneRoll(TWO, THREE, ELEVEN, TWELVE, ANY_SEVEN),
      fire,
      small: everyOf(SMALL, [30, 1]),
      tall: everyOf(TALL, [30, 1]),
      all: everyOf([...SMALL, ...TALL], [150, 1]),
    },
    ...FACES.flatMap((low) => FACES.slice(low - 1).map((high) => ({ [`hop ${low}-${high}`]: hop(low, high) }))),
  ].flatMap((spots) => Object.entries<Spot>(spots)),
);

const ORDER = [...SPOTS.keys()];

/** The line first, and then each number, with odds beside their flat bet. */
export const inLayoutOrder = (bets: Bet[]): Bet[] =>
  bets.toSorted((a, b) => ORDER.indexOf(a.spot) - ORDER.indexOf(b.spot));

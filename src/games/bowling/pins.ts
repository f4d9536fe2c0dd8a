/** Each pin's spot: lines right of the head pin (neighbours in a row are four lines apart), and rows behind it. */
export const SPOTS = [
  { pin: 1, line: 0, row: 0 },
  { pin: 2, line: -2, row: 1 },
  { pin: 3, line: 2, row: 1 },
  { pin: 4, line: -4, row: 2 },
  { pin: 5, line: 0, row: 2 },
  { pin: 6, line: 4, row: 2 },
  { pin: 7, line: -6, row: 3 },
  { pin: 8, line: -2, row: 3 },
  { pin: 9, line: 2, row: 3 },
  { pin: 10, line: 6, row: 3 },
];
type Spot = (typeof SPOTS)[number];

export const HEAD_PIN = 1;
export const ALL_PINS = SPOTS.map(({ pin }) => pin);

/** The spots of these pins, front to back. */
export function spotsOf(pins: number[]): Spot[] {
  return SPOTS.filter(({ pin }) => pins.includes(pin));
}

/** A pin joins those diagonally next to it and the one directly behind it, but not those beside it. */
function joins(a: Spot, b: Spot): boolean {
  const rows = Math.abs(a.row - b.row);
  const lines = Math.abs(a.line - b.line);
  return (rows === 1 && lines === 2) || (rows === 2 && lines === 0);
}

/** Whether a first ball left a split: the head pin down, and the rest in two or more groups. */
export function isSplit(standing: number[]): boolean {
  const spots = spotsOf(standing);
  const group = new Set(spots.slice(0, 1));
  // A Set's loop also visits what is added on the way.
  for (const member of group) for (const spot of spots) if (joins(member, spot)) group.add(spot);
  return !standing.includes(HEAD_PIN) && group.size < spots.length;
}

import type { PlainCode } from '../common/phrase.ts';
import { POINTS } from '../games/craps/spots.ts';
import { PALETTE } from './palette.ts';
import { type Box, middleOf } from './pen.ts';
import type { ChipSpot } from './table.ts';

const LEFT = 22;
const WIDTH = 676;
const NUMBERS = { x: 182, y: 90, width: 86, height: 58 };
const ROW_HEIGHT = 38;

/** What is printed on the layout for each bet. */
export const LABELS = {
  pass: 'picture.layout.pass',
  'pass odds': 'picture.layout.odds',
  "don't pass": 'picture.layout.dont-pass',
  "don't pass odds": 'picture.layout.odds',
  come: 'picture.layout.come',
  "don't come": 'picture.layout.dont-come',
  field: 'picture.layout.field',
  place: 'picture.layout.place',
  buy: 'picture.layout.buy',
  lay: 'picture.layout.lay',
  'hard 4': 'picture.layout.hard-4',
  'hard 6': 'picture.layout.hard-6',
  'hard 8': 'picture.layout.hard-8',
  'hard 10': 'picture.layout.hard-10',
  two: 'picture.layout.two',
  three: 'picture.layout.three',
  eleven: 'picture.layout.eleven',
  twelve: 'picture.layout.twelve',
  'any seven': 'picture.layout.any-seven',
  'any craps': 'picture.layout.any-craps',
  horn: 'picture.layout.horn',
  world: 'picture.layout.world',
  'c and e': 'picture.layout.c-and-e',
  hop: 'picture.layout.hop',
  'big 6': 'picture.layout.big-6',
  'big 8': 'picture.layout.big-8',
  fire: 'picture.layout.fire',
  small: 'picture.layout.small',
  tall: 'picture.layout.tall',
  all: 'picture.layout.all',
} as const satisfies Record<string, PlainCode>;
type Labelled = keyof typeof LABELS;

/** The bets that stand under each point number, a row each. */
export const ROWS = (['come', "don't come", 'place', 'buy', 'lay'] as const).map((bet, index) => ({
  bet,
  box: { x: LEFT, y: NUMBERS.y + NUMBERS.height + index * ROW_HEIGHT, width: WIDTH, height: ROW_HEIGHT },
}));

export const boxOfPoint = (point: number): Box => ({
  ...NUMBERS,
  x: NUMBERS.x + POINTS.indexOf(point) * NUMBERS.width,
});

/** A labelled box, with its chips at the right-hand end. */
type Area = { spot: Labelled; box: Box; size: number; color: string; ink: string; place: ChipSpot };
type Style = Partial<Pick<Area, 'size' | 'color' | 'ink'> & Pick<ChipSpot, 'radius' | 'spread'>>;

function area(spot: Labelled, [x, y, width, height]: [number, number, number, number], style: Style): Area {
  const { size = 28, color = PALETTE.feltShade, ink = PALETTE.cream } = style;
  const { radius = 19, spread = 14 } = style;
  const place = { x: x + width - 12 - radius - spread / 2, y: y + height / 2, radius, spread };
  return { spot, box: { x, y, width, height }, size, color, ink, place };
}

const SIDE_BETS: { ink: string; spots: Labelled[] }[] = [
  { ink: PALETTE.gold, spots: ['hard 4', 'hard 6', 'hard 8', 'hard 10'] },
  { ink: PALETTE.cream, spots: ['two', 'three', 'eleven', 'twelve'] },
  { ink: PALETTE.cream, spots: ['any seven', 'any craps', 'horn', 'world'] },
  { ink: PALETTE.cream, spots: ['c and e', 'hop', 'big 6', 'big 8'] },
  { ink: PALETTE.mint, spots: ['fire', 'small', 'tall', 'all'] },
];

const DARK_SIDE = { color: PALETTE.black, size: 26 };
const PASS_SIDE = { color: PALETTE.cream, ink: PALETTE.night, radius: 22 };

export const AREAS: Area[] = [
  area('come', [LEFT, 346, 258, 74], { size: 40, color: PALETTE.red, spread: 50 }),
  area('field', [280, 346, 418, 74], { size: 34, ink: PALETTE.gold, spread: 70 }),
  area("don't come", [LEFT, 420, 258, 58], { ...DARK_SIDE, radius: 17, spread: 22 }),
  area("don't pass", [280, 420, 249, 58], { ...DARK_SIDE, radius: 17, spread: 22 }),
  area("don't pass odds", [529, 420, 169, 58], { ...DARK_SIDE, radius: 17, spread: 26 }),
  area('pass', [LEFT, 478, 507, 76], { ...PASS_SIDE, size: 46, spread: 160 }),
  area('pass odds', [529, 478, 169, 76], { ...PASS_SIDE, size: 26, spread: 16 }),
  ...SIDE_BETS.flatMap(({ ink, spots }, row) =>
    spots.map((spot, column) => {
      const style = { size: 23, ink, radius: 14, spread: 8 };
      return area(spot, [LEFT + (column * WIDTH) / 4, 562 + row * 43, WIDTH / 4, 43], style);
    }),
  ),
];

const PLACES = new Map<string, ChipSpot>([
  ...AREAS.map(({ spot, place }): [string, ChipSpot] => [spot, place]),
  ...ROWS.flatMap(({ bet, box }) =>
    POINTS.flatMap((point): [string, ChipSpot][] => {
      const place = { x: middleOf(boxOfPoint(point)).x, y: middleOf(box).y, radius: 14, spread: 38 };
      if (!bet.endsWith('come')) return [[`${bet} ${point}`, place]];
      return [
        [`${bet} ${point}`, { ...place, x: place.x - 20, spread: 7 }],
        [`${bet} odds ${point}`, { ...place, x: place.x + 20, spread: 7 }],
      ];
    }),
  ),
]);

export function placeOnLayout(spot: string): ChipSpot {
  const place = PLACES.get(spot.startsWith('hop ') ? 'hop' : spot);
  if (!place) throw new Error(`The layout has no spot named "${spot}".`);
  return place;
}

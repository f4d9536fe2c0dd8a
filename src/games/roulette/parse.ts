import { plainDigits } from '../../common/digits.ts';
import { sum } from '../../common/money.ts';
import { refuse } from '../../common/refusal.ts';
import { nearest } from '../../common/spelling.ts';
import { CALLS, neighboursOf, OUTSIDE, pocketsOf, spotsOn, TOP_LINE } from './spots.ts';
import { WHEELS, type Wheel } from './wheel.ts';

const MAX_BET_LENGTH = 60;
/** Words that people put beside a bet's numbers. */
const SHAPES = ['number', 'straight', 'split', 'street', 'trio', 'corner', 'line', 'six line'];
const ORDINALS = ['1st|first', '2nd|second', '3rd|third'];

const SPELLINGS: [RegExp, string][] = [
  ...ORDINALS.flatMap((nth, i): [RegExp, string][] => [
    [new RegExp(`^(?:(?:${nth}) ?(?:12|twelve|dozen)|dozen ?${i + 1})$`), `dozen ${i + 1}`],
    [new RegExp(`^(?:(?:${nth}) ?col(?:umn)?|col(?:umn)? ?${i + 1})$`), `column ${i + 1}`],
  ]),
  [/^(red|black|odd|even)s$/, '$1'],
  [/^(?:top ?line|basket)$/, TOP_LINE],
  [/^zero$/, '0'],
  [/^double zero$/, '00'],
  [/^(voisins|tiers)(?: du (?:zero|cylindre))?$/, '$1'],
  [/^orphans$/, 'orphelins'],
  [/^(?:jeu ?(?:zero|0)|zero game)$/, 'jeu zero'],
  [/^neighbou?rs?(?: of)? ?(\d+)$/, 'neighbours $1'],
  [/^(\d+) (?:and|&) (?:the |its )?neighbou?rs$/, 'neighbours $1'],
];

/** The bets that have a name, as they are typed. */
export const namedBets = (wheel: Wheel): string[] => [
  ...Object.keys(OUTSIDE),
  ...(wheel === 'american' ? ['0', '00', '0-00', 'top line'] : ['0', ...Object.keys(CALLS)]),
];

const keyOf = (pockets: string[]): string => pockets.toSorted().join();
const byPockets = (wheel: Wheel): Map<string, string> =>
  new Map(spotsOn(wheel).map((spot) => [keyOf(pocketsOf(spot)), spot]));
const FELTS = { american: byPockets('american'), european: byPockets('european') };

/** The spots that one typed bet names, one for each chip. */
export function parseSpots(bet: string, wheel: Wheel): string[] {
  const typed = plainDigits(bet);
  if (!typed.trim()) refuse('roulette.no-bet');
  if (typed.length > MAX_BET_LENGTH) refuse('roulette.bet-too-long', { typed });
  const plain = typed.normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase();
  const words = plain.replace(/(?<=[a-z])\p{Pd}/gu, ' ');
  const name = SPELLINGS.reduce((text, [pattern, spelling]) => text.replace(pattern, spelling), words);
  if (Object.hasOwn(OUTSIDE, name)) return [name];
  if (Object.hasOwn(CALLS, name)) {
    return wheel === 'european' ? (CALLS[name] ?? []) : refuse('roulette.european-only', { typed });
  }
  if (name === 'green') refuse('roulette.green', { typed, spot: wheel === 'american' ? '0-00' : '0' });
  if (name === TOP_LINE && wheel === 'european') refuse('roulette.american-only', { typed });

  const neighbours = name.match(/^neighbours (\d+)$/)?.[1];
  const numbers = (neighbours ?? name).split(/ ?(?:[\p{Pd}−/]|to) ?/u);
  if (!numbers.every((number) => /^\d+$/.test(number))) {
    if (/^[\d ]+$/.test(name)) refuse('roulette.unclear', { typed });
    const near = nearestName(name, wheel);
    if (near) refuse('roulette.near-bet', { typed, spot: near });
    refuse('roulette.unknown-bet', { typed });
  }
  const pockets = numbers.map((number) => number.replace(/^0(?=[1-9]$)/, ''));
  const stray = pockets.find((pocket) => !WHEELS[wheel].includes(pocket));
  if (stray) {
    const zeros = wheel === 'american' ? '0, 00' : '0';
    if (Number(stray) > 38) refuse('roulette.unknown-pocket', { typed, zeros });
    refuse('roulette.near-pocket', { typed, zeros, spot: String(Math.min(Number(stray), 36)) });
  }
  if (neighbours) return neighboursOf(pockets[0] ?? '', wheel);
  // "1 to 4" is never the split 1-4.
  const readings = name.includes('to') ? [rangeOf(pockets)] : [pockets, rangeOf(pockets)];
  const spot = readings.map((reading) => FELTS[wheel].get(keyOf(reading))).find(Boolean);
  if (spot) return [spot];
  const near = nearestSpot(pockets, wheel);
  return near ? refuse('roulette.near-spot', { typed, spot: near }) : refuse('roulette.unknown-spot', { typed });
}

/** "4-6" as 4, 5 and 6. */
function rangeOf(pockets: string[]): string[] {
  const [from = 0, to = 0] = pockets.map(Number).sort((a, b) => a - b);
  if (pockets.length !== 2 || pockets.includes('00') || from === to) return [];
  return Array.from({ length: to - from + 1 }, (_, i) => String(from + i));
}

/** The bet on this wheel that is spelt almost like `name`, or the spot that its numbers point to. */
function nearestName(name: string, wheel: Wheel): string | undefined {
  const pockets = (name.match(/\d+/g) ?? []).filter((number) => WHEELS[wheel].includes(number));
  const words = name.replace(/[\d\p{P}]/gu, '').trim();
  if (nearest(words, ['neighbours', 'neighbors'])) return `neighbours ${pockets[0] ?? 17}`;
  if (!words || nearest(words, SHAPES)) return nearestSpot(pockets, wheel);
  return nearest(name, [...Object.keys(OUTSIDE), ...(wheel === 'european' ? Object.keys(CALLS) : ['top line'])]);
}

/** The spot that covers most of `pockets` and least besides, if it has over half of them and at most two others. */
function nearestSpot(pockets: string[], wheel: Wheel): string | undefined {
  const distance = (spot: string): number => sum(pocketsOf(spot), (pocket) => (pockets.includes(pocket) ? -4 : 1));
  const spot = spotsOn(wheel).reduce((best, each) => (distance(each) < distance(best) ? each : best));
  const shared = pocketsOf(spot).filter((pocket) => pockets.includes(pocket)).length;
  return shared > new Set(pockets).size / 2 && pocketsOf(spot).length - shared <= 2 ? spot : undefined;
}

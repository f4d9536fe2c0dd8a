import { plainDigits } from '../../common/digits.ts';
import { sum } from '../../common/money.ts';
import { refuse } from '../../common/refusal.ts';
import { nearest } from '../../common/spelling.ts';
import { quoted } from '../../common/text.ts';
import { CALLS, neighboursOf, OUTSIDE, pocketsOf, spotsOn, TOP_LINE } from './spots.ts';
import { WHEELS, type Wheel } from './wheel.ts';

const MAX_BETS = 40;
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
];

const keyOf = (pockets: string[]): string => pockets.toSorted().join();
const byPockets = (wheel: Wheel): Map<string, string> =>
  new Map(spotsOn(wheel).map((spot) => [keyOf(pocketsOf(spot)), spot]));
const FELTS = { american: byPockets('american'), european: byPockets('european') };

/** The spots that `on` names, one for each chip. */
export function parseSpots(on: string, wheel: Wheel): string[] {
  const bets = plainDigits(on)
    .split(',')
    .filter((bet) => bet.trim());
  if (bets.length === 0) refuse('no-bet', 'Name a bet, such as red, 17 or 4-5-6.');
  if (bets.length > MAX_BETS)
    refuse('too-many-bets', `That is ${bets.length} bets. One command takes up to ${MAX_BETS}.`);
  return bets.flatMap((bet) => parseBet(bet, wheel));
}

function parseBet(typed: string, wheel: Wheel): string[] {
  const no = (why: string): never => refuse('bad-bet', `${quoted(typed)} ${why}`);
  if (typed.length > MAX_BET_LENGTH) no('is too long to be a bet. Put commas between bets.');
  const plain = typed.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase();
  const words = plain.replace(/(?<=[a-z])\p{Pd}/gu, ' ');
  const name = SPELLINGS.reduce((text, [pattern, spelling]) => text.replace(pattern, spelling), words);
  if (Object.hasOwn(OUTSIDE, name)) return [name];
  if (Object.hasOwn(CALLS, name)) {
    return wheel === 'european' ? (CALLS[name] ?? []) : no('is for the European wheel. Here, try neighbours 0.');
  }
  if (name === 'green') no(`is bet by its numbers. Try ${wheel === 'american' ? '0-00' : '0'}.`);
  if (name === TOP_LINE && wheel === 'european') no('needs 00, which the European wheel lacks. Try 0-1-2-3.');

  const neighbours = name.match(/^neighbours (\d+)$/)?.[1];
  const numbers = (neighbours ?? name).split(/ ?(?:[\p{Pd}−/]|to) ?/u);
  if (!numbers.every((number) => /^\d+$/.test(number))) {
    if (/^[\d ]+$/.test(name))
      no('is unclear. Join numbers with - for one bet (17-18), or with commas for several (17, 18).');
    const near = nearestName(name, wheel);
    no(`isn't a roulette bet. ${near ? `The nearest is ${near}` : 'Bets include red, 17, 17-18 and dozen 2'}.`);
  }
  const pockets = numbers.map((number) => number.replace(/^0(?=[1-9]$)/, ''));
  const stray = pockets.find((pocket) => !WHEELS[wheel].includes(pocket));
  if (stray) {
    const zeros = wheel === 'american' ? '0, 00' : '0';
    const hint = Number(stray) <= 38 ? ` The nearest is ${Math.min(Number(stray), 36)}.` : '';
    no(`isn't on this wheel, which has ${zeros} and 1 to 36.${hint}`);
  }
  if (neighbours) return neighboursOf(pockets[0] ?? '', wheel);
  // "1 to 4" is never the split 1-4.
  const readings = name.includes('to') ? [rangeOf(pockets)] : [pockets, rangeOf(pockets)];
  const spot = readings.map((reading) => FELTS[wheel].get(keyOf(reading))).find(Boolean);
  if (spot) return [spot];
  const near = nearestSpot(pockets, wheel);
  return no(`isn't one spot on the felt. ${near ? `The nearest is ${near}; commas` : 'Commas'} make separate bets.`);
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

import { plainDigits } from '../../common/digits.ts';
import { refuse, unlessRefused } from '../../common/refusal.ts';
import { nearest } from '../../common/spelling.ts';
import { type Bet, namesOf } from '../engines/wagers.ts';
import { SETS } from './sets.ts';
import { SPOTS } from './spots.ts';

const MAX_LENGTH = 60;
const MAX_NUMBERS_OFF = 2;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/**
 * A name without its case, apostrophes, hyphens and spaces, and with "six" as 6. Two numbers stay apart, so 1-2 is not
 * 12. The sign of an amount stays too, so "5× odds" are not the odds on 5.
 */
export const keyOf = (name: string): string =>
  plainDigits(name)
    .toLowerCase()
    .replaceAll('&', ' and ')
    .split(/(?:[^\p{L}\p{N}\p{Sc}%×]|ʼ)+/u)
    .map((word) => (NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : word))
    .filter((word) => word !== 'the' && word !== 'on')
    .join(' ')
    .replace(/line|bets?/g, ' ')
    .replace(/(?<=\d) +(?=\d)/g, '-')
    .replaceAll(' ', '')
    .replace('donot', 'dont')
    .replace(/hardways?/, 'hard');

/** "place" for "place6". */
export const kindOf = (key: string): string => key.split(/\d/, 1).join();

const NICKNAMES = {
  yo: 'eleven',
  'yo eleven': 'eleven',
  aces: 'two',
  'snake eyes': 'two',
  'ace deuce': 'three',
  boxcars: 'twelve',
  midnight: 'twelve',
  seven: 'any seven',
  'big red': 'any seven',
  craps: 'any craps',
  ce: 'c and e',
  whirl: 'world',
  'all small': 'small',
  'all tall': 'tall',
  dont: "don't pass",
  dp: "don't pass",
  dc: "don't come",
};

const KEYS = new Map([...SPOTS.keys()].map((name) => [name, keyOf(name)]));
const BY_KEY = new Map([
  ...[...KEYS].map(([name, key]) => [key, name] as const),
  ...Object.entries(NICKNAMES).map(([nickname, name]) => [keyOf(nickname), name] as const),
]);

const ODDS = [...SPOTS.keys()].filter((name) => name.includes('odds'));
/** The spots that chips can be put on. */
const BETS = [...SPOTS].filter(([, { opens }]) => opens !== 'never').map(([name]) => name);
/** What a misspelt bet is held against. A key has 11 for "eleven", so the names are there too. */
const SPELLINGS = new Map([
  ...BETS.map((name) => [name.replace(/[ ']/g, ''), name] as const),
  ...[...SETS.keys()].map((name) => [keyOf(name), name] as const),
  ...[...BY_KEY].filter(([, name]) => BETS.includes(name)),
]);

/** These may be two faces or a total. */
const UNCLEAR_HOPS = new Map([
  ['hop11', ['hop 1-1', 'hop 5-6']],
  ['hop12', ['hop 1-2', 'hop 6-6']],
]);

const SETS_BY_KEY = new Map([...SETS].map(([name, set]) => [keyOf(name), set]));

/** "Inside", or "place inside" as some say it. */
export const setNamed = (bet: string): Bet[] | undefined =>
  SPOTS.has(bet) || bet.length > MAX_LENGTH ? undefined : SETS_BY_KEY.get(keyOf(bet).replace(/^place/, ''));

/** The spots that `on` may mean. It is several only when odds are named without their bet, as in "odds" or "odds 6". */
export function spotsMeant(on: string, point: number | null = null): string[] {
  if (SPOTS.has(on)) return [on];
  if (on.length > MAX_LENGTH) refuse('craps.bet-too-long', { typed: on });
  const said = keyOf(on);
  if (UNCLEAR_HOPS.has(said)) refuse('craps.near-bet', { typed: on, choices: namesOf(UNCLEAR_HOPS.get(said) ?? []) });
  const key = said.replace(/^hop(\d)-?(\d)$/, (_, a: string, b: string) => `hop${[a, b].sort().join('-')}`);
  const exact = BY_KEY.get(key);
  const meant = exact ? [exact] : oddsMeant(key, point);
  if (meant.length > 0) return meant;
  const spots = severalIn(key);
  if (spots.length > 0) refuse('craps.several-bets', { typed: on, spots });
  const near = nearestTo(key);
  if (near.length === 0) refuse('craps.unknown-bet', { typed: on });
  return refuse('craps.near-bet', { typed: on, choices: namesOf(near) });
}

/** The spots that half-typed text could become, in the layout's order. */
export function spotsLike(text: string): string[] {
  const key = keyOf(text.slice(0, MAX_LENGTH));
  const meant = unlessRefused(() => spotsMeant(text)) ?? [];
  return [...KEYS].filter(([name, own]) => own.includes(key) || meant.includes(name)).map(([name]) => name);
}

export const setsLike = (text: string): string[] =>
  [...SETS.keys()].filter((name) => keyOf(name).includes(keyOf(text.slice(0, MAX_LENGTH))));

/** The odds that fit as much as was said of their side, their flat bet and their number. */
function oddsMeant(key: string, point: number | null): string[] {
  const said = key.includes('odds') && key.replace(/(?:take|free)?odds/, '').match(/^(dont|lay)?(pass|come)?(\d*)$/);
  if (!said) return [];
  const [, dont, flat, number] = said;
  return ODDS.filter(
    (name) =>
      (!(dont || flat) || name.startsWith("don't") === Boolean(dont)) &&
      name.includes(flat ?? '') &&
      (!number || Number(name.match(/\d+/)?.[0] ?? point) === Number(number)),
  );
}

/** The bets in "6 and 8" or "hardways". They are only suggested, since their amount may be for each or for all. */
function severalIn(key: string): string[] {
  if (/^(?:all)?hards?$/.test(key)) return BETS.filter((name) => name.startsWith('hard'));
  const kind = kindOf(key) || (key.includes('and') ? 'place' : 'hop');
  const numbers = key.slice(kindOf(key).length).split(/and|-/);
  const spots = numbers.map((number) => `${kind} ${number}`);
  return spots.length > 1 && spots.every((spot) => BETS.includes(spot)) ? spots : [];
}

/** The nearest numbers for a bet of a known kind, and otherwise the nearest spelling. Nothing if none is close. */
function nearestTo(key: string): string[] {
  const kind = kindOf(key) || (key.includes('-') ? 'hop' : 'place');
  const family = BETS.filter((name) => /\d$/.test(name) && kindOf(KEYS.get(name) ?? '') === kind);
  if (!key || family.length === 0) {
    const name = SPELLINGS.get(nearest(key, [...SPELLINGS.keys()]) ?? '');
    return name ? [name] : [];
  }
  const distance = (name: string): number => Math.abs(numberIn(name) - numberIn(key));
  const least = Math.min(...family.map(distance));
  if (least > MAX_NUMBERS_OFF) return [];
  return family.filter((name) => distance(name) === least).slice(0, 2);
}

/** A bet's number, or a hop's two faces as one. With none it is 7, the middle of the layout. */
function numberIn(name: string): number {
  const [first = 7, second = first] = (name.match(/\d+/g) ?? []).map(Number);
  return /^(?:hop|\d+-)/.test(name) ? 10 * Math.min(first, second) + Math.max(first, second) : first;
}

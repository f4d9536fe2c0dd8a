import { closest } from 'fastest-levenshtein';
import { refuse } from '../engines/refusal.ts';
import { listed, quoted } from '../engines/text.ts';
import { SPOTS } from './spots.ts';

const MAX_LENGTH = 60;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** A name as letters and digits alone, so that case, apostrophes, hyphens, spaces and "six" for 6 make no difference. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('&', ' and ')
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => (NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : word))
    .filter((word) => word !== 'line' && word !== 'bet' && word !== 'the' && word !== 'on')
    .join('')
    .replace('ʼ', '');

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
  'dont odds': "don't pass odds",
};

const BY_KEY = new Map([
  ...[...SPOTS.keys()].map((name) => [keyOf(name), name] as const),
  ...Object.entries(NICKNAMES).map(([nickname, name]) => [keyOf(nickname), name] as const),
]);

/** The spots that `on` may mean. It is several only when odds are named without their bet, as in "odds" or "odds 6". */
export function spotsMeant(on: string): string[] {
  const no = (why: string): never => refuse('bad-bet', `${quoted(on)} ${why}`);
  if (on.length > MAX_LENGTH) no('is too long to be a bet. Try pass, field or place 6.');
  const key = keyOf(on)
    .replace(/^hop(\d)(\d)$/, (_, a: string, b: string) => `hop${[a, b].sort().join('')}`)
    .replace(/^hardways?/, 'hard');
  const exact = BY_KEY.get(key);
  if (exact) return [exact];

  const odds = [...SPOTS.keys()].filter((name) => name.includes('odds'));
  const loose =
    key === 'odds'
      ? odds
      : odds.filter(
          (name) => keyOf(name.replace(/ \d+$/, '')) === key || keyOf(name.replace(/.*odds/, 'odds')) === key,
        );
  if (loose.length > 0) return loose;

  const kind = key.replace(/\d+$/, '');
  const family = [...SPOTS.keys()].filter(
    (name) => /\d$/.test(name) && keyOf(name).replace(/\d+$/, '') === (kind || 'place'),
  );
  if (key && family.length > 0) {
    const distance = (name: string): number =>
      Math.abs(Number(keyOf(name).replace(/\D/g, '')) - Number(key.slice(kind.length) || 6));
    const nearest = family.toSorted((a, b) => distance(a) - distance(b)).slice(0, 2);
    no(`isn't on the layout. The nearest is ${listed(nearest, 'or')}.`);
  }
  return no(`isn't a craps bet. The nearest is ${BY_KEY.get(closest(key || 'pass', [...BY_KEY.keys()]))}.`);
}

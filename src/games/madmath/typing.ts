import { plainDigits } from '../../common/digits.ts';
import { refuse } from '../../common/refusal.ts';
import { oneLine } from '../../common/text.ts';

/** The most characters that a problem or an answer may have. */
export const MAX_TYPED = 100;
const MAX_STORED = 24;

/** A pattern for a whole number without its sign: 1000, 1,000, 1 000 or 1'000. */
export const WHOLE = String.raw`(?:[1-9]\d{0,2}(?:[, ']\d{3})+|\d+)`;

/** What can't be seen, and the frame of an emoji keyboard's 7️⃣. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;

// Applied in order. Unicode's own folding is used on some characters only, as it would read 2² as 22 and 3½ as 31/2.
const SPELLINGS: [RegExp, string][] = [
  [/\s+/g, ' '],
  [/[\p{Pd}−˗➖ーｰ]|minus|negative/gu, '-'],
  [/[➕﹢\ufb29]|plus/g, '+'],
  // Cyrillic and Greek keyboards have an x of their own.
  [/[×*﹡·⋅∙•∗✕✖⨯╳хχ]|times|multiplied by/g, 'x'],
  [/[÷:∶⁄∕➗]|divided by|over/g, '/'],
  [/’/g, "'"],
  [/؟/g, '?'],
];

/** Typed arithmetic with one spelling for each sign, and single spaces. */
export function tidy(typed: string): string {
  if (typed.length > MAX_TYPED) refuse('madmath.too-long', { max: MAX_TYPED });
  const unfolded = plainDigits(typed.replace(UNSEEN, '')).replace(
    /(?:(\d)\s*)?([¼-¾⅐-⅞])/g,
    (_, digit = '0', fraction) => `${digit} ${fraction.normalize('NFKC')}`,
  );
  return SPELLINGS.reduce((text, [spelling, sign]) => text.replace(spelling, sign), unfolded.toLowerCase()).trim();
}

/** An answer as it is kept, to be shown later. */
export const asStored = (typed: string): string => oneLine(tidy(typed), MAX_STORED);

/** The value of a signed `WHOLE`. A BigInt has no negative zero. */
export const wholeOf = (text: string): bigint => BigInt(text.replace(/[^-\d]/g, ''));

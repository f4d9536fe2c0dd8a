import { phrase } from '../../common/phrase.ts';
import { refuse, unlessRefused } from '../../common/refusal.ts';
import { type Problem, parseProblem } from './problem.ts';
import { tidy, wholeOf } from './typing.ts';

/** A division that doesn't come out whole. */
export const needsHint = ({ left, operation, right }: Problem): boolean => operation === '/' && left % right !== 0;

/** A problem's exact result. It is not reduced, as a remainder depends on the divisor. */
interface Exact {
  dividend: bigint;
  divisor: bigint;
}

function solve({ left, operation, right }: Problem): Exact {
  const [a, b] = [BigInt(left), BigInt(right)];
  return { dividend: { '+': a + b, '-': a - b, x: a * b, '/': a }[operation], divisor: operation === '/' ? b : 1n };
}

/** The result as a float: good for showing, never for judging. */
export function resultOf(problem: Problem): number {
  const { dividend, divisor } = solve(problem);
  return dividend === 0n ? 0 : Number(dividend) / Number(divisor);
}

/** Whether the result has too many places to be shown exactly. */
export function isRounded(problem: Problem): boolean {
  const { dividend, divisor } = solve(problem);
  return (dividend * 1000n) % divisor !== 0n;
}

/** "84", "3.5" or "0.33". A small result gets enough places to show two figures. */
export function formatAnswer(problem: Problem, locale = 'en'): string {
  const result = resultOf(problem);
  if (!isRounded(problem)) return result.toLocaleString(locale);
  const places = Math.max(2, 1 - Math.floor(Math.log10(Math.abs(result))));
  return result.toLocaleString(locale, { minimumFractionDigits: places, maximumFractionDigits: places });
}

/**
 * Whether `typed` is right, in any of the ways that it can be read. A refusal depends on the answer's form and never
 * on how close it is, so that refusals can't be used to feel for the result.
 */
export function isRight(problem: Problem, typed: string): boolean {
  const exact = solve(problem);
  const text = tidy(typed)
    .replace(/^(?:[=≈~]|about) ?| ?[.!?]$/g, '')
    .replace(/^\( ?(-.*?) ?\)$/, '$1')
    .replace(/([-+]) /g, '$1')
    .replace(/^\+(?!-)/, '');
  const readings = [asDecimal, asRemainder, asMixedNumber].flatMap((read) => read(text, exact));
  // This comes first because "1 234/1000" is both the right mixed number and the question.
  if (readings.includes(true)) return true;
  const rounding = needsHint(problem) ? phrase('madmath.rounding') : undefined;
  if (isQuestion(problem, text)) refuse('madmath.question-back', { advice: rounding ?? phrase('madmath.work-it-out') });
  readings.push(...asFraction(text, exact));
  if (readings.length === 0) refuse('madmath.no-number', { typed, advice: rounding ?? phrase('madmath.use-digits') });
  return readings.includes(true);
}

/** Signs don't count: moving the minus of 7 ÷ -2 is no more work than copying it. */
function isQuestion(problem: Problem, text: string): boolean {
  const unsigned = ({ left, operation, right }: Problem): string => `${Math.abs(left)}${operation}${Math.abs(right)}`;
  const echo = unlessRefused(() => parseProblem(text.replaceAll(/\.(?=\d{3})/g, ','), 'mad'));
  return echo !== undefined && unsigned(echo) === unsigned(problem);
}

const abs = (value: bigint): bigint => (value < 0n ? -value : value);
const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? abs(a) : gcd(b, a % b));

// Each reader below gives a verdict for every way that it can read the text, and none if it can't.

const DECIMALS = [
  /^(-?(?:[1-9]\d{0,2}(?:[, ']\d{3})+|\d*))(?:\.(\d+))?$/,
  // With a decimal comma, except that 1,000 is a thousand and never one.
  /^(?!-?[1-9]\d{0,2},000$)(-?(?:[1-9]\d{0,2}(?:[. ']\d{3})+|\d*))(?:,(\d+))?$/,
];

function asDecimal(text: string, { dividend, divisor }: Exact): boolean[] {
  return DECIMALS.flatMap((pattern) => {
    const [, whole = '', places = ''] = pattern.exec(text) ?? [];
    if (!/\d/.test(whole + places)) return [];
    const miss = abs(wholeOf(whole + places) * divisor - dividend * 10n ** BigInt(places.length));
    // Rounding moves a number by at most half of its last place, so an exact half may go either way.
    return miss === 0n || (places.length >= 2 && 2n * miss <= abs(divisor));
  });
}

/** Where only a whole number can stand, a point groups its thousands just as a comma does. */
const GROUPED = String.raw`(?:[1-9]\d{0,2}(?:[., ']\d{3})+|\d+)`;

const REMAINDER = new RegExp(
  `^(-?${GROUPED}),? ?(?:(?:with|and) (?:an? )?)?(?:r|rem|rest|remainder)(?: of|[./]| ?=)? ?([-+]?${GROUPED})$`,
);

function asRemainder(text: string, { dividend, divisor }: Exact): boolean[] {
  const [, quotient, remainder] = REMAINDER.exec(text) ?? [];
  if (!quotient || !remainder) return [];
  return [wholeOf(quotient) * divisor + wholeOf(remainder) === dividend && abs(wholeOf(remainder)) < abs(divisor)];
}

const MIXED_NUMBER = new RegExp(`^(-?)(${GROUPED}) (?:and )?(${GROUPED}) ?/ ?(${GROUPED})$`);

/** The fraction must be less than one, or "0 7/2" would answer 7 ÷ 2. */
function asMixedNumber(text: string, { dividend, divisor }: Exact): boolean[] {
  const [, minus, whole, top, bottom] = MIXED_NUMBER.exec(text) ?? [];
  if (!whole || !top || !bottom || wholeOf(top) >= wholeOf(bottom)) return [];
  const size = wholeOf(whole) * wholeOf(bottom) + wholeOf(top);
  return [(minus ? -size : size) * divisor === dividend * wholeOf(bottom)];
}

const FRACTION = new RegExp(`^(-?${GROUPED}) ?/ ?(${GROUPED})$`);

/** Only in lowest terms: 1/3 answers 2 ÷ 6, but 70/20 is just 7 ÷ 2 in disguise. */
function asFraction(text: string, { dividend, divisor }: Exact): boolean[] {
  const [, top, bottom] = FRACTION.exec(text) ?? [];
  if (!top || !bottom || wholeOf(bottom) === 0n || gcd(wholeOf(top), wholeOf(bottom)) !== 1n) return [];
  return [wholeOf(top) * divisor === dividend * wholeOf(bottom)];
}

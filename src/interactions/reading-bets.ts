// Typed bets, from a person's language into English and back.
import { plainDigits } from '../common/digits.ts';
import { refuse, unlessRefused } from '../common/refusal.ts';
import { nearest } from '../common/spelling.ts';
import type { Amount } from '../games/engines/amount.ts';
import { beingTyped, centsIn, entriesOf } from '../games/engines/entry.ts';
import type { Language } from '../locales/language.ts';
import { folded } from '../locales/vocabulary.ts';
import { MAX_TYPED_BETS } from '../views/casino/controls.ts';
import { type Input, type Languages, typed } from './input.ts';
import { isAllEnglish, noteTyped, readAmount, vocabularyFor } from './reading.ts';

/** How a game's bets are typed. Their words are under `words.TOPIC` in the catalogues. */
export interface BetTyping {
  topic: string;
  /** Whether this is one bet, in English. */
  isBet(bet: string): boolean;
}

const SUM = String.raw`\d(?:[\d.,'’]*\d)?(?:\s\d{3}(?!\d))*(?:,\d\d?)?k?`;
/** A bet's own amount, with its sign on either side. It takes its commas with it, as in "2,50 $ rot". */
const OWN_AMOUNT = new RegExp(String.raw`(?<=^|,)(\s*)(?:\$\s*(${SUM})|(${SUM})\s*\$)(?![\d.,'’])\s*`, 'giu');

/** Each bet's own amount as "$2,50 ", which is where the rules look for it. */
function dollarsFirst(t: Language, on: string): string {
  if (t.code === 'en') return on;
  return plainDigits(on).replace(OWN_AMOUNT, (typed, space: string, after = '', before = '', at: number) => {
    // "rot,17,20 $ schwarz" may be two bets or three.
    if (at > 0 && !space && before.includes(',')) refuse('bet.comma-unclear', { typed });
    return `${space}$${`${after}${before}`.replace(/\s/g, '')} `;
  });
}

/** One bet in English. What is English already stays so, whatever it might mean in another language. */
export function readBet(context: Languages, { topic, isBet }: BetTyping, typed: string): string {
  if (isAllEnglish(context) || typed.length > MAX_TYPED_BETS || !/\p{L}/u.test(typed) || isBet(typed)) return typed;
  const { words, translate } = vocabularyFor(context, topic);
  // A "to" that joins no two numbers was a preposition, as in "al rojo".
  const english = translate(typed)?.replace(/(?<!\d )\bto |\bto(?! \d)\b/g, '');
  // Many languages put the number first, as in "8 duro".
  const readings = english ? [english, english.replace(/^([\d-]+) (\D+)$/, '$2 $1')] : [];
  const bet = readings.find(isBet);
  if (bet) return noteTyped(context, bet, typed);

  const word = folded(typed).replace(/[\d-]/g, '').trim();
  const near = words.has(word) ? undefined : words.get(nearest(word, [...words.keys()]) ?? '');
  if (near?.meaning && near.spelling !== near.meaning) refuse('bet.near-word', { typed, word: near.spelling });
  return english ? noteTyped(context, english.trim(), typed) : typed;
}

/** All that was typed in `on`, in English. */
function readBets(context: Languages, typing: BetTyping | undefined, on: string): string {
  if (isAllEnglish(context) || on.length > MAX_TYPED_BETS) return on;
  const entries = entriesOf(dollarsFirst(context.t, on)).map(({ dollars, bet }) => {
    const own = dollars && `$${centsIn(dollars, context.t) / 100} `;
    return own + (typing ? readBet(context, typing, bet.trim()) : bet.trim());
  });
  return entries.join(', ');
}

/** An amount and its bets, by default from the form that asks for them. */
export const readEntry = (
  context: Input & Languages,
  typing: BetTyping | undefined,
  amount = typed(context, 'amount'),
  on = typed(context, 'on'),
): [Amount, string] => [readAmount(context, amount), readBets(context, typing, on)];

/** Bets that are kept in English, as this person would type them. */
export function writeBets(t: Language, on: string): string {
  if (t.code === 'en') return on;
  const entries = entriesOf(on).map(({ dollars, bet }) => {
    const own = dollars && `${t.brief(centsIn(dollars))} `;
    return own + t.spot(bet.trim().toLowerCase());
  });
  const written = entries.join(', ');
  return written.length <= MAX_TYPED_BETS ? written : on;
}

/** Half-typed bets. Those that are finished are in English, and so is `meant`, as far as the last can be told. */
export function readUnfinished(
  context: Languages,
  typing: BetTyping,
  text: string,
): ReturnType<typeof beingTyped> & { meant: string } {
  const { earlier, before, start } = beingTyped(unlessRefused(() => dollarsFirst(context.t, text)) ?? text);
  const read = (bet: string): string => unlessRefused(() => readBet(context, typing, bet.trim())) ?? bet;
  return { earlier: earlier.map(read), before, start, meant: read(start) };
}

/** Whether one of the words of a bet's name, in the person's language or the server's, begins with `start`. */
export const isNamedLike = ({ t, publicT }: Languages, name: string, start: string): boolean =>
  [t, publicT].some(({ code, spot }) => code !== 'en' && ` ${folded(spot(name))}`.includes(` ${folded(start)}`));

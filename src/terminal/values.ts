import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { type APIApplicationCommandOptionChoice, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { plainDigits } from '../common/digits.ts';
import { refuse } from '../common/refusal.ts';
import type { Input, Upload } from '../interactions/input.ts';
import type { Option } from '../interactions/options.ts';
import { hostLanguage } from '../locales/host.ts';
import { folded, vocabularyOf } from '../locales/vocabulary.ts';
import { MAX_FILE_BYTES } from '../score-files/limits.ts';
import type { Directory } from './names.ts';

/** An option with its name. */
export type Slot = Option['json'] & { name: string };

const YES = /^(y|yes|true|on)$/i;
const NO = /^(n|no|false|off)$/i;
const LIKE_A_PATH = /\.[a-z]\w*$|^[.~]*\/\w|[a-z]{3}.*[/\\]/i;

const inEnglish = (word: string): string => vocabularyOf('answer', [hostLanguage()]).translate(word) ?? word;

const choicesIn = (slot: Slot): APIApplicationCommandOptionChoice[] => ('choices' in slot && slot.choices) || [];

/** The words that an option takes, if it takes only a few. */
export const choicesOf = (slot: Slot): string[] =>
  slot.type === Type.Boolean ? ['yes', 'no'] : choicesIn(slot).map(({ value }) => String(value));

export const isText = (slot: Slot): boolean => slot.type === Type.String && choicesOf(slot).length === 0;

/** Whether a word with no option's name before it could be meant for this one. */
export function suits(slot: Slot, word: string): boolean {
  if (slot.type === Type.Attachment) return LIKE_A_PATH.test(word) || existsSync(word);
  if (slot.type === Type.Integer) return /^[-+]?\d/.test(plainDigits(word));
  if (slot.type === Type.Boolean) return YES.test(inEnglish(word)) || NO.test(inEnglish(word));
  return choicesOf(slot).length === 0 || choiceOf(slot, word) !== undefined;
}

/** What Discord would have sent for `text`, with the checks that its client would have made. */
export function valueFor(slot: Slot, text: string, { people, channels }: Directory): Input['values'][string] {
  const wrong = { name: slot.name, typed: text };
  const notAChoice = (): never => refuse('input.not-a-choice', { ...wrong, choices: choicesOf(slot) });
  switch (slot.type) {
    case Type.User:
      return { ...people.named(text), isBot: false };
    case Type.Channel:
      return channels.named(text).id;
    case Type.Attachment:
      return upload(text);
    case Type.Boolean:
      return suits(slot, text) ? YES.test(inEnglish(text)) : notAChoice();
    case Type.Integer: {
      const { min_value: min = Number.MIN_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = slot;
      const digits = plainDigits(text);
      const fits = /^[-+]?\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max;
      return fits ? Number(digits) : refuse('input.out-of-range', { ...wrong, min, max });
    }
    default:
      return isText(slot) ? text : (choiceOf(slot, text) ?? notAChoice());
  }
}

/** A choice is typed as its value, or by the name that Discord would show for it. */
function choiceOf(slot: Slot, text: string): string | undefined {
  const means = (word = ''): boolean => folded(word).replace(/[\s-]/g, '') === folded(text).replace(/[\s-]/g, '');
  const choices = choicesIn(slot);
  const chosen =
    choices.find(({ value }) => means(String(value))) ??
    choices.find(({ name, value }) => means(hostLanguage().find(`choice.${slot.name}.${value}`) ?? name));
  return chosen && String(chosen.value);
}

function upload(typed: string): Upload {
  const path = typed.replace(/^~(?=\/)/, homedir());
  if (!existsSync(path)) refuse('terminal.no-file', { typed });
  if (!statSync(path).isFile()) refuse('terminal.not-a-file', { typed });
  try {
    const file = openSync(path, 'r');
    // One byte past the limit is enough to know that it is too large.
    const bytes = Buffer.alloc(MAX_FILE_BYTES + 1);
    const size = readSync(file, bytes);
    closeSync(file);
    return { name: basename(path), size, ...(size <= MAX_FILE_BYTES && { bytes: bytes.subarray(0, size) }) };
  } catch {
    return refuse('terminal.unreadable-file', { typed });
  }
}

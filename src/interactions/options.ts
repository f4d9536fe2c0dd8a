import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import type { PlainCode } from '../common/phrase.ts';
import { type CommandContext, Upload, User } from './input.ts';

type Unnamed<T> = T extends unknown ? Omit<T, 'name'> : never;
export type Suggest = (context: CommandContext, text: string) => Promise<{ name: string; value: string }[]>;

/** One option of a slash command: how Discord is told of it, and how its value is read. */
export interface Option<Value = unknown> {
  json: Unnamed<APIApplicationCommandBasicOption> & { description: PlainCode };
  Value: z.ZodType<Value>;
  suggest?: Suggest;
}

export const optional = <Value>(option: Option<Value>): Option<Value | undefined> => ({
  ...option,
  json: { ...option.json, required: false },
  Value: option.Value.optional(),
});

/** Discord's clients sometimes send a suggestion's name, as in "red · pays 1:1", in place of its value. */
export const withoutHint = (typed: string): string => typed.split(' · ', 1)[0] ?? '';

export const text = (description: PlainCode, suggest?: Suggest): Option<string> => ({
  json: { type: Type.String, description, required: true, ...(suggest && { autocomplete: true }) },
  Value: suggest ? z.string().transform(withoutHint) : z.string(),
  suggest,
});

/** Each word is shown as the catalogues' `choice.OPTION.WORD`, or else by `nameOf`. */
export const oneOf = <const Word extends string>(
  description: PlainCode,
  words: readonly Word[],
  nameOf: (word: Word) => string = String,
): Option<Word> => ({
  json: {
    type: Type.String,
    description,
    required: true,
    choices: words.map((word) => ({ name: nameOf(word), value: word })),
  },
  Value: z.literal(words),
});

export const whole = (description: PlainCode, min: number, max: number): Option<number> => ({
  json: { type: Type.Integer, description, required: true, min_value: min, max_value: max },
  Value: z.int().min(min).max(max),
});

export const yesOrNo = (description: PlainCode): Option<boolean> => ({
  json: { type: Type.Boolean, description, required: true },
  Value: z.boolean(),
});

export const user = (description: PlainCode): Option<User> => ({
  json: { type: Type.User, description, required: true },
  Value: User,
});

/** Its value is the channel's id. No kinds are listed, since Discord's OpenAPI description lacks the media channel. */
export const channel = (description: PlainCode): Option<string> => ({
  json: { type: Type.Channel, description, required: true },
  Value: z.string(),
});

export const file = (description: PlainCode): Option<Upload> => ({
  json: { type: Type.Attachment, description, required: true },
  Value: Upload,
});

/** The most that autocomplete may offer. */
export const MAX_CHOICES = 25;
export const MAX_CHOICE_LENGTH = 100;

/** A suggestion that finishes what stands `before` it, with as many of its hints as there is room for. */
export function suggestion(before: string, ending: string, hints: string[]): { name: string; value: string } {
  const value = `${before} ${ending}`.trim();
  const name = [value, ...hints].join(' · ');
  return name.length <= MAX_CHOICE_LENGTH || hints.length === 0
    ? { name, value }
    : suggestion(before, ending, hints.slice(0, -1));
}

// docs/privacy.md is translated line by line, each under a checksum of its English. So a line that has changed is
// shown in English until it is translated again, and never as it used to be.
import { crc32 } from 'node:zlib';
import type { Language } from './language.ts';

/** Ends a line that holds only where there is a game for money. */
const ABOUT_MONEY = ' <!-- money -->';

const textOf = (line: string): string => line.replace(ABOUT_MONEY, '');
const codeOf = (line: string): string => `policy.${crc32(textOf(line)).toString(16).padStart(8, '0')}`;

/** The policy as a catalogue, for translators. */
export const policySentences = (policy: string): Record<string, string> =>
  Object.fromEntries((policy.match(/.+/g) ?? []).map((line) => [codeOf(line), textOf(line)]));

export const policyIn = (t: Language, policy: string, hasMoney: boolean): string =>
  policy
    .split(/\r?\n/)
    .filter((line) => hasMoney || !line.endsWith(ABOUT_MONEY))
    .map((line) => t.find(codeOf(line)) ?? textOf(line))
    .join('\n');

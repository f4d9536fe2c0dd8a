// docs/privacy.md is translated line by line, each under a checksum of its English. So a line that has changed is
// shown in English until it is translated again, and never as it used to be.
import { crc32 } from 'node:zlib';
import type { Language } from './language.ts';

export const policyCode = (line: string): string => `policy.${crc32(line).toString(16).padStart(8, '0')}`;

export const translatedPolicy = (t: Language, policy: string): string =>
  policy.replace(/.+/g, (line) => t.find(policyCode(line)) ?? line);

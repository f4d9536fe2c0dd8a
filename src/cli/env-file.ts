import { existsSync, readFileSync } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';
import { fail } from '../common/failure.ts';

export const ENV_FILE = '.env';
const TOKEN_LINE = /^\s*(export\s+)?DISCORD_TOKEN\s*[=:]/;

/** UTF-8, unless a byte-order mark says otherwise. As a mere default, a `<meta charset>` in the text would override it. */
export const decode = (bytes: Buffer): string => decodeBuffer(bytes, { transportLayerEncodingLabel: 'utf-8' });

/** What `decode` leaves in place of bytes that are not UTF-8. */
export const isGarbled = (text: string): boolean => text.includes('\ufffd');

export function readEnvFile(): string {
  let text: string;
  try {
    text = existsSync(ENV_FILE) ? decode(readFileSync(ENV_FILE)) : '';
  } catch (error) {
    return fail(
      'bad-config',
      `${ENV_FILE} can't be read (${error instanceof Error ? error.message : error}). Make it a file that you may read.`,
    );
  }
  // As when PowerShell's >> adds a line. dotenv would skip that line without a word.
  if (text.includes('\0')) fail('bad-config', `${ENV_FILE} is not all in one encoding. Write it again as UTF-8.`);
  return text;
}

/** The text of a `.env` with this token in place of any other, and its other lines as they were. */
export function withToken(text: string, token: string): string {
  const lines = text.trim() ? text.trimEnd().split(/\r\n?|\n/) : [];
  const at = lines.findIndex((line) => TOKEN_LINE.test(line));
  const kept = lines.filter((line) => !TOKEN_LINE.test(line));
  if (kept.some(isGarbled))
    fail(
      'bad-config',
      `${ENV_FILE} has a letter that is not UTF-8, and writing it would lose that letter. Save it again as UTF-8.`,
    );
  return `${kept.toSpliced(at < 0 ? kept.length : at, 0, `DISCORD_TOKEN=${token}`).join('\n')}\n`;
}

import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import type { Reading } from '../games/bowling/replay.ts';
import { checkFileSize } from './limits.ts';
import { readScores } from './read.ts';

const detectEncodings = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];

export const decodeText = (bytes: Buffer): string =>
  iconv.decode(bytes, detect(bytes, { detectEncodings }).encoding ?? 'UTF-8');

/** The games in a person's file. Its libraries are large, so the bot calls this only in its file worker. */
export async function readScoreFile(bytes: Uint8Array, players?: number): Promise<Reading> {
  checkFileSize(bytes.length);
  return readScores(decodeText(Buffer.from(bytes)), players);
}

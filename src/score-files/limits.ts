import { refuse } from '../common/refusal.ts';

export const MAX_FILE_BYTES = 2 ** 20;
export const MAX_GAMES = 5000;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse('score-file.too-large', { megabytes: MAX_FILE_BYTES / 2 ** 20 });
}

import { refuse } from '../games/engines/refusal.ts';

export const MAX_FILE_BYTES = 2 ** 20;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse('file-too-large', 'A score file may be 1 MB at most.');
}

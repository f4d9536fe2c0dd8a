import { refuse } from '../common/refusal.ts';
import { checkFileSize, MAX_FILE_BYTES } from '../score-files/limits.ts';
import type { Upload } from './input.ts';

const DOWNLOAD_WITHIN_MS = 20_000;

/** Checks the stated size first, and stops at the limit in case that was wrong. */
export async function bytesOf({ size, bytes, url }: Upload): Promise<Uint8Array> {
  checkFileSize(size);
  const fetched = bytes ?? (url ? await download(url).catch(() => undefined) : undefined);
  if (!fetched) refuse('file.no-download');
  checkFileSize(fetched.length);
  return fetched;
}

async function download(url: string): Promise<Uint8Array | undefined> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_WITHIN_MS) });
  if (!response.ok) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_FILE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

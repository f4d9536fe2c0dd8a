import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { type Phrase, phrase } from '../common/phrase.ts';

export const FOLDER = 'data';

/** Saves an attached file under a name that is free, and says where it went. */
export function save({ name, data }: { name: string; data: Uint8Array }): Phrase {
  const { name: stem, ext, base } = parse(name);
  let path = join(FOLDER, base);
  for (let copy = 2; existsSync(path); copy++) path = join(FOLDER, `${stem}-${copy}${ext}`);
  try {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(path, data, { flag: 'wx' });
    return phrase('terminal.saved', { path });
  } catch {
    return phrase('terminal.not-saved', { file: base, folder: FOLDER });
  }
}

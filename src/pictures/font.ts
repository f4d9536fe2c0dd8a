import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

export const FONT = 'Pinwheel';

const require = createRequire(import.meta.url);
const file = readFileSync(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'));
if (!GlobalFonts.register(file, FONT)) throw new Error('The font for pictures could not be loaded.');

/** Where each of a list of fixed-size records starts. */
const records = (start: number, count: number, bytes: number): number[] =>
  Array.from({ length: count }, (_, index) => start + index * bytes);

/**
 * The ranges of characters in the font, from its TrueType character map (format 12). The canvas can't be asked:
 * it borrows a missing character from whatever the host has installed, or draws a box.
 */
function readRanges(): { first: number; last: number }[] {
  const entry = records(12, file.readUInt16BE(4), 16).find((at) => file.toString('latin1', at, at + 4) === 'cmap');
  const cmap = entry && file.readUInt32BE(entry + 8);
  const maps = cmap
    ? records(cmap + 4, file.readUInt16BE(cmap + 2), 8).map((at) => cmap + file.readUInt32BE(at + 4))
    : [];
  const map = maps.find((at) => file.readUInt16BE(at) === 12);
  if (!map) throw new Error('The font for pictures has no character map.');
  return records(map + 16, file.readUInt32BE(map + 12), 12).map((at) => ({
    first: file.readUInt32BE(at),
    last: file.readUInt32BE(at + 4),
  }));
}

const RANGES = readRanges();
// Even the emoji that the font has may be swapped for the host's, and piled-up accents would spill out of their line.
const UNWANTED = /[\p{Extended_Pictographic}\p{Variation_Selector}\p{C}\p{Me}]|(?<=\p{M}{2})\p{M}/gu;

function hasGlyph(character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return RANGES.some(({ first, last }) => first <= code && code <= last);
}

/** As much of a name as the font can draw, or the fallback if that leaves no letter or digit. */
export function drawable(name: string, fallback: string): string {
  // NFKC turns the fancy and full-width alphabets of nicknames into plain letters.
  const characters = [...name.replace(/\s/g, ' ').replace(UNWANTED, '').normalize('NFKC')];
  const kept = characters.filter(hasGlyph).join('').replace(/ +/g, ' ').trim();
  return /[\p{L}\p{N}]/u.test(kept) ? kept : fallback;
}

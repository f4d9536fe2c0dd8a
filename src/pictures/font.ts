import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { create, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';

export const FONT = 'Pinwheel';

const require = createRequire(import.meta.url);
const file = readFileSync(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'));
if (!GlobalFonts.register(file, FONT)) throw new Error('The font for pictures could not be loaded.');

// The rest of fontkit, with its shapers, would only take up memory.
registerFormat(TTFFont);
// The canvas can't be asked what the font has: it borrows a missing character from the host, or draws a box.
const CHARACTERS = new Set((create(file) as TTFFont).characterSet);
// Even the emoji that the font has may be swapped for the host's, and piled-up accents would spill out of their line.
const UNWANTED = /[\p{Extended_Pictographic}\p{Variation_Selector}\p{C}\p{Me}]|(?<=\p{M}{2})\p{M}/gu;

const hasGlyph = (character: string): boolean => CHARACTERS.has(character.codePointAt(0) ?? 0);

/** As much of a name as the font can draw, or the fallback if that leaves no letter or digit. */
export function drawable(name: string, fallback: string): string {
  // NFKC turns the fancy and full-width alphabets of nicknames into plain letters.
  const characters = [...name.replace(/\s/g, ' ').replace(UNWANTED, '').normalize('NFKC')];
  const kept = characters.filter(hasGlyph).join('').replace(/ +/g, ' ').trim();
  return /[\p{L}\p{N}]/u.test(kept) ? kept : fallback;
}

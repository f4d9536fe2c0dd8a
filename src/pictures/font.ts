import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { create, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { graphemesOf, isolated } from '../common/text.ts';

const FAMILY = 'Pinwheel';

const require = createRequire(import.meta.url);
const file = readFileSync(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'));
if (!GlobalFonts.register(file, FAMILY)) throw new Error('The font for pictures could not be loaded.');

/** The canvas borrows what this font lacks from the host's fonts, and the weight makes those match. */
export const fontOf = (size: number): string => `bold ${size}px ${FAMILY}`;

// The rest of fontkit, with its shapers, would only take up memory.
registerFormat(TTFFont);
const BUNDLED = new Set((create(file) as TTFFont).characterSet);
/** Unicode promises never to give this a meaning, so it is drawn as the box that stands for any missing character. */
const NO_CHARACTER = '\u{10ffff}';
/** These steer how their neighbours are drawn, and need no glyph. */
const JOINER = /[\p{Join_Control}\p{Variation_Selector}\u{e0020}-\u{e007f}]/u;
// Piled-up accents would spill out of their line. Hebrew and the Indic scripts need three on a letter.
const UNWANTED = new RegExp(String.raw`(?!${JOINER.source})\p{C}|\ufe0f?\p{Me}|(?<=\p{M}{3})\p{M}`, 'gu');

const ruler = createCanvas(1, 1).getContext('2d');
ruler.font = fontOf(100);

function outlineOf(character: string): string {
  const size = ruler.measureText(character);
  return `${size.width} ${size.actualBoundingBoxRight} ${size.actualBoundingBoxAscent} ${size.actualBoundingBoxDescent}`;
}

export const isBundled = (character: string): boolean => BUNDLED.has(character.codePointAt(0) ?? 0);

/** The canvas can't be asked what the host has, so a character is measured against the box. */
const isOnHost = (character: string): boolean =>
  isBundled(character) || outlineOf(character) !== outlineOf(NO_CHARACTER);

const lettersIn = (text: string): number => text.match(/\p{L}/gu)?.length ?? 0;

/** As much of a name as the fonts can draw, or the fallback if that leaves too little to know it by. */
export function drawable(name: string, fallback: string, hasGlyph = isOnHost): string {
  // NFKC turns the fancy and full-width alphabets of nicknames into plain letters, but would split a vowel of Thai and Lao.
  const usual = name
    .replace(/\s/g, ' ')
    .replace(/[^\u0e33\u0eb3]+/g, (part) => part.normalize('NFKC'))
    .replace(UNWANTED, '');
  const kept = graphemesOf(usual)
    .filter((grapheme) => [...grapheme].every((character) => JOINER.test(character) || hasGlyph(character)))
    .join('')
    .replace(/ +/g, ' ')
    .trim();
  const isKnowable = /[\p{L}\p{N}\p{So}]/u.test(kept) && 2 * lettersIn(kept) >= lettersIn(usual);
  return isKnowable ? isolated(kept) : fallback;
}

import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { cleanName } from '../../src/common/text.ts';
import { drawable, isBundled } from '../../src/pictures/font.ts';
import { newCard, shortened } from '../../src/pictures/pen.ts';

const FAMILY = '👩‍👩‍👧';

test.each([
  ['Zoë Ωμέγα Юля', 'Zoë Ωμέγα Юля'],
  ['🎳 Ann 李 Lee', 'Ann Lee'],
  ['𝓐𝓷𝓷 Ｂ 1️⃣', 'Ann B 1'],
  [`x${'\u0301'.repeat(30)}`, 'x\u0301\u0301\u0301'],
  ['דנה 7', '\u2068דנה 7\u2069'],
  ['محمد', '\u2068محمد\u2069'],
  ['李小龙', 'Player 2'],
  ['李小龙 7x', 'Player 2'],
  ['สมชาย', 'Player 2'],
  [`(${FAMILY})`, 'Player 2'],
  ['', 'Player 2'],
])('on a host with no fonts, %j is drawn as %j', (name, drawn) => {
  expect(drawable(name, 'Player 2', isBundled)).toBe(drawn);
});

test.each(['山田太郎', 'प्रिया शर्मा', 'น้ำ', `${FAMILY}🇧🇷❤️`])('with every font, %s is drawn whole', (name) => {
  expect(drawable(name, 'Player 2', () => true)).toBe(name);
});

/** The files that have a character, according to fontconfig. Nothing where that isn't installed. */
const fontsWith = (character) =>
  spawnSync('fc-list', [`:charset=${character.codePointAt(0).toString(16)}`, 'file'], { encoding: 'utf8' }).stdout;

test.skipIf(process.platform !== 'linux' || !fontsWith('a')).each([...'山김कก🎳𓀀'])(
  '%s is drawn just if the host has it',
  (character) => {
    const isInstalled = /^\/usr\/share\/fonts\/.*\.[ot]t[fc]:/m.test(fontsWith(character));
    expect(drawable(character, 'Player 2')).toBe(isInstalled ? character : 'Player 2');
  },
);

test('a long name is cut between whole emoji', () => {
  expect(shortened(newCard(10, 10), FAMILY.repeat(20), 30, 300).replaceAll(FAMILY, '')).toBe('…');
});

test('a name keeps the non-joiner that it is spelled with, and no other', () => {
  expect(['علی\u200cرضا', '\u200cAn\u200cn'].map(cleanName)).toEqual(['علی\u200cرضا', 'Ann']);
});

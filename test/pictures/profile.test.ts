import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { isBundled } from '../../src/pictures/font.ts';
import { PALETTE, TOKEN_COLORS } from '../../src/pictures/palette.ts';
import { look, PURPLE } from './pixels.ts';

const CARD = { kind: 'profile', name: 'Ann', standIn: 'Player', token: PURPLE, count: '', titles: [], tiles: [] };

test('it shows the widget, and colours only the medals that are earned', async () => {
  const [none, one] = await Promise.all(
    [false, true].map((isEarned) => look({ ...CARD, medals: [{ mark: '200', hue: 1, isEarned }] })),
  );
  expect(none.find(TOKEN_COLORS.purple).filter(({ y }) => y < 150).length).toBeGreaterThan(2000);
  expect(none.find(PALETTE.mint)).toEqual([]);
  expect(one.find(PALETTE.mint).length).toBeGreaterThan(2000);
});

test('long names and titles keep off the edge', async () => {
  const long = 'W'.repeat(60);
  const picture = await look({ ...CARD, name: long, titles: [long, 'Kingpin'], medals: [] });
  for (const color of [PALETTE.cream, PALETTE.gold])
    expect(picture.find(color).filter(({ x }) => x > picture.width - 20)).toEqual([]);
});

test("no medal needs a font of the host's", () => {
  expect(ROUTES.games.badges.flatMap(({ mark }) => [...mark]).filter((sign) => !isBundled(sign))).toEqual([]);
});

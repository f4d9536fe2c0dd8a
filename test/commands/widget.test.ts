import { expect, test } from 'vitest';
import { newBot } from '../support/bot.ts';

const STAR = { shape: 'star', color: 'teal', size: 'small' };

test('its buttons recolour, resize, move and bounce it, within its canvas', async () => {
  const { ann } = await newBot();
  await ann.slash('widget', STAR);
  for (const label of ['Color', 'Size', 'Shape', 'Left', 'Up']) await ann.press(label);
  const nearTop = await ann.slash('widget');
  expect((await ann.press('Up')).labels).not.toContain('Up');
  await ann.press('Up', nearTop);
  expect((await ann.press('Animate')).message.picture).toMatchObject({
    kind: 'bounce',
    widget: { shape: 'heart', color: 'blue', size: 'medium', column: 2, row: 0 },
  });
});

test('it is saved, and marks their chips and their ball in any server', async () => {
  const { ann } = await newBot();
  await ann.inDm().slash('widget', { ...STAR, color: 'red' });
  await ann.inDm().slash('widget', { color: 'teal' });
  for (const [route, label] of [
    ['craps table', 'Pass'],
    ['roulette multiplayer table', 'Red'],
  ]) {
    await ann.slash(route);
    expect((await ann.press(label)).message.picture.chips).toMatchObject([{ token: STAR }]);
  }
  await ann.slash('bowl play');
  expect((await ann.press('Start')).message.picture.next.token).toEqual(STAR);
});

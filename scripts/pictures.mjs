// Plays a few games and saves the pictures that the bot draws for them, for the README: `npm run docs:pictures`.

import { writeFileSync } from 'node:fs';
import { createLog } from '../dist/cli/log.js';
import { ROUTES } from '../dist/commands/list.js';
import { router } from '../dist/interactions/router.js';
import { render } from '../dist/pictures/render.js';
import { createApp } from '../dist/sessions/app.js';
import { Store } from '../dist/store/store.js';
import { scriptedRandom } from '../dist/terminal/script.js';

const store = await Store.open(':memory:', 'write');
const random = scriptedRandom({ dice: '4-2,5-4', spins: '17' }, console.error);
const handle = router(createApp({ store, random, log: createLog('warn'), games: ROUTES.games }), ROUTES, 0);
let serial = 0;
let board = null;

/** `what` is a slash command, or the label of a button on the last board. */
async function act(name, what, values = {}) {
  const button = board?.components.flatMap((row) => row.components).find(({ label }) => label === what);
  const person = { id: String(name.charCodeAt(0)), name };
  const input = { id: String(++serial), serverId: '1', channelId: '1', person, values };
  const answer = await handle({ ...input, kind: button ? 'control' : 'command', route: button?.custom_id ?? what });
  if (answer.board) board = answer.message;
}
const save = () => writeFileSync(`docs/pictures/${board.picture.kind}.png`, render(board.picture));

await act('Ann', 'widget', { shape: 'star', color: 'yellow', size: 'large' });
await act('Bo', 'widget', { shape: 'heart', color: 'pink', size: 'large' });
await act('Cy', 'widget', { shape: 'diamond', color: 'blue', size: 'large' });

await act('Ann', 'craps table');
await act('Ann', 'Pass');
await act('Bo', "Don't pass");
await act('Ann', 'Roll');
await act('Ann', 'Full odds');
await act('Cy', 'Come');
await act('Ann', 'Roll');
for (const [name, on] of [
  ['Bo', 'place 8'],
  ['Cy', 'hard 6'],
  ['Bo', 'buy 4'],
])
  await act(name, 'craps bet', { amount: '12', on });
await act('Cy', 'Field');
save();

await act('Ann', 'roulette multiplayer table');
for (const [name, on] of [
  ['Ann', 'red, 17, 0-00'],
  ['Bo', 'dozen 2, 7-8-10-11, 32'],
  ['Cy', 'odd, 25-26-27, column 3'],
])
  await act(name, 'roulette bet', { amount: '5', on });
for (const name of ['Ann', 'Bo', 'Cy']) await act(name, 'Spin');
save();

await act('Ann', 'bowl play');
await act('Ann', 'Start');
await act('Ann', 'Bowl');
save();

await act('Ann', 'bowl replay', { rolls: 'Ann: X 7/ 9- X S81 8/ -6 X X X81; Bo: 9/ X X 72 8/ 9- X 6/ X 9/X' });
await act('Ann', 'Final score');
save();
await store.close();

// Plays three games and saves their boards as the README's picture: `npm run docs:pictures`. It needs Chromium.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { createLog } from '../dist/cli/log.js';
import { ROUTES } from '../dist/commands/list.js';
import { fairDraws } from '../dist/games/engines/fair.js';
import { router } from '../dist/interactions/router.js';
import { createApp } from '../dist/sessions/app.js';
import { Store } from '../dist/store/store.js';
import { scriptedRandom } from '../dist/terminal/script.js';
import { phones } from './phone.mjs';

const PICTURE = 'docs/pictures/phones.webp';
const SCALE = 1.5;
const BOWLING_SEED = '01';

const browser = ['chromium', 'chromium-browser', 'google-chrome'].find((name) => !spawnSync(name, ['--version']).error);
if (!browser) throw new Error('Install Chromium, or put it on the PATH.');

let nowMs = Date.UTC(2026, 0, 1);
let serial = 0;
const store = await Store.open(':memory:', 'write');
const random = {
  ...scriptedRandom({ dice: '4-2,5-4,4-4', spins: '17' }, console.error),
  draw: fairDraws(BOWLING_SEED, 'bowling'),
};
const app = createApp({ store, random, log: createLog('warn'), games: ROUTES.games, now: () => nowMs });
const handle = router(app, ROUTES, 0);

/** Each turn is who acts, a slash command or the label of a button on the board, and a command's options. */
async function play(channel, turns) {
  let message;
  for (const [name, what, values = {}] of turns) {
    nowMs += 1000;
    const button = message?.components.flatMap((row) => row.components).find(({ label }) => label === what);
    const person = { id: String(name.charCodeAt(0)), name };
    const input = { id: String(++serial), serverId: '1', channelId: channel, person, values };
    const answer = await handle({ ...input, kind: button ? 'control' : 'command', route: button?.custom_id ?? what });
    if (answer.refusal) throw new Error(`${name}'s "${what}" was refused: ${answer.refusal.code}`);
    if (answer.board) message = answer.message;
  }
  return { channel, message, nowMs };
}

async function screenshot({ html, width, height }) {
  const folder = mkdtempSync(join(tmpdir(), 'pinwheel-'));
  const [page, shot] = [join(folder, 'page.html'), join(folder, 'shot.png')];
  writeFileSync(page, html);
  const flags = [
    '--headless',
    '--disable-background-networking',
    '--disable-component-update',
    '--hide-scrollbars',
    '--default-background-color=00000000',
    `--force-device-scale-factor=${SCALE}`,
    // The window's frame takes some of its height. What is left over is cropped below.
    `--window-size=${width},${height + 200}`,
    `--user-data-dir=${folder}`,
    `--screenshot=${shot}`,
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  execFileSync(browser, [...flags, pathToFileURL(page).href], { stdio: 'pipe' });
  const canvas = createCanvas(width * SCALE, height * SCALE);
  canvas.getContext('2d').drawImage(await loadImage(shot), 0, 0);
  rmSync(folder, { recursive: true });
  return canvas.encode('webp', 90);
}

await play('lobby', [
  ['Ann', 'widget', { shape: 'star', color: 'yellow', size: 'large' }],
  ['Bo', 'widget', { shape: 'heart', color: 'pink', size: 'large' }],
  ['Cy', 'widget', { shape: 'diamond', color: 'blue', size: 'large' }],
]);

const bowling = await play('bowling', [['Ann', 'bowl play'], ['Ann', 'Start'], ...Array(4).fill(['Ann', 'Bowl'])]);

const craps = await play('craps', [
  ['Ann', 'craps table'],
  ['Ann', 'Pass'],
  ['Bo', 'Pass'],
  ['Ann', 'Roll'],
  ['Ann', 'Full odds'],
  ['Cy', 'Come'],
  ['Ann', 'Roll'],
  ['Bo', 'craps bet', { amount: '30', on: 'place 8, $10 place 4' }],
  ['Cy', 'craps bet', { amount: '5', on: 'hard 6' }],
  ['Ann', 'Roll'],
]);

const roulette = await play('roulette', [
  ['Ann', 'roulette multiplayer table'],
  ['Ann', 'roulette bet', { amount: '5', on: 'red, 0-00, 32' }],
  ['Bo', 'roulette bet', { amount: '5', on: 'dozen 3, 7-8-10-11' }],
  ['Cy', 'roulette bet', { amount: '10', on: '17, 25-26-27, column 3' }],
  ['Ann', 'Spin'],
  ['Bo', 'Spin'],
  ['Cy', 'Spin'],
]);

await store.close();
writeFileSync(PICTURE, await screenshot(phones([bowling, craps, roulette])));

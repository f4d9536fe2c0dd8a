// Makes a fresh clone runnable: installs when node_modules doesn't match the lockfile, and builds when the
// source has changed.
// It runs before package.json's `start`, which is one line for two shells. sh reads `set sh=` and then execs Node, so
// that npm's signals reach the bot. Windows' cmd has no exec, and reads all before the `&` as one harmless `set`.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const oldestNode = JSON.parse(readFileSync('package.json', 'utf8')).engines.node.replace('>=', '');
if (process.versions.node.localeCompare(oldestNode, 'en', { numeric: true }) < 0) {
  console.error(`Node ${process.versions.node} is too old. Install ${oldestNode} or later from https://nodejs.org.`);
  process.exit(1);
}

const packagesIn = (lockfile) => (existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {});
const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = ([path, { version, optional }]) =>
  !path || (installed[path] ? installed[path].version === version : optional);

if (!Object.entries(packagesIn('package-lock.json')).every(isCurrent)) {
  console.error('Installing what Pinwheel needs...');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

const STAMP = 'dist/.built-from';
const sources = readdirSync('src', { recursive: true }).filter((file) => /(?<!generated)\.(ts|json)$/.test(file));
const stamp = [
  ...sources.map((file) => `src/${file}`),
  'scripts/catalogues.mjs',
  'scripts/sentences.mjs',
  'tsconfig.json',
  'package-lock.json',
]
  .map((file) => `${file} ${statSync(file).mtimeMs}`)
  .join('\n');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp) {
  await import('./prepare.mjs');
  if (!process.exitCode) writeFileSync(STAMP, stamp);
}

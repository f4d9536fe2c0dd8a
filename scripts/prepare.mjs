// npm runs this after an install and before a pack. An install without the dev tools has no compiler, and needs no build.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const compiler = 'node_modules/typescript/bin/tsc';
if (existsSync(compiler)) {
  await import('./catalogues.mjs');
  process.exitCode = spawnSync(process.execPath, [compiler], { stdio: 'inherit' }).status ?? 1;
}

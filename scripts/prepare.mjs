// npm runs this after an install and before a pack. An install without the dev tools has no compiler, and needs no build.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

const compiler = 'node_modules/typescript/bin/tsc';
if (existsSync(compiler)) {
  // The compiler leaves behind the output of files that have since been renamed.
  if (process.env.npm_command === 'pack') rmSync('dist', { recursive: true, force: true });
  await import('./catalogues.mjs');
  process.exitCode = spawnSync(process.execPath, [compiler], { stdio: 'inherit' }).status ?? 1;
}

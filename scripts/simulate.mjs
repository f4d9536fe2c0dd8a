// Runs the long simulation on the built bot, in plain Node, which is much quicker than the source is under Vitest.
// This file is also its own module hooks: src/ is read from dist/, and the tests, which have no types, as they are.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

export const resolve = (specifier, context, next) =>
  next(specifier.replace(/^\.\.\/\.\.\/src\/(.*)\.ts$/, '../../dist/$1.js'), context);

export const load = (url, context, next) =>
  url.endsWith('.ts')
    ? { format: 'module', source: readFileSync(new URL(url)), shortCircuit: true }
    : next(url, context);

if (isMainThread) {
  register(import.meta.url);
  await import('../test/simulation/long-run.ts');
}

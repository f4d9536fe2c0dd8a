// Runs before each test file.
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { cleanUp } from './process.ts';

// Property tests give the same cases on every run. SEED picks other ones.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
afterAll(cleanUp);

import fc from 'fast-check';

// Property tests give the same cases on every run. SEED picks other ones.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

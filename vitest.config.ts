import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These are long, or wait on a real clock. They start first, and the short files fill the time around them. */
const isSlow = ({ moduleId }: TestSpecification): number => Number(/\/test\/(e2e|cli|simulation)\//.test(moduleId));

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/cluster.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Loading discord.js afresh for each file would take longer than the tests.
    isolate: false,
    maxWorkers: 3,
    sequence: { sequencer: SlowFirst },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

import { defineConfig } from 'vitest/config';

// The benchmarks borrow the tests' fake GitHub. They print figures, and judge no time.
export default defineConfig({
  test: {
    include: ['bench/*.js'],
    exclude: ['bench/vitest.config.js'],
    fileParallelism: false,
    testTimeout: 1_800_000,
    hookTimeout: 600_000,
    disableConsoleIntercept: true,
  },
});

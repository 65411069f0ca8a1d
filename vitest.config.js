import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [process.env.ALIBI_WORKFLOW_TESTS ? 'test/workflow/*.act.js' : 'test/**/*.test.js'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

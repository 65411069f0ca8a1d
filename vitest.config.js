import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [process.env.ALIBI_WORKFLOW_TESTS ? 'test/workflow/*.act.js' : 'test/**/*.test.js'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

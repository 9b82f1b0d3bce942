import { defineConfig } from 'vitest/config';

const testsIn = (folders: string): string[] => [`${folders}/**/*.test.{ts,tsx}`];
const STATELESS = testsIn('{src/core,scripts,bench}');
const COMMAND = testsIn('src/cli');

export default defineConfig({
  test: {
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // These files share their modules, so each is loaded and optimised once in a worker.
      { extends: true, test: { name: 'core', include: STATELESS, isolate: false } },
      {
        extends: true,
        test: {
          name: 'cli',
          include: COMMAND,
          isolate: false,
          globalSetup: 'src/testing/bundle-cli.ts',
        },
      },
      // Stores and IndexedDB outlive a test file, so each of the rest gets a process of its own.
      {
        extends: true,
        test: { name: 'app', include: testsIn('src'), exclude: [...STATELESS, ...COMMAND] },
      },
    ],
  },
});

import { defineConfig } from 'vitest/config'

const conditions = ['router-source', 'module', 'node', 'import']

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    root: import.meta.dirname,
    // Not `.test.ts`, so that `npm test` never picks them up.
    include: ['*.lab.ts'],
    globalSetup: 'harness/requirements.ts',
    // The tests mostly wait for the programs' own timers, each on hosts of its own.
    sequence: { concurrent: true },
    maxWorkers: 4,
    // The harness keeps nothing between tests, so a worker loads the kit once.
    isolate: false,
    testTimeout: 60_000,
  },
})

import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin'
import { defineConfig } from 'vitest/config'

const conditions = ['router-source', 'module', 'node', 'import']
const shared = { resolve: { conditions }, ssr: { resolve: { conditions } } }
const limits = { testTimeout: 30_000, hookTimeout: 30_000 }

export default defineConfig({
  test: {
    projects: [
      { ...shared, test: { ...limits, name: 'logic', include: ['packages/**/*.test.ts'] } },
      {
        ...shared,
        plugins: [vanillaExtractPlugin()],
        test: {
          ...limits,
          name: 'react',
          include: ['packages/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['packages/console-kit/test/setup.ts'],
        },
      },
    ],
  },
})

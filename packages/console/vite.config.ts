import { defineConfig } from 'vite'
import { declarations, isDependency } from '../vite.shared.ts'

const root = import.meta.dirname

export default defineConfig({
  logLevel: 'warn',
  plugins: [declarations(root, ['src/index.ts', 'src/brand/brand.ts'])],
  build: {
    ssr: true,
    minify: false,
    target: 'node20',
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      external: isDependency(root),
      checks: { pluginTimings: false },
    },
  },
})

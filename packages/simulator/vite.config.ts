import { defineConfig } from 'vite'
import { declarations, isDependency } from '../vite.shared.ts'

const root = import.meta.dirname

export default defineConfig({
  logLevel: 'warn',
  plugins: [declarations(root, ['src'])],
  build: {
    minify: false,
    lib: { entry: ['src/index.ts', 'src/server.ts'], formats: ['es'] },
    rolldownOptions: { external: isDependency(root), checks: { pluginTimings: false } },
  },
})

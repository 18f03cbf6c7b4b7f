import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite'
import { compileStyles } from '../../packages/console/src/firmware/compile-styles.ts'

// Stories run on the source, so that prop docs and hot reload work.
export default defineConfig({
  plugins: [compileStyles()],
  // Storybook's own scan misses the libraries behind the stories, and each late find would reload the page.
  optimizeDeps: { entries: ['*.stories.tsx'] },
  resolve: { conditions: ['router-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['router-source', ...defaultServerConditions] } },
  build: {
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
})

import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin'
import { defaultClientConditions, defaultServerConditions, defineConfig, type Plugin } from 'vite'

// vanilla-extract compiles on a second Vite server, which would listen on every interface for reloads that it never sends.
const noSocket: Plugin = {
  name: 'no-socket',
  config: ({ server }) => (server?.hmr === false ? { server: { ws: false } } : undefined),
}

// Stories run on the source, so that prop docs and hot reload work.
export default defineConfig({
  plugins: [vanillaExtractPlugin({ unstable_pluginFilter: ({ name }) => name === noSocket.name }), noSocket],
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

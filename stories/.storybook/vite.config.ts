import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin'
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite'

// Stories run on the source, so that prop docs and hot reload work.
export default defineConfig({
  plugins: [vanillaExtractPlugin()],
  resolve: { conditions: ['router-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['router-source', ...defaultServerConditions] } },
  build: { chunkSizeWarningLimit: 2000 },
})

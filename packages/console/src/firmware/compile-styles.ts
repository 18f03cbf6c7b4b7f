import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin'
import type { Plugin } from 'vite'

type StyleOptions = Parameters<typeof vanillaExtractPlugin>[0]

// vanilla-extract compiles on a second Vite server, which would listen on every interface for reloads that it never sends.
const noSocket: Plugin = {
  name: 'no-socket',
  config: ({ server }) => (server?.hmr === false ? { server: { ws: false } } : undefined),
}

/** vanilla-extract's plugin, without a port of its own. */
export const compileStyles = (options?: StyleOptions): Plugin[] => [
  ...vanillaExtractPlugin({ ...options, unstable_pluginFilter: ({ name }) => name === noSocket.name }),
  noSocket,
]

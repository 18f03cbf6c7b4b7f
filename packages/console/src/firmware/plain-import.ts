import type { Plugin } from 'vite'

const PRELOADERS = ['vite:build-import-analysis', 'native:import-analysis-build']

/** Vite wraps each import() in a preloader, which one stylesheet does not need, and has no option to leave it out. */
export const plainImport = (): Plugin => ({
  name: 'plain-import',
  configResolved(config) {
    const plugins = config.plugins as Plugin[]
    for (const name of PRELOADERS) {
      const index = plugins.findIndex((plugin) => plugin.name === name)
      if (index < 0) throw new Error(`Vite no longer has a plugin named ${name}; update plain-import.ts.`)
      plugins.splice(index, 1)
    }
  },
})

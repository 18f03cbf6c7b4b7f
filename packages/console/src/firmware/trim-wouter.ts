import type { Plugin } from 'vite'

// Either of these keeps all of Preact's compatibility layer in the image.
const EDITS = [
  ['React["useInsertion" + "Effect"]', 'undefined'],
  ['"./use-sync-external-store.js"', '"react"'],
] as const

export const trimWouter = (): Plugin => ({
  name: 'trim-wouter',
  enforce: 'pre',
  transform: {
    filter: { id: /wouter\/src\/react-deps\.js/ },
    handler: (code) =>
      EDITS.reduce((edited, [before, after]) => {
        if (!edited.includes(before)) throw new Error(`wouter no longer contains ${before}; update trim-wouter.ts.`)
        return edited.replace(before, after)
      }, code),
  },
})

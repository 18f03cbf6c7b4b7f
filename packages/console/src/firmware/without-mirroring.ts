import type { Plugin } from 'vite'

/** Drops what only right-to-left languages need, from an image that has none: their style rules and their digits. */
export const withoutMirroring = (): Plugin => ({
  name: 'without-mirroring',
  enforce: 'pre',
  config: () => ({
    css: {
      postcss: {
        plugins: [
          {
            postcssPlugin: 'without-mirroring',
            Rule(rule) {
              if (rule.selectors.every((selector) => /^\[dir="?rtl"?\] /.test(selector))) rule.remove()
            },
          },
        ],
      },
    },
  }),
  load: {
    filter: { id: /console-kit\/src\/model\/parsers\/latin-digits\.ts$/ },
    handler: () => 'export const withLatinDigits = (text) => text',
  },
})

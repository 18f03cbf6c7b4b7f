// Bundles the custom elements with Preact, into `dist/elements`.
import { join } from 'node:path'
import { build } from 'vite'
import { compileStyles } from '../../console/src/firmware/compile-styles.ts'
import { withoutGrades } from '../../console/src/firmware/without-grades.ts'
import { finishScripts, ownChecks, shortClassNames, usedTranslations } from './elements-plugins.ts'

const root = join(import.meta.dirname, '..')

await build({
  configFile: false,
  root,
  logLevel: 'warn',
  plugins: [
    ownChecks(),
    withoutGrades(),
    compileStyles({ identifiers: shortClassNames() }),
    usedTranslations(),
    finishScripts(),
  ],
  resolve: { alias: [{ find: /^react(-dom)?(?=$|\/)/, replacement: 'preact/compat' }] },
  define: { 'process.env.NODE_ENV': '"production"' },
  // createElement calls compress better than the automatic runtime's.
  oxc: {
    jsx: { runtime: 'classic', pragma: '__h', pragmaFrag: '__Fragment', development: false },
    jsxInject: `import { createElement as __h, Fragment as __Fragment } from 'react'`,
  },
  build: {
    outDir: 'dist/elements',
    minify: false,
    cssMinify: true,
    lib: { entry: { index: join(root, 'src/elements.ts') }, formats: ['es'] },
    rolldownOptions: {
      // The other files import what they share from the script, so that it needs none of them.
      preserveEntrySignatures: 'allow-extension',
      treeshake: { manualPureFunctions: ['defineMessages', 'createContext', 'forwardRef'] },
      checks: { pluginTimings: false },
      output: { chunkFileNames: '[name].js', minifyInternalExports: true },
    },
  },
})

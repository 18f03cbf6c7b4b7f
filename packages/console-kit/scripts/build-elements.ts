// Bundles the custom elements with Preact, into `dist/elements`.
import { join } from 'node:path'
import { build, type InlineConfig, type Rolldown } from 'vite'
import { compileStyles } from '../../console/src/firmware/compile-styles.ts'
import { LIBRARY_FEATURES, type LibraryFeature } from '../../console/src/firmware/library-features.ts'
import { modulesOf } from '../../console/src/firmware/stock-code.ts'
import { trimLibraries, unusedFeatures } from '../../console/src/firmware/trim-libraries.ts'
import { withoutGrades } from '../../console/src/firmware/without-grades.ts'
import { finishScripts, ownChecks, shortClassNames, usedTranslations } from './elements-plugins.ts'

const root = join(import.meta.dirname, '..')

const configWithout = (trimmed: readonly LibraryFeature[]): InlineConfig => ({
  configFile: false,
  root,
  logLevel: 'warn',
  plugins: [
    ownChecks(),
    withoutGrades(),
    trimLibraries(trimmed),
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

/** Which library features the elements use shows only in the bundle, which is then made again. */
async function bundle(trimmed: readonly LibraryFeature[]): Promise<void> {
  const results = (await build(configWithout(trimmed))) as Rolldown.RolldownOutput[]
  const chunks = results.flatMap(({ output }) => output).filter((file) => file.type === 'chunk')
  // The message parser is unknown to the firmware, and uses no other library.
  const modules = new Map([...modulesOf(chunks)].filter(([id]) => !id.includes('/node_modules/typesafe-i18n/')))
  const unused = unusedFeatures(trimmed, modules)
  if (unused.length < trimmed.length) await bundle(unused)
}

// One without a sign is idle only in the console, which sets the library up for that.
await bundle(Object.values(LIBRARY_FEATURES).filter(({ sign }) => sign))

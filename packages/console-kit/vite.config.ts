import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin'
import { defineConfig, normalizePath, type Plugin } from 'vite'
import { toArrows } from '../console/src/firmware/to-arrows.ts'
import { entriesOf } from '../entries.ts'
import { declarations, isDependency } from '../vite.shared.ts'
import { subpaths } from './scripts/subpaths.ts'

const root = import.meta.dirname
const ELEMENT = JSON.stringify(normalizePath(join(root, 'src/i18n/element.ts')))

// The elements have a build of their own.
const modules = entriesOf(root).filter(({ subpath }) => subpath !== './elements')

/** A consumer's own vanilla-extract would try to compile anything named `*.css.js`. */
const moduleName = (id: string): string =>
  id
    .replace(/.*\/node_modules\//, 'vendor/')
    .replace(/.*\/console-kit\/src\/|^\0/, '')
    .replace(/\.css\.ts$/, '.styles.ts')
    .replace(/\.\w+$/, '.js')

const hashOfClass = new Map<string, string>()

/** A hash does not compress, and a consumer pays for it in the script and again in the stylesheet. */
function shortClassName({ hash }: { hash: string }): string {
  const name = `rc-${hash.slice(-4)}`
  if ((hashOfClass.get(name) ?? hash) !== hash) throw new Error(`Two styles are called ${name}: keep more of the hash.`)
  hashOfClass.set(name, hash)
  return name
}

/**
 * Library mode drops each module's CSS import. This puts it back as `#css/…`, which package.json maps to the file
 * in a bundler and to nothing in Node.
 */
const finishModules = (): Plugin => ({
  name: 'finish-modules',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue
        const directive = chunk.imports.some((id) => /^react(\/|$)|^i18n\/element\.js$/.test(id))
          ? '"use client";\n'
          : ''
        const styles = [...(chunk.viteMetadata?.importedCss ?? [])].map((file) => `import "#${file}";\n`)
        chunk.code = directive + styles.join('') + chunk.code.replace(/\/\* empty css\s*\*\/\n?/g, '')
      }
      const sheets = Object.values(bundle).flatMap((file) =>
        file.type === 'asset' && file.fileName.endsWith('.css') ? `${file.source}` : [],
      )
      this.emitFile({ type: 'asset', fileName: 'styles.css', source: sheets.join('') })
      this.emitFile({ type: 'asset', fileName: 'no-css.js', source: 'export {};\n' })
    },
  },
})

/**
 * createElement calls cost a consumer fewer bytes than the automatic runtime's. Vite's own `jsxInject` would put
 * React into every module, and so into the entries that must run without it. The kit's own `element` keeps
 * values in order where lines run right to left.
 */
const classicJsx = (): Plugin => ({
  name: 'classic-jsx',
  enforce: 'pre',
  config: () => ({
    oxc: { jsx: { runtime: 'classic', pragma: 'element', pragmaFrag: 'ElementGroup', development: false } },
  }),
  transform: {
    filter: { id: /\.tsx$/ },
    handler: (code) => `import { Fragment as ElementGroup } from 'react'\nimport { element } from ${ELEMENT}\n${code}`,
  },
})

/** A consumer's minifier keeps function declarations, which cost it more bytes. The names stay, for stack traces. */
const arrowFunctions = (): Plugin => ({
  name: 'arrow-functions',
  renderChunk: (code, { fileName }) => (fileName.startsWith('vendor/') ? undefined : toArrows(code, () => false)),
})

/**
 * These are copied into the build. frappe-charts' source imports lack extensions, so Node could not load it unbundled.
 * As a dependency, `@nanostores/react` would install React for a script too.
 */
const VENDORED = ['frappe-charts', '@nanostores/react']

const vendorLicences = (): Plugin => ({
  name: 'vendor-licences',
  generateBundle() {
    for (const name of VENDORED) {
      const folder = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`))
      const source = readFileSync(join(folder, 'LICENSE'))
      this.emitFile({ type: 'asset', fileName: `vendor/${name}/LICENSE`, source })
    }
  },
})

export default defineConfig({
  logLevel: 'warn',
  plugins: [
    classicJsx(),
    vanillaExtractPlugin({ identifiers: shortClassName }),
    arrowFunctions(),
    finishModules(),
    vendorLicences(),
    subpaths(root),
    declarations(root, ['src']),
  ],
  build: {
    minify: false,
    cssMinify: true,
    cssCodeSplit: true,
    lib: { entry: modules.map(({ source }) => source), formats: ['es'] },
    rolldownOptions: {
      external: isDependency(root, VENDORED),
      // Inlining a class name would cut the import that brings its CSS.
      optimization: { inlineConst: false },
      checks: { pluginTimings: false },
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: ({ facadeModuleId }) => moduleName(`${facadeModuleId}`),
        assetFileNames: ({ names }) => `css/${`${names[0]}`.replace(/\.css\b.*/, '')}.css`,
      },
    },
  },
})

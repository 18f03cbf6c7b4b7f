import { minify } from 'terser'
import { minifySync, type Plugin, type Rolldown } from 'vite'
import { licenceNotices } from '../../console/src/firmware/licences.ts'
import { isOurs, modulesOf } from '../../console/src/firmware/stock-code.ts'
import { toArrows } from '../../console/src/firmware/to-arrows.ts'
import { importSources } from '../../console/src/import-source.ts'

const LOCALE_FILE = /\/src\/locales\/(\w+)\.ts$/

export const ownChecks = (): Plugin => ({
  name: 'own-checks',
  enforce: 'pre',
  load: { filter: { id: /\/src\/stock\/checks\.ts$/ }, handler: () => "export * from '../elements/checks'" },
})

/** No other class reaches into a shadow root, so a few characters do. A counter would follow the order of loading. */
export function shortClassNames(): (style: { hash: string }) => string {
  const hashOfName = new Map<string, string>()
  return ({ hash }) => {
    const name = `_${hash.slice(-4)}`
    if ((hashOfName.get(name) ?? hash) !== hash)
      throw new Error(`Two styles are called ${name}: keep more of the hash.`)
    hashOfName.set(name, hash)
    return name
  }
}

/** Makes each language plain data, with only the namespaces whose English is in the script. */
export const usedTranslations = (): Plugin => ({
  name: 'used-translations',
  enforce: 'pre',
  load: {
    filter: { id: LOCALE_FILE },
    handler: (id) => `export const ${LOCALE_FILE.exec(id)?.[1]} = {}`,
  },
  async generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
    const english = [...modulesOf(chunks)].flatMap(([id, code]) => (id.endsWith('/messages/en.ts') && code ? id : []))
    for (const chunk of chunks) {
      const language = LOCALE_FILE.exec(`${chunk.facadeModuleId}`)?.[1]
      if (!language) continue
      const namespaces = await importSources<object>(english.map((id) => id.replace(/en\.ts$/, `${language}.ts`)))
      chunk.code = `export const ${language} = ${JSON.stringify(Object.assign({}, ...namespaces.values()))}`
    }
  },
})

/** The firmware's steps, but for those that rename properties: a page can reach these objects. */
async function minified(code: string, { modules }: Rolldown.OutputChunk): Promise<string> {
  const libraries = Object.entries(modules).filter(([id]) => !isOurs(id))
  const mayConstruct = new Set(
    libraries.flatMap(([, module]) => module.code?.match(/(?<=\bfunction\s+)[^\s(]+/g) ?? []),
  )
  const compressed = await minify(
    toArrows(code, (name) => mayConstruct.has(name)),
    { module: true, ecma: 2020, compress: { passes: 2, inline: 1 }, format: { comments: false } },
  )
  const { code: finished, errors } = minifySync('script.js', `${compressed.code}`, {
    module: true,
    compress: { target: 'es2022' },
  })
  if (errors.length) throw new Error(errors.map(({ message }) => message).join('\n'))
  return finished
}

/** Moves the styles into the script, minifies, and lists the licences of what is inside. */
export const finishScripts = (): Plugin => ({
  name: 'finish-scripts',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const files = Object.values(bundle)
      const chunks = files.filter((file) => file.type === 'chunk')
      const sheets = files.filter((file) => file.type === 'asset')
      const styles = JSON.stringify(sheets.map(({ source }) => `${source}`).join(''))
      for (const { fileName } of sheets) delete bundle[fileName]
      for (const chunk of chunks) {
        if (chunk.isEntry && chunk.imports.length) throw new Error(`The script must not need ${chunk.imports}.`)
        chunk.code = await minified(
          chunk.code.replace(/\bBUNDLED_STYLES\b/, () => styles),
          chunk,
        )
      }
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licenceNotices({ modules: modulesOf(chunks) }) })
    },
  },
})

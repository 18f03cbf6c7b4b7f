import type { Plugin } from 'vite'
import { licenceNotices } from '../../console/src/firmware/licences.ts'
import { minifyOpenChunks } from '../../console/src/firmware/minify-scripts.ts'
import { modulesOf } from '../../console/src/firmware/stock-code.ts'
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
      for (const { isEntry, imports } of chunks)
        if (isEntry && imports.length) throw new Error(`The script must not need ${imports}.`)
      const scripts = chunks.map(({ code }) => code.replace(/\bBUNDLED_STYLES\b/, () => styles))
      const minified = await minifyOpenChunks(chunks, scripts)
      for (const [index, chunk] of chunks.entries()) chunk.code = `${minified[index]}`
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licenceNotices({ modules: modulesOf(chunks) }) })
    },
  },
})

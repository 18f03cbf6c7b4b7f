import { join } from 'node:path'
import type { LoadedBrand } from '../brand/load-brand'
import { loadTranslations } from '../brand/translations'
import { developmentTables } from '../firmware/binding-tables'
import type { BrandContext } from '../firmware/brand-modules'
import { asset, binariesOf, bundle, namedImages, stampHash, stylesOf } from '../firmware/bundle'
import type { Firmware } from '../firmware/compile-firmware'
import { numberMessages } from '../firmware/number-messages'
import { bootScript, defaultMenu, indexHtml } from '../firmware/page'
import { modulesOf } from '../firmware/stock-code'
import { CONSOLE_SOURCE } from '../paths'
import { type SimulatorChoice, simulationOf } from '../wire/brand-simulator'
import { menuOver, simulateRouter } from '../wire/simulated-router'
import { demoModules } from './demo-modules'

export interface DemoOptions extends SimulatorChoice {
  /** The text of one model's menu file. */
  menuFile?: string
}

/** Not even the demo's own host can be asked: it could be a router, or a proxy to one. */
const POLICY = "default-src 'self'; connect-src 'none'; form-action 'none'; frame-src 'none'"

/** The firmware's boot script, with the texts inside. A demo has nothing to steal a click for, so it may be framed. */
async function bootWithTexts(languages: string[], files: Map<string, string>): Promise<string> {
  return `{
    const texts = ${JSON.stringify(Object.fromEntries(files))}
    const fetch = async (language) => new Response(texts[language])
    const top = window;
    ${await bootScript(languages, '*')}
  }`
}

/** A static site in which a brand's console runs over its simulated router. None of the firmware's slow savings is made. */
export async function compileDemo(
  brand: LoadedBrand,
  { menuFile, ...choice }: DemoOptions = {},
): Promise<Pick<Firmware, 'files' | 'modules' | 'untranslated'>> {
  const { catalogues, missing } = loadTranslations(brand)
  const images = namedImages(brand.folder)
  const context: BrandContext = { brand, catalogues, tables: developmentTables(brand), imageUrl: images.urlOf }
  const simulation = await simulationOf(brand, choice)
  const menuText = menuFile ?? JSON.stringify(menuOver(defaultMenu(context), simulateRouter(simulation)))

  const output = await bundle(context, {
    define: { 'import.meta.env.DEMO': 'true', HAS_PLURALS: 'true' },
    build: {
      minify: true,
      rolldownOptions: {
        input: join(CONSOLE_SOURCE, 'demo/page/main.ts'),
        output: { chunkFileNames: asset('part-[name]', '.js') },
      },
    },
    plugins: [demoModules(brand, simulation, menuText)],
  })
  const chunks = output.filter((file) => file.type === 'chunk')
  const numbered = numberMessages(
    chunks.map(({ code }) => code),
    catalogues,
    (rows) => [...rows],
  )
  const urls = { boot: asset('demo', '.js'), entry: asset('app', '.js'), styles: asset('app', '.css') }
  const texts = new Map([
    ['index.html', indexHtml(context, urls, POLICY)],
    [urls.boot, await bootWithTexts(brand.languages, numbered.files)],
    [urls.styles, stylesOf(output)],
    ...chunks.map(({ fileName }, index) => [fileName, `${numbered.chunks[index]}`] as const),
  ])
  return {
    files: stampHash(texts, binariesOf(images, output)),
    modules: modulesOf(chunks),
    untranslated: new Map(
      [...missing].map(([language, ids]) => [language, [...ids].filter((id) => numbered.used.has(id))]),
    ),
  }
}

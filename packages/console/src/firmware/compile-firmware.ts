import type { LoadedBrand } from '../brand/load-brand'
import { loadTranslations } from '../brand/translations'
import type { BoundFeature } from '../features/bindings'
import { pagePolicy } from '../serve/content-security-policy'
import { mendTables, tablesOf } from './binding-tables'
import type { BrandContext } from './brand-modules'
import { asset, type Bundle, binariesOf, bundle, namedImages, stampHash, stylesOf } from './bundle'
import { encodeTexts } from './encode-texts'
import { inlineTokens } from './inline-tokens'
import { LIBRARY_FEATURES, type LibraryFeature } from './library-features'
import { minifyChunks, minifyClassicScript } from './minify-scripts'
import { numberMessages } from './number-messages'
import { numberParameters } from './number-parameters'
import { bootScript, defaultMenu, indexHtml } from './page'
import { hasOwnCode, isAllStock, modulesOf } from './stock-code'
import { trimLibraries, unusedFeatures } from './trim-libraries'
import { withoutUnraisedProblems } from './unraised-problems'
import { withoutUnraisedWarnings } from './unraised-warnings'
import { CLASS_NAME, type Runtime } from './vite-config'

export interface Firmware {
  /** Contents by path. */
  files: Map<string, Buffer>
  /** The code that each source file contributed, before minifying. */
  modules: Map<string, string>
  /** Every text, by language. */
  catalogues: BrandContext['catalogues']
  /** The messages in the image that fall back on English, by language. */
  untranslated: Map<string, string[]>
  /** Those whose bindings are in the image. */
  features: readonly BoundFeature[]
}

export interface CompileOptions {
  /** The text of one model's menu file. */
  menuFile?: string
  /** `react` builds the benchmark's baseline. */
  runtime?: Runtime
}

/** What an image can probably do without. A good guess spares a second bundle. */
const probablyUnused = (brand: LoadedBrand): LibraryFeature[] =>
  hasOwnCode(brand) ? [] : Object.values(LIBRARY_FEATURES)

/** Which resources and library features the code uses shows only in the bundle, which is then made again. */
async function bundleUntilComplete(
  context: BrandContext,
  trimmed: readonly LibraryFeature[],
  runtime?: Runtime,
): Promise<Bundle> {
  const output = await bundle(context, { plugins: [trimLibraries(trimmed)] }, runtime)
  const chunks = output.filter((file) => file.type === 'chunk')
  const tables = mendTables(context.brand, context.tables, chunks)
  const unused = unusedFeatures(trimmed, modulesOf(chunks))
  if (!tables && unused.length === trimmed.length) return output
  context.tables = tables ?? context.tables
  return bundleUntilComplete(context, unused, runtime)
}

/** The CSS minifier declares two variables beside each `color-scheme`, which only its own `light-dark()` reads. */
const withoutIdleSwitches = (css: string): string =>
  css.includes('var(--lightningcss-') ? css : css.replace(/--lightningcss-(light|dark):[^;}]*;/g, '')

/** Gives class names the shortest names there are, in order of appearance. */
function classShortener(): (text: string) => string {
  const names = new Map<string, string>()
  return (text) =>
    text.replace(CLASS_NAME, (name) => {
      names.set(name, names.get(name) ?? `_${names.size.toString(36)}`)
      return `${names.get(name)}`
    })
}

/** The one way from a brand to the static files of its firmware. It writes nothing. */
export async function compileFirmware(
  brand: LoadedBrand,
  { menuFile, runtime }: CompileOptions = {},
): Promise<Firmware> {
  const { catalogues, missing } = loadTranslations(brand)
  const images = namedImages(brand.folder)
  const context: BrandContext = {
    brand,
    catalogues,
    tables: tablesOf(brand),
    imageUrl: images.urlOf,
  }

  const output = await bundleUntilComplete(context, probablyUnused(brand), runtime)
  const chunks = output.filter((file) => file.type === 'chunk')
  const modules = modulesOf(chunks)
  const shorten = classShortener()
  const styles = shorten(stylesOf(output))
  const warned = withoutUnraisedWarnings(chunks.map(({ code }) => shorten(code)))
  // A brand's own binding could take a problem's code from the router.
  const positional = numberParameters(
    isAllStock(modules) ? withoutUnraisedProblems(warned) : warned,
    context.catalogues,
  )
  const numbered = numberMessages(positional.chunks, positional.catalogues)
  const languageFiles = [...numbered.files].map(([language, text]) => ({ language, ...encodeTexts(text) }))
  const encodings = Object.fromEntries(languageFiles.map(({ language, encoding }) => [language, encoding]))
  const scripts = await minifyChunks(chunks, numbered.chunks, [...numbered.files.values()])
  const onlyStylesReadTokens = isAllStock(modules) && !scripts.some((script) => script.includes('--rc-'))
  const urls = { boot: asset('boot', '.js'), entry: asset('app', '.js'), styles: asset('app', '.css') }

  const texts = new Map([
    ['index.html', indexHtml(context, urls, pagePolicy(brand))],
    ['menu_conf.json', menuFile ?? defaultMenu(context)],
    [urls.boot, await minifyClassicScript(await bootScript(brand.languages, asset('*', '.txt'), encodings))],
    [urls.styles, withoutIdleSwitches(onlyStylesReadTokens ? inlineTokens(styles) : styles)],
    ...chunks.map(({ fileName }, index) => [fileName, `${scripts[index]}`] as const),
  ])
  const binaries = new Map<string, Buffer>([
    ...languageFiles.map(({ language, bytes }) => [asset(language, '.txt'), bytes] as const),
    ...binariesOf(images, output),
  ])
  const untranslated = new Map(
    [...missing].map(([language, ids]) => [language, [...ids].filter((id) => numbered.used.has(id))]),
  )
  return {
    files: stampHash(texts, binaries),
    modules,
    catalogues,
    untranslated,
    features: [...context.tables.entry, ...context.tables.lazy],
  }
}

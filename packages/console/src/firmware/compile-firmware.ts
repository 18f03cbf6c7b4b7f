import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { extname, join, resolve } from 'node:path'
import { build, mergeConfig, type Rolldown } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import { loadTranslations } from '../brand/translations'
import type { BoundFeature } from '../features/bindings'
import { CONSOLE_SOURCE } from '../paths'
import { pagePolicy } from '../serve/content-security-policy'
import { UserError } from '../user-error'
import { mendTables, tablesOf } from './binding-tables'
import type { BrandContext } from './brand-modules'
import { encodeTexts } from './encode-texts'
import { inlineTokens } from './inline-tokens'
import { LIBRARY_FEATURES, type LibraryFeature } from './library-features'
import { minifyChunks, minifyClassicScript } from './minify-scripts'
import { numberMessages } from './number-messages'
import { numberParameters } from './number-parameters'
import { bootScript, defaultMenu, indexHtml } from './page'
import { plainImport } from './plain-import'
import { hasOwnCode, isAllStock, modulesOf } from './stock-code'
import { trimLibraries, unusedFeatures } from './trim-libraries'
import { withoutUnraisedProblems } from './unraised-problems'
import { withoutUnraisedWarnings } from './unraised-warnings'
import { CLASS_NAME, firmwareConfig, type Runtime } from './vite-config'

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

// The chunks name each other, so one hash covers the whole build.
const HASH = '__HASH__'
const asset = (name: string, extension: string) => `assets/${name}-${HASH}${extension}`

/** The bundler collects what a brand's own files got wrong, with its own stack traces. */
function explainBundlerError(error: { errors?: Error[] }): never {
  if (!error.errors) throw error
  const explained = error.errors.map(({ message }) => {
    const [, name, file] = /failed to resolve import "(.+)" from "(.+)"/.exec(message) ?? []
    return name
      ? `${file} imports "${name}", which cannot be found. Install it, or correct the path.`
      : message.replace(/^(User)?Error: |\n +at .*/g, '')
  })
  throw new UserError([...new Set(explained)].join('\n'))
}

async function bundle(
  context: BrandContext,
  trimmed: readonly LibraryFeature[],
  runtime?: Runtime,
): Promise<Rolldown.RolldownOutput['output']> {
  const result = await build(
    mergeConfig(firmwareConfig(context, runtime), {
      mode: 'production',
      base: './',
      define: { 'import.meta.env.DEV': 'false', 'process.env.NODE_ENV': '"production"' },
      build: {
        write: false,
        minify: false,
        cssMinify: true,
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: {
          input: join(CONSOLE_SOURCE, 'app/main.tsx'),
          preserveEntrySignatures: false,
          output: {
            entryFileNames: asset('app', '.js'),
            chunkFileNames: asset('pages', '.js'),
            assetFileNames: asset('file-[name]', '[extname]'),
            minifyInternalExports: true,
          },
        },
      },
      plugins: [plainImport(), trimLibraries(trimmed)],
    }),
  ).catch(explainBundlerError)
  return (result as Rolldown.RolldownOutput).output
}

/** What an image can probably do without. A good guess spares a second bundle. */
const probablyUnused = (brand: LoadedBrand): LibraryFeature[] =>
  hasOwnCode(brand) ? [] : Object.values(LIBRARY_FEATURES)

/** Which resources and library features the code uses shows only in the bundle, which is then made again. */
async function bundleUntilComplete(
  context: BrandContext,
  trimmed: readonly LibraryFeature[],
  runtime?: Runtime,
): Promise<Rolldown.RolldownOutput['output']> {
  const output = await bundle(context, trimmed, runtime)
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

function stampHash(texts: Map<string, string>, binaries: Map<string, Buffer>): Map<string, Buffer> {
  const hash = createHash('sha256')
  for (const content of [...texts.values(), ...binaries.values()]) hash.update(content)
  const digest = hash.digest('hex').slice(0, 8)
  const stamp = (text: string) => text.replaceAll(HASH, digest)
  return new Map([
    ...[...texts].map(([path, text]) => [stamp(path), Buffer.from(stamp(text))] as const),
    ...[...binaries].map(([path, bytes]) => [stamp(path), bytes] as const),
  ])
}

/** The one way from a brand to the static files of its firmware. It writes nothing. */
export async function compileFirmware(
  brand: LoadedBrand,
  { menuFile, runtime }: CompileOptions = {},
): Promise<Firmware> {
  const { catalogues, missing } = loadTranslations(brand)
  const imageUrls = new Map<string, string>()
  const context: BrandContext = {
    brand,
    catalogues,
    tables: tablesOf(brand),
    imageUrl(path) {
      const file = resolve(brand.folder, path)
      imageUrls.set(file, imageUrls.get(file) ?? asset(`logo${imageUrls.size || ''}`, extname(file).toLowerCase()))
      return `${imageUrls.get(file)}`
    },
  }

  const output = await bundleUntilComplete(context, probablyUnused(brand), runtime)
  const chunks = output.filter((file) => file.type === 'chunk')
  const modules = modulesOf(chunks)
  const shorten = classShortener()
  const styles = shorten(
    output.map((file) => (file.type === 'asset' && file.fileName.endsWith('.css') ? `${file.source}` : '')).join(''),
  )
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
    ...[...imageUrls].map(([file, url]) => [url, readFileSync(file)] as const),
  ])
  // What the brand's own components and styles import.
  for (const file of output)
    if (file.type === 'asset' && !file.fileName.endsWith('.css')) binaries.set(file.fileName, Buffer.from(file.source))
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

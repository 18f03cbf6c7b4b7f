import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { extname, join, resolve } from 'node:path'
import { minify } from 'terser'
import { build, mergeConfig, type Rolldown } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import { loadTranslations } from '../brand/translations'
import { CONSOLE_SOURCE } from '../paths'
import { pagePolicy } from '../serve/content-security-policy'
import { UserError } from '../user-error'
import type { BrandContext } from './brand-modules'
import { numberMessages } from './number-messages'
import { bootScript, defaultMenu, indexHtml } from './page'
import { CLASS_NAME, firmwareConfig, type Runtime } from './vite-config'

export interface Firmware {
  /** Contents by path. */
  files: Map<string, Buffer>
  /** The code that each source file contributed, before minifying. */
  modules: Map<string, string>
  /** The messages in the image that fall back on English, by language. */
  untranslated: Map<string, string[]>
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

async function bundle(context: BrandContext, runtime?: Runtime): Promise<Rolldown.RolldownOutput['output']> {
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
      plugins: [
        {
          // Vite wraps each import() in a preloader, which one chunk and one stylesheet do not need.
          name: 'plain-import',
          configResolved({ plugins }: { plugins: { name: string }[] }) {
            const wrappers = plugins.filter(({ name }) => /import-analysis-build|build-import-analysis/.test(name))
            for (const wrapper of wrappers) plugins.splice(plugins.indexOf(wrapper), 1)
          },
        },
      ],
    }),
  ).catch(explainBundlerError)
  return (result as Rolldown.RolldownOutput).output
}

async function compress(code: string, module = true): Promise<string> {
  const result = await minify(code, {
    module,
    ecma: 2020,
    compress: { passes: 2, unsafe_arrows: true },
    format: { comments: false },
  })
  return `${result.code}`
}

/** Gives class names the shortest names there are, in order of appearance. */
function classShortener(): (text: string) => string {
  const names = new Map<string, string>()
  return (text) =>
    text.replace(CLASS_NAME, (name) => {
      names.set(name, names.get(name) ?? `_${names.size.toString(36)}`)
      return `${names.get(name)}`
    })
}

function stampHash(texts: Map<string, string>, images: Map<string, Buffer>): Map<string, Buffer> {
  const hash = createHash('sha256')
  for (const content of [...texts.values(), ...images.values()]) hash.update(content)
  const digest = hash.digest('hex').slice(0, 8)
  const stamp = (text: string) => text.replaceAll(HASH, digest)
  return new Map([
    ...[...texts].map(([path, text]) => [stamp(path), Buffer.from(stamp(text))] as const),
    ...[...images].map(([path, image]) => [stamp(path), image] as const),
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
    imageUrl(path) {
      const file = resolve(brand.folder, path)
      imageUrls.set(file, imageUrls.get(file) ?? asset(`logo${imageUrls.size || ''}`, extname(file).toLowerCase()))
      return `${imageUrls.get(file)}`
    },
  }

  const output = await bundle(context, runtime)
  const chunks = output.filter((file) => file.type === 'chunk')
  const shorten = classShortener()
  const styles = shorten(
    output.map((file) => (file.type === 'asset' && file.fileName.endsWith('.css') ? `${file.source}` : '')).join(''),
  )
  const numbered = numberMessages(
    chunks.map(({ code }) => shorten(code)),
    context.catalogues,
  )
  const scripts = await Promise.all(numbered.chunks.map((code) => compress(code)))
  const urls = { boot: asset('boot', '.js'), entry: asset('app', '.js'), styles: asset('app', '.css') }

  const texts = new Map([
    ['index.html', indexHtml(context, urls, pagePolicy(brand))],
    ['menu_conf.json', menuFile ?? defaultMenu(context)],
    [urls.boot, await compress(await bootScript(brand.languages, asset('*', '.txt')), false)],
    [urls.styles, styles],
    ...chunks.map(({ fileName }, index) => [fileName, `${scripts[index]}`] as const),
    ...[...numbered.files].map(([language, text]) => [asset(language, '.txt'), text] as const),
  ])
  const images = new Map([...imageUrls].map(([file, url]): [string, Buffer] => [url, readFileSync(file)]))
  // What the brand's own components and styles import.
  for (const file of output)
    if (file.type === 'asset' && !file.fileName.endsWith('.css')) images.set(file.fileName, Buffer.from(file.source))
  const modules = new Map(
    chunks.flatMap((chunk) => Object.entries(chunk.modules).map(([id, { code }]) => [id, code ?? ''] as const)),
  )
  const untranslated = new Map(
    [...missing].map(([language, ids]) => [language, [...ids].filter((id) => numbered.used.has(id))]),
  )
  return { files: stampHash(texts, images), modules, untranslated }
}

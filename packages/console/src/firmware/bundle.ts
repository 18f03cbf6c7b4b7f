// What compiling a firmware and a demo share.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { extname, join, resolve } from 'node:path'
import { build, type InlineConfig, mergeConfig, type Rolldown } from 'vite'
import { CONSOLE_SOURCE } from '../paths'
import { UserError } from '../user-error'
import type { BrandContext } from './brand-modules'
import { plainImport } from './plain-import'
import { firmwareConfig, type Runtime } from './vite-config'

export type Bundle = Rolldown.RolldownOutput['output']

// The chunks name each other, so one hash covers the whole build.
const HASH = '__HASH__'
export const asset = (name: string, extension: string) => `assets/${name}-${HASH}${extension}`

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

/** Bundles the console, with `changes` over the usual configuration. It writes nothing. */
export async function bundle(context: BrandContext, changes: InlineConfig, runtime?: Runtime): Promise<Bundle> {
  const usual = mergeConfig(firmwareConfig(context, runtime), {
    mode: 'production',
    base: './',
    define: { 'import.meta.env.DEV': 'false', 'import.meta.env.DEMO': 'false', 'process.env.NODE_ENV': '"production"' },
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
    plugins: [plainImport()],
  })
  const result = await build(mergeConfig(usual, changes)).catch(explainBundlerError)
  return (result as Rolldown.RolldownOutput).output
}

export interface NamedImages {
  /** The URL of each file that has been asked for. */
  readonly urls: Map<string, string>
  urlOf(path: string): string
}

/** Gives out the URLs of the logos in a brand folder. */
export function namedImages(folder: string): NamedImages {
  const urls = new Map<string, string>()
  function urlOf(path: string): string {
    const file = resolve(folder, path)
    urls.set(file, urls.get(file) ?? asset(`logo${urls.size || ''}`, extname(file).toLowerCase()))
    return `${urls.get(file)}`
  }
  return { urls, urlOf }
}

export const stylesOf = (output: Bundle): string =>
  output.map((file) => (file.type === 'asset' && file.fileName.endsWith('.css') ? `${file.source}` : '')).join('')

/** The logos, and what the brand's own components and styles import. */
export function binariesOf(images: NamedImages, output: Bundle): Map<string, Buffer> {
  const binaries = new Map<string, Buffer>([...images.urls].map(([file, url]) => [url, readFileSync(file)]))
  for (const file of output)
    if (file.type === 'asset' && !file.fileName.endsWith('.css')) binaries.set(file.fileName, Buffer.from(file.source))
  return binaries
}

export function stampHash(texts: Map<string, string>, binaries: Map<string, Buffer>): Map<string, Buffer> {
  const hash = createHash('sha256')
  for (const content of [...texts.values(), ...binaries.values()]) hash.update(content)
  const digest = hash.digest('hex').slice(0, 8)
  const stamp = (text: string) => text.replaceAll(HASH, digest)
  return new Map([
    ...[...texts].map(([path, text]) => [stamp(path), Buffer.from(stamp(text))] as const),
    ...[...binaries].map(([path, bytes]) => [stamp(path), bytes] as const),
  ])
}

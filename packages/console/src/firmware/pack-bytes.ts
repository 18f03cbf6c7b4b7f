import { normalizePath } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import type { Firmware } from './compile-firmware'
import { PLACEHOLDER } from './compile-messages'
import { gzipSize } from './gzip-size'
import { withoutLayout } from './size-report'

const idsIn = (code: string) => [...code.matchAll(PLACEHOLDER)].map(([, , id]) => `${id}`)

/**
 * About what each pack adds to an image: its folders' code and the texts that only they use, at what they cost beside
 * the rest. Shared code that only the pack needs is not counted.
 */
export function packBytes(
  { packs = [], selection }: LoadedBrand,
  { files, modules, catalogues }: Firmware,
): [string, number][] {
  const codeOf = (keep: (file: string) => boolean) =>
    [...modules].flatMap(([file, code]) => (keep(file) ? code : [])).join('')
  const textBytes = (code: string) =>
    [...catalogues.values()]
      .map((texts) => gzipSize([...new Set(idsIn(code).map((id) => texts.get(id)))].join('\n')))
      .reduce((sum, bytes) => sum + bytes)
  const scriptBytes = (code: string) => gzipSize(withoutLayout(code.replace(PLACEHOLDER, '0')))

  const all = codeOf(() => true)
  const shipped = [...files].reduce((sum, [path, content]) => sum + (path.endsWith('.js') ? gzipSize(content) : 0), 0)
  const minified = shipped / scriptBytes(all)
  return [...new Set(packs)].map((name) => {
    const folders = selection.known.flatMap(({ pack, folder }) => (pack === name ? `${normalizePath(folder)}/` : []))
    const rest = codeOf((file) => !folders.some((folder) => file.startsWith(folder)))
    return [name, Math.round((scriptBytes(all) - scriptBytes(rest)) * minified + textBytes(all) - textBytes(rest))]
  })
}

import { gunzipSync, gzipSync } from 'fflate'
import { createTar, parseTar } from 'nanotar'
import type { Files } from './machine'

/** The files as a `.tar.gz`, as `sysupgrade --create-backup` packs them. */
export const packBackup = (files: Files): Uint8Array<ArrayBuffer> =>
  new Uint8Array(gzipSync(createTar(Object.entries(files).map(([path, data]) => ({ name: path.slice(1), data })))))

/** The files of a `.tar.gz`, or nothing if it is none. */
export function unpackBackup(bytes: Uint8Array = new Uint8Array()): Files | undefined {
  try {
    const entries = parseTar(gunzipSync(bytes)).filter(({ type }) => type === 'file')
    return entries.length ? Object.fromEntries(entries.map(({ name, text }) => [`/${name}`, text])) : undefined
  } catch {
    return undefined
  }
}

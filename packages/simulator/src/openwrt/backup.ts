import { gunzipSync, gzipSync } from 'fflate'
import { createTar, parseTar } from 'nanotar'
import { type Files, type Machine, PASSWORD_FILE } from './machine'

const KEPT_BY_STOCK = ['/etc/config/', '/etc/crontabs/', '/etc/sysupgrade.conf', PASSWORD_FILE]
const KEEP_LIST = /^\/(etc\/sysupgrade\.conf|lib\/upgrade\/keep\.d\/[^/]+)$/

/** What sysupgrade carries into a backup and over an upgrade: the files and folders that its lists name. */
function keptFiles(files: Files): Files {
  const entries = Object.entries(files)
  const listed = entries.flatMap(([path, text]) => (KEEP_LIST.test(path) && text?.match(/^\/\S+/gm)) || [])
  const roots = [...KEPT_BY_STOCK, ...listed].map((root) => root.replace(/\/?$/, '/'))
  return Object.fromEntries(entries.filter(([path]) => roots.some((root) => `${path}/`.startsWith(root))))
}

/** Leaves the files of the new firmware, and over them those that are kept. */
export function flash({ files, factoryFiles, router }: Machine): void {
  const kept = keptFiles(files)
  for (const path of Object.keys(files)) delete files[path]
  const hasApk = Number.parseInt(router.version, 10) >= 25
  Object.assign(files, factoryFiles, hasApk && { '/usr/bin/apk': 'ELF' }, kept)
}

/** What is kept of the files as a `.tar.gz`, as `sysupgrade --create-backup` packs them. */
export const packBackup = (files: Files): Uint8Array<ArrayBuffer> =>
  new Uint8Array(
    gzipSync(createTar(Object.entries(keptFiles(files)).map(([path, data]) => ({ name: path.slice(1), data })))),
  )

/** The files of a `.tar.gz`, or nothing if it is none. */
export function unpackBackup(bytes: Uint8Array = new Uint8Array()): Files | undefined {
  try {
    const entries = parseTar(gunzipSync(bytes)).filter(({ type }) => type === 'file')
    return entries.length ? Object.fromEntries(entries.map(({ name, text }) => [`/${name}`, text])) : undefined
  } catch {
    return undefined
  }
}

import { gzipSync } from 'node:zlib'
import { createTar } from 'nanotar'
import { DEPENDENCIES, type Identity } from './identity'
import { packageScripts } from './package-scripts'
import type { PayloadFile } from './payload-file'

// A fixed owner and time make the archives reproducible.
export const BUILD_TIME_MS = Date.UTC(2025, 0)
const ATTRIBUTES = { uid: 0, gid: 0, user: 'root', group: 'root', mtime: BUILD_TIME_MS }

function tarGz(files: readonly PayloadFile[], folders: readonly string[] = []): Uint8Array {
  const entries = [
    ...folders.map((path) => ({ name: `.${path}/`, attrs: { mode: '755' } })),
    ...files.map(({ path, content, executable }) => ({
      name: `.${path}`,
      data: content,
      attrs: { mode: executable ? '755' : '644' },
    })),
  ]
  return gzipSync(createTar(entries, { attrs: ATTRIBUTES }), { level: 9 })
}

/** For unpacking at the root. It lists no folder, so that it changes none that is there. */
export const tarball = (payload: readonly PayloadFile[]): Uint8Array => tarGz(payload)

/** Every folder on the way to a file, the root included. */
export const foldersOf = (files: readonly PayloadFile[]): string[] =>
  [...new Set(files.flatMap(({ path }) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))))].sort()

/** A package for opkg: unlike Debian's, a compressed tar. */
export function ipk(payload: readonly PayloadFile[], identity: Identity, optional: readonly string[]): Uint8Array {
  const fields = {
    Package: identity.name,
    Version: identity.version,
    Depends: DEPENDENCIES.join(', '),
    // opkg would install what is recommended.
    ...(optional.length ? { Suggests: optional.join(', ') } : {}),
    Section: 'admin',
    Architecture: 'all',
    'Installed-Size': payload.reduce((sum, { content }) => sum + content.length, 0),
    Description: identity.title,
  }
  const control = Object.entries(fields).map(([field, value]) => `${field}: ${value}\n`)
  const controlFiles = [
    { path: '/control', content: Buffer.from(control.join('')) },
    ...Object.entries(packageScripts(identity)).map(([name, script]) => ({
      path: `/${name}`,
      content: Buffer.from(script),
      executable: true,
    })),
  ]
  return tarGz([
    { path: '/debian-binary', content: Buffer.from('2.0\n') },
    { path: '/data.tar.gz', content: tarGz(payload, foldersOf(payload)) },
    { path: '/control.tar.gz', content: tarGz(controlFiles, ['']) },
  ])
}

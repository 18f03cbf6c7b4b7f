import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Manifest } from '../features/manifests'
import { UserError } from '../user-error'
import type { Identity } from './identity'
import type { PayloadFile } from './payload-file'

/** No two packages may hold the same path, so a file that every console has takes its package's name. */
const pathIn = ({ name }: Identity, path: string): string => path.replaceAll('@PACKAGE@', name)

/** The `routerFiles` of an image's features. */
export function routerFilesOf(features: readonly Manifest[], identity: Identity): PayloadFile[] {
  return features.flatMap(({ id, folder, routerFiles = [] }) =>
    routerFiles.map(({ path: pattern, source }) => {
      const path = pathIn(identity, pattern)
      const file = resolve(folder, source)
      if (!existsSync(file)) throw new UserError(`The feature "${id}" names the router file ${file}, which is missing.`)
      const content = readFileSync(file)
      const script = /^\uFEFF?(#!.*)/s.exec(`${content}`)?.[1]
      // A router's shell takes neither a byte order mark nor the line ends of a Windows editor.
      return script
        ? { path, content: Buffer.from(script.replaceAll('\r\n', '\n')), executable: true }
        : { path, content }
    }),
  )
}

/** The paths of those that are told when the console is installed and removed. */
export const servicesOf = (features: readonly Manifest[], identity: Identity): string[] =>
  features.flatMap(({ routerFiles = [] }) =>
    routerFiles.filter(({ isService }) => isService).map(({ path }) => pathIn(identity, path)),
  )

import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Manifest } from '../features/manifests'
import { UserError } from '../user-error'
import type { PayloadFile } from './payload-file'

/** The `routerFiles` of an image's features. */
export function routerFilesOf(features: readonly Manifest[]): PayloadFile[] {
  return features.flatMap(({ id, folder, routerFiles = [] }) =>
    routerFiles.map(({ path, source }) => {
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
export const servicesOf = (features: readonly Manifest[]): string[] =>
  features.flatMap(({ routerFiles = [] }) => routerFiles.filter(({ isService }) => isService).map(({ path }) => path))

import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { runnerImport } from 'vite'
import { CONSOLE_SOURCE } from '../paths'
import { UserError } from '../user-error'
import type { Brand } from './brand'

export interface LoadedBrand extends Brand {
  /** The brand folder, absolute. */
  folder: string
  languages: string[]
}

export async function loadBrand(path: string): Promise<LoadedBrand> {
  const folder = resolve(path)
  const file = join(folder, 'brand.ts')
  if (!existsSync(file)) throw new UserError(`${folder} is no brand folder: it has no brand.ts.`)
  const { module } = await runnerImport<{ default?: Brand }>(file, {
    root: folder,
    logLevel: 'silent',
    resolve: { alias: [{ find: /^@router\/console$/, replacement: join(CONSOLE_SOURCE, 'index.ts') }] },
  })
  if (!module.default) throw new UserError(`${file} must end with: export default defineBrand({ … })`)
  return { ...module.default, folder, languages: module.default.languages ?? ['en', 'de', 'fr', 'zh'] }
}

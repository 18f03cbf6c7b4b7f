import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { contrastProblems, createTheme } from '@router/console-kit/theme'
import { isCardFile } from '../features/cards'
import { loadFeatures, type Selection, select } from '../features/selection'
import { selectionProblems } from '../features/selection-problems'
import { imageProblems } from '../images/image-problems'
import { importSource } from '../import-source'
import { failOn, UserError } from '../user-error'
import { wireProblems } from '../wire/wire-problems'
import { accessProblems } from './access'
import { type BackendName, backendProblems, forBackend } from './backends'
import type { Brand } from './brand'
import { brandSchema, issuesOf } from './brand-schema'
import { fontFileOf, fontProblems } from './font'

export interface LoadedBrand extends Brand {
  /** The brand folder, absolute. */
  folder: string
  backend: BackendName
  languages: string[]
  budgetBytes: number
  selection: Selection
}

const DEFAULT_BUDGET_BYTES = 100_000

function fileProblems(brand: Brand, folder: string): string[] {
  const variants = [brand, ...Object.values(brand.corporations ?? {})]
  const images = [...variants.flatMap(({ logo, loginLogo }) => [logo, loginLogo]), brand.favicon].flatMap(
    (path) => path ?? [],
  )
  const sources = [
    ...Object.values(brand.slots ?? {}),
    ...(brand.pages ?? []).map(({ component }) => component),
    ...(brand.home ?? []).filter(isCardFile),
    fontFileOf(brand),
    brand.simulator,
  ].flatMap((path) => path?.replace(/#.*/, '') ?? [])
  return [...new Set([...images, ...sources])].flatMap((path) => {
    const file = resolve(folder, path)
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats?.isFile())
      return `The file "${path}" does not exist. Give its path from the brand folder, with the extension.`
    if (!stats.size) return `The file "${path}" is empty.`
    if (path === brand.font) return fontProblems(path, readFileSync(file))
    return images.includes(path) ? imageProblems(path, readFileSync(file)) : []
  })
}

/** Loads and checks a brand folder. Every fault that it can find is named at once. */
export async function loadBrand(path: string, backend?: BackendName): Promise<LoadedBrand> {
  const folder = basename(path) === 'brand.ts' ? resolve(path, '..') : resolve(path)
  const file = join(folder, 'brand.ts')
  if (!existsSync(file))
    throw new UserError(`${folder} has no brand.ts. Name a brand folder, or make one with: router-console init DIR`)
  const { default: brand } = await importSource<{ default?: Brand }>(file)
  if (!brand) throw new UserError(`${file} must end with: export default defineBrand({ … })`)

  failOn(issuesOf(brandSchema, brand), file)
  const choice = forBackend(brand, backend)
  const selection = select(await loadFeatures(brand, folder, choice.backend), { ...choice, folder })
  const contrast = contrastProblems(createTheme(brand)).map((problem) => `colors: ${problem}`)
  failOn(
    [
      ...contrast,
      ...backendProblems(brand),
      ...selectionProblems(selection, choice),
      ...(await accessProblems(brand, selection)),
      ...fileProblems(brand, folder),
      ...(await wireProblems(brand.wire)),
    ],
    file,
  )

  const languages = [...new Set(brand.languages ?? ['en', 'de', 'fr', 'zh', ...Object.keys(brand.translations ?? {})])]
  return { ...choice, selection, folder, languages, budgetBytes: brand.budgetBytes ?? DEFAULT_BUDGET_BYTES }
}

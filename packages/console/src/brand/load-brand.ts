import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { contrastProblems, createTheme } from '@router/console-kit/theme'
import { imageProblems } from '../images/image-problems'
import { importSource } from '../import-source'
import { SCREENS } from '../screens/all'
import { SECTION_GROUPS } from '../screens/screen'
import { failOn, UserError, unknown } from '../user-error'
import { wireProblems } from '../wire/wire-problems'
import { type BackendName, backendProblems, forBackend } from './backends'
import type { Brand } from './brand'
import { brandSchema } from './brand-schema'

export interface LoadedBrand extends Brand {
  /** The brand folder, absolute. */
  folder: string
  backend: BackendName
  languages: string[]
  budgetBytes: number
}

const DEFAULT_BUDGET_BYTES = 100_000

export const isOmitted = ({ omit = [] }: Pick<Brand, 'omit'>, route: string): boolean =>
  omit.some((omitted) => `${route}/`.startsWith(`${omitted}/`))

function routeProblems(brand: Brand): string[] {
  const routes: string[] = SCREENS.map(({ route }) => route)
  const sections = Object.keys(SECTION_GROUPS).map((section) => `/${section}`)
  const strays = (key: string, given: string[], known: string[]) =>
    given.filter((route) => !known.includes(route)).map((route) => `${key}: ${unknown('screen', route, known)}`)
  const own = brand.pages?.map(({ route }) => route) ?? []
  return [
    ...strays('omit', brand.omit ?? [], [...routes, ...sections]),
    ...strays('flags', Object.keys(brand.flags ?? {}), routes),
    ...own
      .filter((route, index) => own.indexOf(route) < index || (routes.includes(route) && !isOmitted(brand, route)))
      .map(
        (route) =>
          `pages: The route ${route} is taken. Choose another, or list it in omit to replace the stock screen.`,
      ),
  ]
}

function fileProblems(brand: Brand, folder: string): string[] {
  const variants = [brand, ...Object.values(brand.corporations ?? {})]
  const images = [...variants.flatMap(({ logo, loginLogo }) => [logo, loginLogo]), brand.favicon].flatMap(
    (path) => path ?? [],
  )
  const sources = [
    ...Object.values(brand.slots ?? {}),
    ...(brand.pages ?? []).map(({ component }) => component),
    brand.simulator,
  ].flatMap((path) => path?.replace(/#.*/, '') ?? [])
  return [...new Set([...images, ...sources])].flatMap((path) => {
    const file = resolve(folder, path)
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats?.isFile())
      return `The file "${path}" does not exist. Give its path from the brand folder, with the extension.`
    if (!stats.size) return `The file "${path}" is empty.`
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

  const issues =
    brandSchema.safeParse(brand, { error: ({ input }) => (input === undefined ? 'This is required.' : undefined) })
      .error?.issues ?? []
  failOn(
    issues.map(({ path: keys, message }) => (keys.length ? `${keys.join('.')}: ${message}` : message)),
    file,
  )
  const contrast = contrastProblems(createTheme(brand)).map((problem) => `colors: ${problem}`)
  failOn(
    [
      ...contrast,
      ...backendProblems(brand),
      ...routeProblems(forBackend(brand, backend)),
      ...fileProblems(brand, folder),
      ...(await wireProblems(brand.wire)),
    ],
    file,
  )

  const languages = [...new Set(brand.languages ?? ['en', 'de', 'fr', 'zh', ...Object.keys(brand.translations ?? {})])]
  return { ...forBackend(brand, backend), folder, languages, budgetBytes: brand.budgetBytes ?? DEFAULT_BUDGET_BYTES }
}

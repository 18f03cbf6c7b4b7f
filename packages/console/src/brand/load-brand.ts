import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { contrastProblems, createTheme } from '@router/console-kit/theme'
import { importSource } from '../import-source'
import { SCREENS } from '../screens/all'
import { SECTION_GROUPS } from '../screens/screen'
import { failOn, UserError, unknown } from '../user-error'
import { loadWire } from '../wire/stock-wire'
import type { Brand } from './brand'
import { brandSchema } from './brand-schema'

export interface LoadedBrand extends Brand {
  /** The brand folder, absolute. */
  folder: string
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
  return [
    ...variants.flatMap(({ logo, loginLogo }) => [logo, loginLogo]),
    ...Object.values(brand.slots ?? {}),
    ...(brand.pages ?? []).map(({ component }) => component),
    brand.favicon,
    brand.simulator,
  ].flatMap((path) =>
    path && !existsSync(resolve(folder, path.replace(/#.*/, '')))
      ? `The file "${path}" does not exist in the brand folder.`
      : [],
  )
}

async function wireProblems({ wire, pages, slots }: Brand): Promise<string[]> {
  const names = Object.keys(wire?.operations ?? {})
  if (!names.length) return []
  const known = (await loadWire()).operations.map(({ name }) => name)
  // A brand's own pages name their operations themselves, so only stock ones need overriding.
  const advice = pages || slots ? ' Overrides apply to stock operations only.' : ''
  return names
    .filter((name) => !known.includes(name))
    .map((name) => `wire.operations: ${unknown('operation', name, known)}${advice}`)
}

/** Loads and checks a brand folder. Every fault that it can find is named at once. */
export async function loadBrand(path: string): Promise<LoadedBrand> {
  const folder = resolve(path)
  const file = join(folder, 'brand.ts')
  if (!existsSync(file))
    throw new UserError(`${folder} has no brand.ts. Name a brand folder, or make one with: router-console init DIR`)
  const { default: brand } = await importSource<{ default?: Brand }>(file)
  if (!brand) throw new UserError(`${file} must end with: export default defineBrand({ … })`)

  const issues = brandSchema.safeParse(brand).error?.issues ?? []
  failOn(
    issues.map(({ path: keys, message }) => (keys.length ? `${keys.join('.')}: ${message}` : message)),
    file,
  )
  const contrast = contrastProblems(createTheme(brand)).map((problem) => `colors: ${problem}`)
  failOn([...contrast, ...routeProblems(brand), ...fileProblems(brand, folder), ...(await wireProblems(brand))], file)

  const languages = [...new Set(brand.languages ?? ['en', 'de', 'fr', 'zh', ...Object.keys(brand.translations ?? {})])]
  return { ...brand, folder, languages, budgetBytes: brand.budgetBytes ?? DEFAULT_BUDGET_BYTES }
}

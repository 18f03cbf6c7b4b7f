import { join, resolve } from 'node:path'
import { createTheme, type Tokens } from '@router/console-kit/theme'
import { normalizePath, type Plugin } from 'vite'
import type { RuntimeBrand, Variant } from '../app/runtime-brand'
import { routesOf } from '../brand/access'
import type { BrandVariant } from '../brand/brand'
import { fontFamiliesOf, fontFileOf, OWN_FAMILY } from '../brand/font'
import type { LoadedBrand } from '../brand/load-brand'
import { type BoundFeature, tableCode } from '../features/bindings'
import type { Card } from '../features/cards'
import { needsToBeListed, packagesOf, packagesOfTab } from '../features/router-packages'
import type { Selection } from '../features/selection'
import { type Flag, type Import, importOf, type Tab } from '../features/tabs'
import { CONSOLE_SOURCE, KIT_SOURCE } from '../paths'
import type { BindingTables } from './binding-tables'
import { hasSetup, hasTunnelLines } from './brand-options'
import type { Catalogue } from './catalogue'
import { placeholder } from './compile-messages'
import { helpCode } from './help-modules'
import { backendCode } from './own-backend'

export interface BrandContext {
  brand: LoadedBrand
  catalogues: Map<string, Catalogue>
  tables: BindingTables
  /** The URL of an image in the brand folder. */
  imageUrl(path: string): string
}

const literal = JSON.stringify
const kitFile = (path: string) => literal(join(KIT_SOURCE, path))

const appFile = (path: string) => literal(join(CONSOLE_SOURCE, 'app', path))

/** Code for an element of a stock screen, or of a brand's own component, and the import that it needs. */
function element({ file, name }: Import, alias: string, own?: boolean, props?: object): { code: string; line: string } {
  const stock = `createElement(${alias}${props ? `, ${literal(props)}` : ''})`
  return {
    code: own ? `createElement(WithConfig, { ...${literal(props)}, component: ${alias} })` : stock,
    line: `import { ${name} as ${alias} } from ${literal(file)}`,
  }
}

const ELEMENT_IMPORTS = `
  import { createElement } from 'react'
  import { WithConfig } from ${appFile('with-config.tsx')}
`

const factoryPasswordsOf = ({ factoryPasswords = ['admin'], firstLogin, backend }: LoadedBrand): string[] => [
  ...new Set([...factoryPasswords, ...(firstLogin?.changePassword ?? []), ...(backend === 'openwrt' ? [''] : [])]),
]

function runtimeBrand({ brand, catalogues, imageUrl }: BrandContext): RuntimeBrand {
  const { menu = 'tree', menuUrl = 'menu_conf.json', languages, durationsMs, corporations } = brand
  const { factoryAddress, fileTypes, suggestedDomains, carriers, fields, support, firstLogin, selection } = brand
  const roles =
    brand.roles &&
    Object.fromEntries(
      Object.entries(brand.roles).map(([name, role]) => [
        name,
        { ...role, screens: role.screens && routesOf(role, selection) },
      ]),
    )
  const variant = ({ name, logo, loginLogo, authorizationLine }: BrandVariant): Variant => ({
    name,
    logo: logo && imageUrl(logo),
    loginLogo: (loginLogo ?? logo) && imageUrl(`${loginLogo ?? logo}`),
    authorizationLine,
  })
  return {
    ...variant(brand),
    name: brand.name,
    menu,
    menuUrl,
    footer: brand.footer,
    languages,
    durationsMs,
    corporations:
      corporations &&
      Object.fromEntries(Object.entries(corporations).map(([key, value]) => [key.toLowerCase(), variant(value)])),
    loadFailed: Object.fromEntries(
      [...catalogues].map(([language, texts]) => [language, `${texts.get('shell.loadFailed')}`]),
    ),
    knownPasswords: firstLogin?.changePassword,
    factoryPasswords: hasSetup(selection) ? factoryPasswordsOf(brand) : undefined,
    host: { factoryAddress, fileTypes, suggestedDomains, carriers, fields, roles, support },
  }
}

/** A tab is hidden by turning its flag off, so one that a router may lack gets a flag that no menu file has. */
const flagOf = ({ flag, needs, route }: Tab): Flag | undefined =>
  flag ?? (needs.length ? { group: 'own', key: route, onByDefault: true } : undefined)

function tabCode(tab: Tab, page: number): string {
  const flag = flagOf(tab)
  const place = flag ? [literal(flag.group), literal(flag.key), ...(flag.onByDefault ? [1] : [])] : []
  return `[${[literal(tab.route), placeholder(tab.title), page, ...place]}]`
}

function sectionsCode({ menu, tabs: all }: Selection): string {
  const sections = menu.map(({ id, title, icon, tabs }) => {
    const tabCodes = tabs.map((tab) => tabCode(tab, all.indexOf(tab)))
    return `[${[literal(`/${id}`), placeholder(title), `[${tabCodes}]`, ...(icon ? [literal(icon)] : [])]}]`
  })
  return `[${sections}]`
}

const isOwnCard = ({ feature }: Card) => feature?.own ?? !feature

const cardElement = (card: Card, index: number) => element(card.component, `Card${index}`, isOwnCard(card), card.props)

/** In the lazy chunk's `pages`, they follow the tabs. */
const lazyCardsOf = ({ cards = [] }: Selection) => cards.filter(({ lazy }) => lazy)

function homeCode(selection: Selection): string {
  const { cards = [], tabs } = selection
  const lazyCard = { file: join(CONSOLE_SOURCE, 'app/shell/lazy-card.tsx'), name: 'LazyCard' }
  const entries = cards.map((card, index) => {
    const { id, wide, feature } = card
    const isOwn = isOwnCard(card)
    const { code, line } = card.lazy
      ? element(lazyCard, `Card${index}`, false, { page: tabs.length + lazyCardsOf(selection).indexOf(card) })
      : cardElement(card, index)
    const routes = tabs.filter((tab) => tab.feature.id === feature?.id).map(({ route }) => route)
    return {
      line,
      code: `{ ...${literal({ id, wide, routes })}, element: ${isOwn ? `createElement(SlotBoundary, null, ${code})` : code} }`,
    }
  })
  return `${entries.map(({ line }) => line).join('\n')}\nexport const homeCards = [${entries.map(({ code }) => code)}]`
}

const tableOf = (features: readonly BoundFeature[]) =>
  tableCode(features.flatMap(({ bindingFile }) => bindingFile ?? []))

// The browser's own fetch spares the image ofetch.
function webapiCode({ wire: { operations, ...options } = {} }: LoadedBrand): string {
  const call = `createCall(browserTransport(fetch), ${literal({ url: '/cgi-bin', ...options })})`
  return `
    import { browserTransport } from ${kitFile('backends/http/browser-transport.ts')}
    import { createWebapiBackend } from ${kitFile('backends/webapi/backend.ts')}
    import { createCall } from ${kitFile('backends/webapi/call.ts')}
    import { withOverrides } from ${kitFile('backends/webapi/overrides.ts')}
    const backend = createWebapiBackend(${operations ? `withOverrides(${call}, ${literal(operations)})` : call}, bindings)
    export const backendNotices = undefined
  `
}

function noticesCode(brand: LoadedBrand): string {
  const needs = brand.selection.tabs.map((tab) => needsToBeListed(tab, brand.selection))
  return `
    import { BackendNotices } from ${appFile('backend-notices.tsx')}
    export const backendNotices = createElement(BackendNotices, { needs: ${literal(needs)} })
  `
}

function openwrtCode(brand: LoadedBrand): string {
  return `
    import { browserTransport } from ${kitFile('backends/http/browser-transport.ts')}
    import { createOpenwrtBackend } from ${kitFile('backends/openwrt/backend.ts')}
    const backend = createOpenwrtBackend(browserTransport(fetch), {
      url: '/',
      subjects: bindings,
      loadAll: () => import('virtual:pages'),
      otherTabs: new BroadcastChannel('change'),
    })
    ${noticesCode(brand)}
  `
}

function brandModule(context: BrandContext): string {
  const { brand } = context
  const slots = (['header', 'footer', 'login'] as const).map((slot) => {
    const path = brand.slots?.[slot]
    const { code = 'undefined', line = '' } = path
      ? element(importOf(brand.folder, path), `${slot}Component`, true)
      : {}
    return `${line}\nexport const ${slot}Slot = ${path ? `createElement(SlotBoundary, null, ${code})` : code}`
  })
  return `
    import 'virtual:theme.css'
    import { bindings } from 'virtual:entry-bindings'
    ${ELEMENT_IMPORTS}
    ${backendCode(context.tables, { stock: brand.backend === 'openwrt' ? openwrtCode(brand) : webapiCode(brand), notices: noticesCode(brand) })}
    import { SlotBoundary } from ${appFile('slot-boundary.tsx')}
    ${slots.join('\n')}
    ${brand.chart === 'frappe' ? `export { LazyChart as Chart } from ${appFile('shell/lazy-chart.tsx')}` : 'export const Chart = undefined'}
    export const brand = ${literal(runtimeBrand(context))}
    export const sections = ${sectionsCode(brand.selection)}
    ${homeCode(brand.selection)}
  `
}

/** An image whose features name no router package carries no code for them. */
function packagesCode({ backend, selection }: LoadedBrand): string {
  const packages = packagesOf(selection.features)
  if (backend !== 'openwrt' || !packages.length) return ''
  return `
    import { packageBindings } from ${appFile('router-packages/openwrt.ts')}
    Object.assign(bindings, packageBindings(${literal(packages)}))
  `
}

function pageOf(tab: Tab, index: number, { backend, selection }: LoadedBrand): { code: string; line: string } {
  const { code, line } = element(tab.component, `Page${index}`, tab.feature.own, tab.props)
  const packages = backend === 'openwrt' ? packagesOfTab(tab, selection) : []
  const props = literal({ key: tab.route, packages })
  if (!packages.length) return { code, line }
  return {
    code: `createElement(Guard${index}, ${props}, ${code})`,
    line: `${line}\nimport { NeedsPackages as Guard${index} } from ${appFile('router-packages/needs-packages.tsx')}`,
  }
}

function screensModule({ brand }: BrandContext): string {
  const { tabs } = brand.selection
  const pages = [
    ...tabs.map((tab, index) => pageOf(tab, index, brand)),
    ...lazyCardsOf(brand.selection).map(cardElement),
  ]
  const keywords = tabs.map(
    ({ search }) => `[${[literal(search?.words), search?.message && placeholder(search.message)]}]`,
  )
  return `
    ${ELEMENT_IMPORTS}
    ${pages.map(({ line }) => line).join('\n')}
    export { saves } from ${kitFile('device/saves.ts')}
    export { PasswordForm } from ${kitFile('features/account/password-form.tsx')}
    export { SearchDialog } from ${appFile('search/search-dialog.tsx')}
    ${brand.chart === 'frappe' ? `export { TrafficChart as Chart } from '@router/console-kit/chart'` : ''}
    ${helpCode(brand.selection)}
    ${hasTunnelLines(brand) ? `export { TunnelLines } from ${kitFile('features/vpn-status/tunnel-lines.tsx')}` : ''}
    export const keywords = [${keywords}]
    export const pages = [${pages.map(({ code }) => code)}]
  `
}

// The minifier writes a screen where it is listed. Listed before the bindings, it is within gzip's reach of its parts.
const pagesModule = ({ brand }: BrandContext) => `
  export * from 'virtual:screens'
  import { bindings } from 'virtual:entry-bindings'
  import { bindings as lazyBindings } from 'virtual:lazy-bindings'
  Object.assign(bindings, lazyBindings)
  ${packagesCode(brand)}
`

function themeStyles({ brand }: BrandContext): string {
  const { light, dark } = createTheme({ ...brand, font: fontFamiliesOf(brand) })
  const fontFile = fontFileOf(brand)
  const fontUrl = fontFile && literal(normalizePath(resolve(brand.folder, fontFile)))
  const fontFace = fontUrl ? `@font-face{font-family:${OWN_FAMILY};src:url(${fontUrl});font-display:swap}` : ''
  const variables = (tokens: Tokens, scheme: string, inherited?: Tokens) =>
    `${Object.entries(tokens)
      .filter(([name, value]) => inherited?.[name as keyof Tokens] !== value)
      .map(([name, value]) => `--rc-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${value};`)
      .join('')}color-scheme:${scheme}`
  const night = variables(dark, 'dark', light)
  return `${fontFace}:root{${variables(light, 'light')}}
    :root[data-theme=dark]{${night}}
    @media (prefers-color-scheme:dark){:root:not([data-theme=light]){${night}}}`
}

/** The modules that the console's source imports and only a brand can fill. */
export function brandModules(context: BrandContext): Plugin {
  const modules: Record<string, (context: BrandContext) => string> = {
    'virtual:brand': brandModule,
    'virtual:pages': pagesModule,
    'virtual:screens': screensModule,
    'virtual:entry-bindings': ({ tables }) => tableOf(tables.entry),
    'virtual:lazy-bindings': ({ tables }) => tableOf(tables.lazy),
    'virtual:theme.css': themeStyles,
  }
  return {
    name: 'brand-modules',
    resolveId: (id) => (id in modules ? `\0${id}` : undefined),
    load: (id) => modules[id.slice(1)]?.(context),
  }
}

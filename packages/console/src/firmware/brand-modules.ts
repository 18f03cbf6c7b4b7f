import { join } from 'node:path'
import { createTheme, type Tokens } from '@router/console-kit/theme'
import type { Plugin } from 'vite'
import type { RuntimeBrand, Variant } from '../app/runtime-brand'
import { forBackend } from '../brand/backends'
import type { BrandVariant } from '../brand/brand'
import { isOmitted, type LoadedBrand } from '../brand/load-brand'
import { CONSOLE_SOURCE, KIT_SOURCE } from '../paths'
import { SCREENS } from '../screens/all'
import { SECTION_GROUPS } from '../screens/screen'
import type { Catalogue } from './catalogue'
import { placeholder } from './compile-messages'
import { groupOf, type Import, importOf, type Tab, tabsOf } from './tabs'

export interface BrandContext {
  brand: LoadedBrand
  catalogues: Map<string, Catalogue>
  /** The URL of an image in the brand folder. */
  imageUrl(path: string): string
}

const literal = JSON.stringify
const kitFile = (path: string) => literal(join(KIT_SOURCE, path))

const appFile = (path: string) => literal(join(CONSOLE_SOURCE, 'app', path))

/** Code for an element of a stock screen, or of a brand's own component, and the import that it needs. */
function element({ source, name }: Import, alias: string, props?: object): { code: string; line: string } {
  const stock = `createElement(${alias}${props ? `, ${literal(props)}` : ''})`
  return {
    code: source === '@router/console-kit' ? stock : `createElement(WithConfig, { component: ${alias} })`,
    line: `import { ${name} as ${alias} } from ${literal(source)}`,
  }
}

const ELEMENT_IMPORTS = `
  import { createElement } from 'react'
  import { WithConfig } from ${appFile('with-config.tsx')}
`

function runtimeBrand({ brand, catalogues, imageUrl }: BrandContext): RuntimeBrand {
  const { menu = 'tree', menuUrl = 'menu_conf.json', languages, durationsMs, corporations } = brand
  const { factoryAddress, fileTypes, suggestedDomains, carriers } = brand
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
    languages,
    durationsMs,
    corporations:
      corporations &&
      Object.fromEntries(Object.entries(corporations).map(([key, value]) => [key.toLowerCase(), variant(value)])),
    loadFailed: Object.fromEntries(
      [...catalogues].map(([language, texts]) => [language, `${texts.get('shell.loadFailed')}`]),
    ),
    host: { factoryAddress, fileTypes, suggestedDomains, carriers },
  }
}

function sectionsCode(all: Tab[]): string {
  const sections = Object.entries(SECTION_GROUPS).map(([section, group]) => {
    const tabs = all.flatMap(({ route, titleId, flag }, page) => {
      const [, inSection, name] = route.split('/')
      return inSection === section ? `[${[literal(name), placeholder(titleId), page, literal(flag)]}]` : []
    })
    return tabs.length
      ? `[${literal(section)}, ${placeholder(`screens.${section}`)}, ${literal(group)}, [${tabs}]]`
      : []
  })
  return `[${sections.flat()}]`
}

// The browser's own fetch spares the image ofetch.
function webapiCode({ wire: { operations, ...options } = {} }: LoadedBrand): string {
  const call = `createCall(browserTransport(fetch), ${literal({ url: '/cgi-bin', ...options })})`
  return `
    import { browserTransport } from ${kitFile('backends/http/browser-transport.ts')}
    import { createWebapiBackend } from ${kitFile('backends/webapi/backend.ts')}
    import { createCall } from ${kitFile('backends/webapi/call.ts')}
    import { withOverrides } from ${kitFile('backends/webapi/overrides.ts')}
    export const backend = createWebapiBackend(${operations ? `withOverrides(${call}, ${literal(operations)})` : call})
    export const backendNotices = undefined
  `
}

function openwrtCode(brand: LoadedBrand): string {
  const served = forBackend({ ...brand, omit: [] })
  const needs = SCREENS.filter(({ route }) => !isOmitted(served, route)).flatMap(({ route, flag, needs }) =>
    needs.map((id) => [groupOf(route), (brand.flags?.[route] ?? flag).toLowerCase(), id]),
  )
  return `
    import { browserTransport } from ${kitFile('backends/http/browser-transport.ts')}
    import { createOpenwrtBackend } from ${kitFile('backends/openwrt/backend.ts')}
    import { BackendNotices } from ${appFile('backend-notices.tsx')}
    export const backend = createOpenwrtBackend(browserTransport(fetch), { url: '/' }, new BroadcastChannel('change'))
    export const backendNotices = createElement(BackendNotices, { needs: ${literal(needs)} })
  `
}

function brandModule(context: BrandContext): string {
  const { brand } = context
  const slots = (['header', 'footer', 'login'] as const).map((slot) => {
    const path = brand.slots?.[slot]
    const { code = 'undefined', line = '' } = path ? element(importOf(brand, path), `${slot}Component`) : {}
    return `${line}\nexport const ${slot}Slot = ${path ? `createElement(SlotBoundary, null, ${code})` : code}`
  })
  return `
    import 'virtual:theme.css'
    ${ELEMENT_IMPORTS}
    ${brand.backend === 'openwrt' ? openwrtCode(brand) : webapiCode(brand)}
    import { SlotBoundary } from ${appFile('slot-boundary.tsx')}
    ${slots.join('\n')}
    ${brand.chart === 'frappe' ? `export { TrafficChart as Chart } from '@router/console-kit/chart'` : 'export const Chart = undefined'}
    export const brand = ${literal(runtimeBrand(context))}
    export const sections = ${sectionsCode(tabsOf(brand))}
  `
}

function pagesModule({ brand }: BrandContext): string {
  const pages = tabsOf(brand).map(({ component, props }, index) => element(component, `Page${index}`, props))
  return `
    ${ELEMENT_IMPORTS}
    ${pages.map(({ line }) => line).join('\n')}
    export { SearchDialog } from ${appFile('search/search-dialog.tsx')}
    export const pages = [${pages.map(({ code }) => code)}]
  `
}

function themeStyles({ brand }: BrandContext): string {
  const { light, dark } = createTheme(brand)
  const variables = (tokens: Tokens, scheme: string, inherited?: Tokens) =>
    `${Object.entries(tokens)
      .filter(([name, value]) => inherited?.[name as keyof Tokens] !== value)
      .map(([name, value]) => `--rc-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${value};`)
      .join('')}color-scheme:${scheme}`
  const night = variables(dark, 'dark', light)
  return `:root{${variables(light, 'light')}}
    :root[data-theme=dark]{${night}}
    @media (prefers-color-scheme:dark){:root:not([data-theme=light]){${night}}}`
}

/** The modules that the console's source imports and only a brand can fill. */
export function brandModules(context: BrandContext): Plugin {
  const modules: Record<string, (context: BrandContext) => string> = {
    'virtual:brand': brandModule,
    'virtual:pages': pagesModule,
    'virtual:theme.css': themeStyles,
  }
  return {
    name: 'brand-modules',
    resolveId: (id) => (id in modules ? `\0${id}` : undefined),
    load: (id) => modules[id.slice(1)]?.(context),
  }
}

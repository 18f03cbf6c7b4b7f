import { join } from 'node:path'
import { createTheme, type Tokens } from '@router/console-kit/theme'
import type { Plugin } from 'vite'
import type { RuntimeBrand, Variant } from '../app/runtime-brand'
import type { BrandVariant } from '../brand/brand'
import type { LoadedBrand } from '../brand/load-brand'
import { CONSOLE_SOURCE, KIT_SOURCE } from '../paths'
import { SCREENS } from '../screens/all'
import { type Screen, SECTION_GROUPS } from '../screens/screen'
import type { Catalogue } from './catalogue'
import { placeholder } from './compile-messages'

export interface BrandContext {
  brand: LoadedBrand
  catalogues: Map<string, Catalogue>
  /** The URL of an image in the brand folder. */
  imageUrl(path: string): string
}

const literal = JSON.stringify
const kitFile = (path: string) => literal(join(KIT_SOURCE, path))

export const screensOf = ({ omit, flags }: LoadedBrand): Screen[] =>
  SCREENS.filter(({ route }) => !omit?.includes(route)).map((screen) => ({
    ...screen,
    flag: flags?.[screen.route]?.toLowerCase() ?? screen.flag,
  }))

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

function sectionsCode(screens: Screen[]): string {
  const sections = Object.entries(SECTION_GROUPS).map(([section, group]) => {
    const tabs = screens.flatMap(({ route, title, flag }, page) => {
      const [, inSection, name] = route.split('/')
      return inSection === section
        ? `[${literal(name)}, ${placeholder(`screens.${title}`)}, ${page}, ${literal(flag)}]`
        : []
    })
    return tabs.length
      ? `[${literal(section)}, ${placeholder(`screens.${section}`)}, ${literal(group)}, [${tabs}]]`
      : []
  })
  return `[${sections.flat()}]`
}

// One XHR transport serves everything: uploads need it anyway, and it spares the image ofetch.
const brandModule = (context: BrandContext): string => `
  import 'virtual:theme.css'
  import { xhrTransport } from ${kitFile('backends/http/xhr-transport.ts')}
  import { createWebapiBackend } from ${kitFile('backends/webapi/backend.ts')}
  import { createCall } from ${kitFile('backends/webapi/call.ts')}
  ${context.brand.chart === 'frappe' ? `export { TrafficChart as Chart } from '@router/console-kit/chart'` : 'export const Chart = undefined'}
  export const backend = createWebapiBackend(createCall(xhrTransport, { url: '/cgi-bin' }))
  export const brand = ${literal(runtimeBrand(context))}
  export const sections = ${sectionsCode(screensOf(context.brand))}
`

function pagesModule({ brand }: BrandContext): string {
  const screens = screensOf(brand)
  return `
    import { createElement } from 'react'
    import { ${[...new Set(screens.map(({ component }) => component))]} } from '@router/console-kit'
    export { SearchDialog } from ${literal(join(CONSOLE_SOURCE, 'app/search/search-dialog.tsx'))}
    export const pages = [${screens.map(({ component, props }) => `createElement(${component}${props ? `, ${literal(props)}` : ''})`)}]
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

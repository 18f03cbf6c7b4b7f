import type { Host, OperationKind, Strings } from '@router/console-kit'
import type { Feature, PackName, Section } from '@router/console-kit/manifests'
import type { ThemeOptions } from '@router/console-kit/theme'
import type { WebapiOptions } from '@router/console-kit/webapi'
import type { OpenwrtConfiguration } from '@router/simulator'
import type { FooterFact } from './footer-facts'
import type { BrandFields, ResourceId } from './resource-names'

/** What a `corporation` in the menu file can change. Paths are relative to the brand folder. */
export interface BrandVariant {
  /** Stands in the header and in the page title. */
  name?: string
  /** The image in the header. */
  logo?: string
  /** The image on the login page. The default is `logo`. */
  loginLogo?: string
  /** Whether the footer shows the authorization state. The default is `true`. */
  authorizationLine?: boolean
}

/** A React component in the brand folder, as `./file.tsx#ExportName`. Without `#`, it is the default export. */
export type ComponentPath = string

/** What a brand's pages and slots get. */
export interface PageProps {
  /** From the menu file's `config`, as they stand there. The console gives the last two no meaning. */
  config: { corporation?: unknown; frequency?: unknown; newIncorporation?: unknown }
}

/** A tab of the brand's own. It follows the stock tabs of its section, unless it replaces one. */
export interface Page {
  route: `/${Section}/${string}`
  /** One text for every language, or a text by language. */
  title: string | Record<string, string>
  component: ComponentPath
  /** Its key in the section's group of the menu file. Without it, the tab is always on. */
  flag?: string
}

/** A section of a brand's own menu. */
export interface BrandSection {
  /** Its route, without the slash. With a stock section's id, it needs no title or icon. */
  id: Section | (string & {})
  /** One text for every language, or a text by language. */
  title?: string | Record<string, string>
  /** The icon of a stock section, or the path data of a line drawing on 24 × 24. */
  icon?: Section | `M${string}`
  /** Routes, in order. That of a stock section stands for its tabs that no section names. */
  tabs: string[]
}

/** What the users of one role get. An empty role gets everything. */
export interface BrandRole {
  /** The routes of its screens, or of whole sections. The default is all. */
  screens?: string[]
  /** The commands that it may not run, and the settings and lists that it may not change. */
  deny?: ResourceId[]
  fields?: BrandFields
}

/** How a device's wire differs from the stock one. `url` defaults to `/cgi-bin`. */
export type Wire = Partial<Pick<WebapiOptions, 'url' | 'script' | 'encoding' | 'operations'>>

/** Everything that makes a console an OEM's own. */
export interface Brand
  extends BrandVariant,
    Omit<ThemeOptions, 'font'>,
    Pick<Host, 'factoryAddress' | 'fileTypes' | 'suggestedDomains' | 'carriers' | 'support'> {
  name: string
  logo: string
  /** The default is `logo`. */
  favicon?: string
  /** The default is `tree`. The menu file's `menu_version` overrides it. */
  menu?: 'tree' | 'flat'
  /** What the footer says about the router, in order. The default is all. */
  footer?: FooterFact[]
  /** A list of font families as in CSS, or a `.woff2` file in the brand folder. */
  font?: string
  /** The whole menu after Home. A stock tab that no section holds is left out of the image. */
  sections?: BrandSection[]
  /** Home's cards, in order: the ids that features give them, or components of your own. */
  home?: (string | ComponentPath)[]
  /** What each role gets. A role that is not named here gets Home and its own password. */
  roles?: Record<string, BrandRole>
  /** Fields to hide or lock for everyone. */
  fields?: BrandFields
  /** Whoever signs in with one of these passwords must choose another first. Anyone can read them in the image. */
  firstLogin?: { changePassword: string[] }
  /** With the pack `setup`, a sign-in with one of these opens the guide. The default is `admin`. They are public too. */
  factoryPasswords?: string[]
  /** Where the menu file is. The default is `menu_conf.json` beside `index.html`. */
  menuUrl?: string
  /** Variants, by the menu file's `corporation`. */
  corporations?: Record<string, BrandVariant>
  /** The first is the fallback for a browser that wants none of them. The default is en, de, fr and zh. */
  languages?: string[]
  /** JSON files by language, as `router-console translate` writes them. */
  translations?: Record<string, string>
  /** `plain` has everyday words, such as "Devices" for "Terminals", below `translations` and `strings`. */
  wording?: 'standard' | 'plain'
  /** Replaces texts, by language, namespace and key. */
  strings?: Record<string, Strings>
  /** The routes of screens, or of whole sections, to leave out of the image. */
  omit?: string[]
  /** Another menu file flag for a screen, by route. */
  flags?: Record<string, string>
  /** Groups of features to add to the stock tabs. */
  packs?: PackName[]
  /** Features of your own: each a folder with a `feature.ts`, or a manifest whose paths start at the brand folder. */
  features?: (string | Feature)[]
  /** The short form of a feature that has one tab and nothing else. */
  pages?: Page[]
  /** Components at the end of the header, above the footer's facts, and below the login form. */
  slots?: { header?: ComponentPath; footer?: ComponentPath; login?: ComponentPath }
  /** How long each long operation usually takes. */
  durationsMs?: Partial<Record<OperationKind, number>>
  /** `frappe` costs about 17 kB. The default is `light`. */
  chart?: 'light' | 'frappe'
  /** The build fails unless all files, each gzipped by Zopfli, add up to less. The default is 100000. */
  budgetBytes?: number
  /** What the router speaks. `openwrt` leaves out the screens that it cannot serve. The default is `webapi`. */
  backend?: 'webapi' | 'openwrt'
  /** For the `webapi` back end. */
  wire?: Wire
  /** A file whose default export is extra `Operations` for the simulator, in the stock wire's words. */
  simulator?: string
  /** The layout of the OpenWrt simulator in `dev` and `demo`, unless `--configuration` names another. */
  simulatorConfiguration?: OpenwrtConfiguration
}

/**
 * Types a brand. It is the default export of a brand folder's `brand.ts`.
 *
 * @example
 * export default defineBrand({ name: 'Acme', logo: './logo.svg', colors: { accent: '#6d28d9' } })
 */
export const defineBrand = (brand: Brand): Brand => brand

/**
 * Types one of a brand's own pages.
 *
 * @example
 * definePage({ route: '/utils/gps', title: { en: 'Position', de: 'Standort' }, component: './gps.tsx#GpsPage' })
 */
export const definePage = (page: Page): Page => page

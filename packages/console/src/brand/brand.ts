import type { Host, OperationKind, Strings } from '@router/console-kit'
import type { ThemeOptions } from '@router/console-kit/theme'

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

/** Everything that makes a console an OEM's own. */
export interface Brand
  extends BrandVariant,
    ThemeOptions,
    Pick<Host, 'factoryAddress' | 'fileTypes' | 'suggestedDomains' | 'carriers'> {
  name: string
  logo: string
  /** The default is `logo`. */
  favicon?: string
  /** The default is `tree`. The menu file's `menu_version` overrides it. */
  menu?: 'tree' | 'flat'
  /** Where the menu file is. The default is `menu_conf.json` beside `index.html`. */
  menuUrl?: string
  /** Variants, by the menu file's `corporation`. */
  corporations?: Record<string, BrandVariant>
  /** The first is the fallback for a browser that wants none of them. The default is en, de, fr and zh. */
  languages?: string[]
  /** Replaces texts, by language, namespace and key. */
  strings?: Record<string, Strings>
  /** The routes of screens to leave out of the image. */
  omit?: string[]
  /** Another menu file flag for a screen, by route. */
  flags?: Record<string, string>
  /** How long each long operation usually takes. */
  durationsMs?: Partial<Record<OperationKind, number>>
  /** `frappe` costs about 17 kB. The default is `light`. */
  chart?: 'light' | 'frappe'
}

/**
 * Types a brand. It is the default export of a brand folder's `brand.ts`.
 *
 * @example
 * export default defineBrand({ name: 'Acme', logo: './logo.svg', colors: { accent: '#6d28d9' } })
 */
export const defineBrand = (brand: Brand): Brand => brand

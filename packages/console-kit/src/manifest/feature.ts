import type { RpcdGrants } from './grants'

/** The menu's sections after Home, with the group that holds their flags in `menu_conf.json`. */
export const SECTION_GROUPS = {
  network: 'net',
  wifi: 'wifi',
  advanced: 'adv',
  service: 'srv',
  system: 'mgnt',
  utils: 'tool',
} as const

/** A section of the menu. */
export type Section = keyof typeof SECTION_GROUPS

/** What a router speaks. */
export type BackendName = 'webapi' | 'openwrt'

/** One screen in the menu. */
export interface FeatureTab {
  readonly route: `/${string}`
  readonly section: Section
  /** A lower number comes first in the section. Without one, the tab follows those that have one. */
  readonly order?: number
  /** Its group and key in the menu file, as `adv.adv_dmz`. Without it, the tab is always on. */
  readonly flag?: `${string}.${string}`
  /** A message, as `namespace.key`. */
  readonly title: `${string}.${string}`
  /** A file of the feature and its export, as `./dmz-settings#DmzSettings`. */
  readonly component: string
  readonly props?: Readonly<Record<string, string>>
  /** The ids of the resources that it cannot do without. A router or a back end that lacks one lacks the tab. */
  readonly needs?: readonly string[]
  /** Offers the tab on this back end alone, as for the twin of another tab. */
  readonly only?: BackendName
  /** For a stock tab: the default OpenWrt image has no room for it, so it comes with the pack `extras`. */
  readonly isExtra?: boolean
  /** A pack of the kit with which the tab is offered on the other back end too. */
  readonly alsoWith?: string
  /** What people search for and the title lacks: words that are the same in every language, and a message. */
  readonly search?: { readonly words?: string; readonly message?: `${string}.${string}` }
}

/** An OpenWrt package that a feature needs, and that an image with LuCI lacks. */
export interface RouterPackage {
  readonly name: string
  /** A file that it installs, by which it is known. Not a link, and not a setting, which outlasts the package. */
  readonly file: string
  /** The feature works in part without it. */
  readonly extra?: boolean
  /** The tabs that need it, where not all do. */
  readonly routes?: readonly string[]
}

/** A file that the OpenWrt package puts on the router for a feature. One that starts with `#!` is executable. */
export interface RouterFile {
  /** Where it goes, as `/usr/libexec/console-usage`. `@PACKAGE@` stands for the package's name. */
  readonly path: string
  /** Where it is, as `./router/usage.sh`. */
  readonly source: string
  /** It is run with `enable` after installing and at every start, and with `disable` before removing. */
  readonly isService?: boolean
}

/** One card on Home. */
export interface FeatureCard {
  /** Names it in a brand's `home`. */
  readonly id: string
  /** A file of the feature and its export, as `./plan-card#PlanCard`. */
  readonly component: string
  readonly props?: Readonly<Record<string, string>>
  /** It takes the whole width. Others stand side by side where there is room. */
  readonly wide?: boolean
  /** Unless a brand orders its Home, it stands right below the connection line. */
  readonly first?: boolean
  /** It loads with the other screens, after the rest of Home. */
  readonly lazy?: boolean
}

/** All that the build knows of a feature. It is plain data, and its paths start at its folder. */
export interface Feature {
  readonly id: string
  /** The features whose resources it uses. Their bindings come along; their tabs do not. */
  readonly requires?: readonly string[]
  /** For a pack of the kit: single resources of other features. An image that needs no more of those leaves the rest out. */
  readonly uses?: readonly string[]
  /** The stock feature to which it brings bindings that a back end lacks. It comes along wherever that one does. */
  readonly completes?: string
  readonly tabs?: readonly FeatureTab[]
  /** A role gets them if it may open one of the feature's tabs, or if the feature has none. */
  readonly cards?: readonly FeatureCard[]
  /** For each back end, the file that exports its `bindings`. */
  readonly backends?: Readonly<Partial<Record<BackendName, string>>>
  /** The file that exports its `drivers`, by resource id. On either back end, they come before any binding. */
  readonly drivers?: string
  /** The file that exports a whole `backend`, sign-in included, to take the place of the stock one. */
  readonly ownBackend?: string
  /** What those two call: paths on the router, as `/api`, or URLs on other origins. Each stands for all below it. */
  readonly paths?: readonly string[]
  /** The file whose default export is a `SimulatedApi`, which answers `paths` where there is no router. */
  readonly simulator?: string
  /** The file that exports its `checks`: what its settings need of others, and what a change of them risks. */
  readonly checks?: string
  /** What its OpenWrt bindings may do on the router. */
  readonly rpcd?: RpcdGrants
  /** On OpenWrt, its tabs say how to install those that the router lacks. */
  readonly packages?: readonly RouterPackage[]
  /** Scripts and other files that act on the router while the console is closed. */
  readonly routerFiles?: readonly RouterFile[]
}

/**
 * Types a manifest. It is the default export of a feature's `feature.ts`.
 *
 * @example
 * export default defineFeature({
 *   id: 'gps',
 *   tabs: [{ route: '/utils/gps', section: 'utils', title: 'gps.title', component: './page#GpsPage', needs: ['gps'] }],
 *   backends: { webapi: './webapi' },
 * })
 */
export const defineFeature = (feature: Feature): Feature => feature

import type * as Kit from '@router/console-kit'
import type { messages } from './messages/en'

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

/** One tab. It is plain data: the build turns the list into routes, menus and the lazy chunk. */
export interface Screen {
  readonly route: `/${Section}/${string}`
  /** Its key in `menu_conf.json`. */
  readonly flag: string
  readonly title: keyof typeof messages.texts
  readonly component: keyof typeof Kit
  readonly props?: Readonly<Record<string, string>>
  /** The ids of the resources that it cannot do without. */
  readonly needs: readonly (keyof typeof Kit)[]
}

import type { DeviceOptions, Host } from '@router/console-kit'
import type { ReactNode } from 'react'
import type { FooterFact } from '../brand/footer-facts'

/** What a `corporation` in the menu file can change. */
export interface Variant {
  name?: string
  logo?: string
  loginLogo?: string
  authorizationLine?: boolean
}

/** The part of a brand that reaches the browser. */
export interface RuntimeBrand extends Variant {
  name: string
  menu: 'tree' | 'flat'
  menuUrl: string
  footer?: FooterFact[]
  corporations?: Record<string, Variant>
  languages: string[]
  /** Shown when not even the language file loads, by language. */
  loadFailed: Record<string, string>
  durationsMs?: DeviceOptions['durationsMs']
  /** The passwords that must be changed at sign-in. */
  knownPasswords?: string[]
  /** Those that open the setup guide. An empty one stands for an account without a password. */
  factoryPasswords?: string[]
  host: Host
}

export interface HomeCard {
  id: string
  element: ReactNode
  wide?: boolean
  /** The tabs of its feature. It shows only beside one of them. */
  routes: string[]
}

/** The index of a compiled message. */
export type MessageIndex = number

/** A tuple, because there are 47 of them in the entry chunk. Without a flag, a tab is always on. */
export type RuntimeTab = readonly [
  route: string,
  title: MessageIndex,
  page: number,
  group?: string,
  flag?: string,
  unlessInFile?: 1,
]

export type RuntimeSection = readonly [route: string, title: MessageIndex, tabs: readonly RuntimeTab[], icon?: string]

/** What finds a tab beside its title. */
export type Keywords = readonly [words?: string, message?: MessageIndex]

import { type ComponentType, createContext, type ReactNode, useContext } from 'react'
import type { ChangeStore } from '../model/change-store'
import type { ConsoleEndpoint } from '../model/endpoint'
import type { TrafficSample } from '../model/traffic'
import type { FieldModes, Role } from './access'

/** Keeps unsaved typing, by form. It never gets a secret. */
export interface DraftStore {
  get(key: string): unknown
  /** `undefined` removes the draft. */
  set(key: string, draft: unknown): void
}

/** What `LightChart` and `TrafficChart` take. */
export interface ChartProps {
  /** Oldest first. */
  samples: readonly TrafficSample[]
  className?: string
}

/** What a link to another screen takes. `to` is the console's route, such as `/network/wan`. */
export interface LinkProps {
  to: string
  className?: string
  children: ReactNode
}

/** A mobile network whose access point the cellular form can fill in. */
export interface Carrier {
  /** An ISO 3166 code. */
  country: string
  name: string
  apn: string
}

/** What the pack `setup` cannot learn from the router. */
export interface SetupHost {
  /** The factory password that the user has signed in with, until it is changed. */
  factoryPassword?: string
  /** `QuickSetup` starts with the guide. */
  isFirstRun?: boolean
  /** Called when the guide of `QuickSetup` is finished or skipped. */
  onGuideEnd?(): void
  /** The title of the screen at a route. The pack leaves out the settings of a screen that has none. */
  titleOf?(route: string): string | undefined
}

/** What the embedding app lends to the kit. Everything is optional. */
export interface Host {
  /** Without it, components show no links to other screens. It may render nothing for a screen that you lack. */
  Link?: ComponentType<LinkProps>
  /** The dashboard's chart. The default is `LightChart`. */
  Chart?: ComponentType<ChartProps>
  drafts?: DraftStore
  /** The store that `withChangeLog` fills, for the list of the pack `help`. */
  changes?: ChangeStore
  /** Shown in the questions before a reset, a restore and an upgrade. */
  BeforeErasing?: ComponentType
  /** Shown in Home's first card, below the way from the terminals to the internet. */
  BelowConnection?: ComponentType
  /** A hook. Its function gives the title of a screen, or nothing for one that the user lacks. */
  useTitleOf?(): (route: string) => string | undefined
  /** A hook. It gives the query of the link that led to the screen: with `modem=2`, the pack `cellular` shows that one. */
  useQuery?(): string
  /** Called when a form gets or loses unsaved changes. */
  onDirtyChange?(form: string, dirty: boolean): void
  /** Shows everything and changes nothing. */
  readOnly?: boolean
  /** Fields to hide or lock, by resource id: `{ wifi5: { channel: 'locked' } }`. */
  fields?: Readonly<Record<string, FieldModes | undefined>>
  /** What each role gets, by `device.user`. A role that is not named gets Home and its own password. */
  roles?: Readonly<Record<string, Role>>
  /** A web address or a phone number, which error messages offer. */
  support?: string
  /** Set one to `false` if the router lacks it; nothing about it is then shown or polled. */
  features?: { cellular?: boolean; wifi2?: boolean; wifi5?: boolean; onlineUpgrade?: boolean }
  /** Where this page comes from, to warn of a rule that would block it. */
  endpoint?: ConsoleEndpoint
  /** The router's address after a factory reset. */
  factoryAddress?: string
  /** Accepted extensions, with their dot. */
  fileTypes?: { firmware?: readonly string[]; backup?: readonly string[] }
  /** Offered by the diagnostics screen. */
  suggestedDomains?: readonly string[]
  /** Replaces the built-in list of mobile networks. */
  carriers?: readonly Carrier[]
  setup?: SetupHost
}

export const HostContext = createContext<Host>({})

/** What the nearest `KitProvider` lends. */
export const useHost = (): Host => useContext(HostContext)

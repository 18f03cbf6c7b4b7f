import { parseRequiredText, parseSecret, parseText } from '../../model/parsers/text'
import type { Command, Evidence, Settings } from '../../model/resource'

/** Access to the console from outside, through the maker's cloud. */
export interface CloudLogin {
  enabled: boolean
  loginId: string
  /** Reported by the router; a save cannot change it. */
  loggedIn: boolean
  /** Reported by the router. It is any text: check it before linking to it. */
  remoteUrl: string
}

/** The cloud login, with its live state. */
export const cloudLogin: Settings<CloudLogin> = {
  kind: 'settings',
  id: 'cloudLogin',
  pollMs: 5000,
  rules: ({ enabled }) => ({ loginId: enabled ? parseRequiredText : parseText }),
}

/** How the management platform knows this router. */
export interface CloudProfile {
  /** Empty until `joinCloud` has succeeded; a save cannot change it. */
  account: string
  remark: string
}

/** The platform account that the router belongs to, and its remark there. */
export const cloudProfile: Settings<CloudProfile> = {
  kind: 'settings',
  id: 'cloudProfile',
  rules: () => ({ remark: parseText }),
}

/** Whether the router reports to the platform. */
export const cloudReporting: Settings<{ enabled: boolean }> = { kind: 'settings', id: 'cloudReporting' }

/** The input of `joinCloud`. */
export interface CloudCredentials {
  /** `register` creates the account first. */
  mode: 'login' | 'register'
  username: string
  password: string
}

/** Binds the router to a platform account. */
export const joinCloud: Command<CloudCredentials> = {
  kind: 'command',
  id: 'joinCloud',
  blank: { mode: 'login', username: '', password: '' },
  secrets: ['password'],
  rules: () => ({ username: parseRequiredText, password: parseSecret }),
  shownBy: cloudProfile,
  isDone({ username }, { account }: Partial<CloudProfile>, { before, acknowledged }: Evidence<Partial<CloudProfile>>) {
    if (!account) return account === '' ? false : undefined
    // The platform may spell the account differently.
    if (account !== before.account) return true
    // The account that was there already says nothing about this password.
    return account.toLowerCase() === username.toLowerCase() && (acknowledged || undefined)
  },
}

/** Takes the router out of its platform account. No stock back end has it, as no operation for it is known. */
export const leaveCloud: Command = {
  kind: 'command',
  id: 'leaveCloud',
  shownBy: cloudProfile,
  isDone: (_, { account }: Partial<CloudProfile>) => (account === undefined ? undefined : !account),
}

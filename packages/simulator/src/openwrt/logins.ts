import type { AclGroup } from './access'
import { uciFile } from './configurations/notation'
import { type Files, type Machine, PASSWORD_FILE } from './machine'
import { formatUci, optionOf, parseUci } from './uci-file'

/** A login beside root's. */
export interface OpenwrtUser {
  readonly username: string
  /** A factory reset brings it back. */
  readonly password: string
  /** The groups of rpcd ACL files that it holds. */
  readonly acls: readonly AclGroup[]
}

const LOGINS_FILE = '/etc/config/rpcd'

/** The logins as rpcd's settings, so that a backup holds them. Like root's, their passwords are not hashed. */
export function loginFiles(users: readonly OpenwrtUser[]): Files {
  const logins = users.map(({ username, password }) => ['login', { username, password }] as const)
  return users.length ? { [LOGINS_FILE]: uciFile(...logins) } : {}
}

function findLogin({ files }: Machine, username: string) {
  const sections = parseUci(files[LOGINS_FILE] ?? '')
  return { sections, login: sections.find((section) => optionOf(section, 'username') === username) }
}

export function takesPassword(machine: Machine, username: string, password: string): boolean {
  const { login } = findLogin(machine, username)
  if (username !== 'root' && !login) return false
  const stored = username === 'root' ? machine.files[PASSWORD_FILE] : optionOf(login, 'password')
  // An account without a password takes any.
  return !stored || stored === password
}

/** Says whether there is such a user. */
export function setPassword(machine: Machine, username: string, password: string): boolean {
  if (username === 'root') {
    machine.files[PASSWORD_FILE] = password
    return true
  }
  const { sections, login } = findLogin(machine, username)
  if (!login) return false
  login.options.password = password
  machine.files[LOGINS_FILE] = formatUci(sections)
  return true
}

import type { Credentials } from '@router/console-kit/device'
import type { Site } from '@router/console-kit/fleet/device'
import { openwrt } from '@router/console-kit/openwrt'
import { webapi } from '@router/console-kit/webapi'
import type { BackendName } from '../brand/backends'
import type { Brand } from '../brand/brand'
import { adviceOnFailure, adviceOnReply } from '../check/advice'
import type { Known } from './resources'
import type { RouterEntry } from './router-entry'
import type { Terminal } from './terminal'

/** A router, ready for a fleet. */
export interface ShellSite extends Site {
  readonly credentials: Credentials
  /** What its last request suggests, as the kit's errors leave out why one failed. */
  advice(): string
}

export interface SiteDefaults {
  readonly backend: BackendName
  readonly username?: string
  readonly password: string
  readonly wire?: Brand['wire']
}

const OTHER_BACKEND = 'Check the URL, and --backend.'

export function siteOf(entry: RouterEntry, defaults: SiteDefaults, { features }: Known, terminal: Terminal): ShellSite {
  const { wire } = defaults
  const isOpenwrt = (entry.backend ?? defaults.backend) === 'openwrt'
  // Only the path of a brand's URL counts, as each router has its own host.
  const scriptFolder = `.${new URL(wire?.url ?? '/cgi-bin', 'http://router').pathname}`
  let advice = ''
  return {
    name: entry.name,
    url: entry.url,
    credentials: {
      username: entry.username ?? defaults.username ?? (isOpenwrt ? 'root' : 'admin'),
      password: entry.password ?? defaults.password,
    },
    advice: () => advice,
    backend: ({ url, transport }) =>
      isOpenwrt
        ? openwrt({ url, transport, features })
        : webapi({ ...wire, url: new URL(scriptFolder, url).href, transport, features }),
    async fetch(input, init) {
      try {
        // A redirect would take the password to a host that nobody has named.
        const response = await terminal.fetch(input, { ...init, redirect: 'manual' })
        advice = adviceOnReply(response, OTHER_BACKEND)
        return response
      } catch (error) {
        advice = adviceOnFailure(error as { cause?: { code?: string } })
        throw error
      }
    },
  }
}

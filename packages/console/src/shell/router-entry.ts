import type { BackendName } from '../brand/backends'
import { UserError } from '../user-error'

/** A router as the user names it. What is missing comes from the command's options. */
export interface RouterEntry {
  readonly name: string
  /** The root of its web server, with a slash at the end. */
  readonly url: string
  readonly backend?: BackendName
  readonly username?: string
  readonly password?: string
}

/** The root that a URL means, also if it was copied from a browser. No message repeats it, as it may hold a password. */
export function parseRouterUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol)) throw new UserError("A router's URL starts with http:// or https://.")
  if (url.username || url.password)
    throw new UserError('Take the user name and the password out of the URL. Use --username and ROUTER_PASSWORD.')
  return url.origin + url.pathname.replace(/\/(cgi-bin(\/.*)?|index\.html)$/, '').replace(/\/?$/, '/')
}

/** A router without a name goes by its URL. */
export const nameOfUrl = (url: string): string => url.replace(/^https?:\/\/|\/$/g, '')

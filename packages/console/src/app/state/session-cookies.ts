import type { Persisted, Session } from '@router/console-kit'

// Cookies ignore ports, so two routers behind one address would share them.
const nameOf = (key: string) => `${key}_${location.port || (location.protocol === 'https:' ? 443 : 80)}`

export function readCookie(key: string): string | undefined {
  const value = new RegExp(`(?:^|; )${nameOf(key)}=([^;]+)`).exec(document.cookie)?.[1]
  try {
    return value && decodeURIComponent(value)
  } catch {
    return undefined
  }
}

export function writeCookie(key: string, value?: string): void {
  const secure = location.protocol === 'https:' ? ';Secure' : ''
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and routers serve HTTP
  document.cookie = `${nameOf(key)}=${encodeURIComponent(value ?? '')};Path=/;SameSite=Strict${secure}${value ? '' : ';Max-Age=0'}`
}

let ownToken: string | undefined

export const sessionCookies: Persisted<Session> = {
  load() {
    ownToken = readCookie('token')
    return ownToken
      ? {
          token: ownToken,
          role: readCookie('role'),
          username: readCookie('username'),
          signInId: readCookie('signInId'),
        }
      : undefined
  },
  save(session) {
    // Another browser tab may have signed in since; its token is not ours to remove.
    if (!session && readCookie('token') !== ownToken) return
    ownToken = session?.token
    for (const key of ['token', 'role', 'username', 'signInId'] as const) writeCookie(key, session?.[key])
  },
}

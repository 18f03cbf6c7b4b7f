import { saveVisit, visit } from './visit'

/** Each tab has a router of its own, so it shares neither a sign-in nor a restart. The host gets no cookie. */
export function keepToThisTab(): void {
  Object.defineProperty(document, 'cookie', {
    get: () =>
      Object.entries(visit.cookies)
        .map(([name, value]) => `${name}=${value}`)
        .join('; '),
    set(cookie: string) {
      const [, name = '', value] = /^([^=;]*)=([^;]*)/.exec(cookie) ?? []
      if (value) visit.cookies[name] = value
      else delete visit.cookies[name]
      saveVisit()
    },
  })

  const tab = Math.random()
  globalThis.BroadcastChannel = class extends BroadcastChannel {
    constructor(name: string) {
      super(`${tab} ${name}`)
    }
  }
}

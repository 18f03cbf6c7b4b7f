import { backend, brand } from 'virtual:brand'
import { createDevice, type LongOperation } from '@router/console-kit'
import { clearDrafts, dirtyForms, reload, storeDrafts } from './drafts'
import { menuState } from './menu'
import { sessionCookies } from './session-cookies'
import { load, save } from './storage'

const DEFAULT_MAX_FAILURES = 10

const HOUR_MS = 3_600_000

/** A damaged operation would block the page with a dialog that never ends. */
function loadOperation(): LongOperation | undefined {
  const stored = (load('sessionStorage', 'operation') ?? {}) as LongOperation
  const endsAt = stored.startedAt + stored.durationMs
  const known = /^(reboot|reset|restore|upgrade|lan) (waiting|done|overdue)$/.test(`${stored.kind} ${stored.state}`)
  return known && Number.isFinite(endsAt) && endsAt < Date.now() + HOUR_MS ? stored : undefined
}

export const device = createDevice({
  backend,
  durationsMs: brand.durationsMs,
  sessionStore: sessionCookies,
  operationStore: { load: loadOperation, save: (operation) => save('sessionStorage', 'operation', operation) },
  maxFailures: () => Math.max(0, Number(menuState.get().file?.config?.fail_max)) || DEFAULT_MAX_FAILURES,
})

/** Leads to the sign-in. Without storage, a reload would lose the drafts. */
export const signInAgain = (): unknown => (storeDrafts() ? reload() : device.signOut())

/** This page's URL at another address. Through a name or a proxy, its port and path would not apply there. */
export const urlAt = (address: string, from?: string): string =>
  location.hostname === from ? location.href.replace(location.hostname, address) : `http://${address}/`

function follow(operation: LongOperation | undefined) {
  if (operation?.state !== 'waiting' || !operation.to || operation.from !== location.hostname) return
  const url = urlAt(operation.to, operation.from)
  // The old address never answers again, and a page may not probe another origin.
  setTimeout(
    () => {
      if (device.operation.get() !== operation) return
      dirtyForms.clear()
      device.dismissOperation()
      location.assign(url)
    },
    operation.startedAt + operation.durationMs - Date.now(),
  )
}

follow(device.operation.get())
device.operation.listen((operation) => {
  follow(operation)
  if (operation?.state !== 'done' || operation.kind === 'lan') return
  if (operation.dropsSettings) clearDrafts()
  // The restart may have brought a new console with it. Without storage, a reload would lose its result.
  if (storeDrafts()) reload()
})
device.connection.listen(({ reachable }) => reachable && device.session.get() === 'lost' && signInAgain())

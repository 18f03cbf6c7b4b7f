import { backend, brand } from 'virtual:brand'
import type { DeviceOptions, LongOperation, Persisted } from '@router/console-kit'
import { HAS_FIRST_LOGIN, HAS_HELP, HAS_SETUP, MAY_MOVE_LAN, openDevice } from '@router/console-kit/unstable'
import { changeStore, loggingChanges } from './changes'
import { clearDrafts, dirtyForms, reload, storeDrafts } from './drafts'
import { watchingPasswords } from './first-login'
import { noteGuideSkipped, watchingFactoryPasswords } from './first-run'
import { menuState } from './menu'
import { sessionCookies } from './session-cookies'
import { load, save } from './storage'

const DEFAULT_MAX_FAILURES = 10

const DAY_MS = 86_400_000

/** A damaged operation would block the page with a dialog that never ends. */
function loadOperation(): LongOperation | undefined {
  const stored = (load('sessionStorage', 'operation') ?? {}) as LongOperation
  const known = /^(reboot|reset|restore|upgrade|lan) (waiting|done|failed|unknown|overdue)$/
  const isWhole = known.test(`${stored.kind} ${stored.state}`) && Number.isFinite(stored.startedAt + stored.durationMs)
  return isWhole && stored.startedAt < Date.now() + DAY_MS ? stored : undefined
}

/** Tells the other tabs of a restart, so that they wait for it too and do not blame inactivity. */
const restarts = new BroadcastChannel('restart')

const operationStore: Persisted<LongOperation> = {
  load: loadOperation,
  save: (operation) => save('sessionStorage', 'operation', operation),
  listen(adopt) {
    restarts.onmessage = ({ data }) => {
      // This tab must not pass it on.
      previousState = 'waiting'
      adopt(data)
    }
  },
}

let previousState = loadOperation()?.state

const watched = HAS_SETUP ? watchingFactoryPasswords(backend) : backend

const options: DeviceOptions = {
  backend: HAS_FIRST_LOGIN ? watchingPasswords(watched) : watched,
  durationsMs: brand.durationsMs,
  sessionStore: sessionCookies,
  operationStore,
  maxFailures: () => Math.max(0, Number(menuState.get().file?.config?.fail_max)) || DEFAULT_MAX_FAILURES,
}

const opened = openDevice(options, async () => (await import('virtual:pages')).saves)

export const device = HAS_HELP ? loggingChanges(opened) : opened

/** Leads to the sign-in. Without storage, a reload would lose the drafts. */
export const signInAgain = (): unknown => (storeDrafts() ? reload() : device.signOut())

/** This page's URL at another address. Through a name or a proxy, its port and path would not apply there. */
export const urlAt = (address: string, from?: string): string =>
  location.hostname === from ? location.href.replace(location.hostname, address) : `http://${address}/`

function follow(operation: LongOperation | undefined) {
  // A demo stays where it is, even if its host has the simulated router's address.
  if (import.meta.env.DEMO) return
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

if (MAY_MOVE_LAN) follow(device.operation.get())
device.operation.listen((operation) => {
  const { state, kind, dropsSettings } = operation ?? {}
  const wasWaiting = previousState === 'waiting'
  previousState = state
  if (MAY_MOVE_LAN) follow(operation)
  if (state === 'waiting' && !wasWaiting) restarts.postMessage(operation)
  // The logged changes are of settings that will be gone.
  if (HAS_HELP && state === 'waiting' && (dropsSettings || kind === 'restore')) changeStore.save(undefined)
  if (state === 'done' && dropsSettings) clearDrafts()
  if (HAS_SETUP && state === 'done' && dropsSettings) noteGuideSkipped()
  const mayHaveRestarted = wasWaiting && kind !== 'lan' && (state === 'done' || state === 'unknown')
  // The restart may have brought a new console with it. Without storage, a reload would lose its result.
  if (mayHaveRestarted && storeDrafts()) reload()
})
device.connection.listen(({ reachable }) => reachable && device.session.get() === 'lost' && signInAgain())

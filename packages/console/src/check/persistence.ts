import type { Device, DeviceError, Reading } from '@router/console-kit/device'
import { reading, type Subjects } from '@router/console-kit/openwrt'
import { NOT_GRANTED, readPatiently, type Wait } from './read-patiently'

/** What a firmware upgrade that keeps the settings does to the console. */
export type Persistence = 'kept' | 'built in' | 'dropped' | 'unknown'

export const PERSISTENCE_TEXTS: Readonly<Record<Persistence, string>> = {
  kept: 'survives a firmware upgrade that keeps the settings.',
  'built in': 'is built into the firmware. After an upgrade, the router has the console of the new firmware, if any.',
  dropped:
    'will not survive a firmware upgrade: the router has no keep file for it. Install its package, or give --name if it has another name.',
  unknown: 'may not survive a firmware upgrade: its keep file could not be read.',
}

const keepList: Reading<{ text?: string }> = { kind: 'reading', id: 'keepList' }

export const persistenceBindings = (keepFile: string): Subjects => ({
  keepList: reading(async (router) => ({
    text: (await router.readIfThere<{ data: string }>('file', 'read', { path: keepFile }))?.data,
  })),
})

// The package that brings the keep file also grants reading it. An empty file gives "no data".
const NO_KEEP_FILE = [NOT_GRANTED, '6', '5']

function persistenceOf({ text }: { text?: string }): Persistence {
  if (text === undefined) return 'dropped'
  return /^\//m.test(text) ? 'kept' : 'built in'
}

export async function readPersistence(device: Device, wait?: Wait): Promise<Persistence> {
  const read = () =>
    device.read(keepList).catch((error: DeviceError) => {
      if (NO_KEEP_FILE.includes(`${error.code}`)) return { text: undefined }
      throw error
    })
  return readPatiently(read, wait).then(persistenceOf, () => 'unknown')
}

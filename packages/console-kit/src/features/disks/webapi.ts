import { type Bindings, command, listing } from '../../backends/webapi/binding'
import { codec, decodeFields, numeric, switchState, text } from '../../backends/webapi/codecs'
import { get, payloadOf, post } from '../../backends/webapi/operation'
import { DeviceError } from '../../device/device-error'
import type { Disk, DiskSelection, DiskSpeed } from './model'

/** Text with a unit, such as `14.9G` or `512 MiB`. */
const size = (name: string) =>
  codec(name, (value) => {
    const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) *([KMGT]?)I?B?$/.exec(value.trim().toUpperCase()) ?? []
    return amount ? Math.round(Number(amount) * 1024 ** (unit ? 'KMGT'.indexOf(unit) + 1 : 0)) : null
  })

// `disk_mounted` may hold a mount point or a flag.
const pathIn = (value: string) => (value.startsWith('/') ? value : null)

// Never `set_disk`: devices are reported to delete files on it.
const action = (name: string, timeoutMs = 60_000) =>
  post(`disk_${name}`, 'assumed', { timeoutMs, refusals: { '-7': ['disk', 'notMounted'] } })

const fields = { disk: text('disk_name') }

const ioTest = action('io_test', 120_000)

export const bindings: Bindings = {
  disks: listing<Disk>(get('get_disk'), {
    name: codec('disk_name|disk_mounted', (value, _, reply) => ('disk_name' in reply ? value : pathIn(value))),
    fileSystem: text('disk_type'),
    totalBytes: size('disk_size'),
    usedBytes: size('disk_used'),
    freeBytes: size('disk_available'),
    usedPercent: numeric('disk_use_percent'),
    mounted: codec('disk_mounted', (value) => value.startsWith('/') || switchState(value)),
    mountPoint: codec('disk_mounted', pathIn),
  }),

  formatDisk: command<DiskSelection>(action('format', 600_000), fields),

  mountDisk: command<DiskSelection>(action('mount'), fields),

  unmountDisk: command<DiskSelection>(action('unmount'), fields),

  testDisk: command<DiskSelection, DiskSpeed>(ioTest, fields, (reply) => {
    const speed = decodeFields<DiskSpeed>(
      { readBytesPerSecond: numeric('read_speed'), writeBytesPerSecond: numeric('write_speed') },
      payloadOf(reply),
      true,
    )
    // Only a speed shows that the test has run.
    if (speed.readBytesPerSecond || speed.writeBytesPerSecond) return speed
    throw new DeviceError('malformed', { operation: ioTest.name })
  }),
}

import { localTime } from '../../local-time'
import { wave } from '../../webapi/subjects/traffic'
import type { Machine } from '../machine'
import { summaryOf } from '../modems/mmcli'
import { managedModems } from '../modems/modem-manager'
import { stringIn, type UbusObject } from '../ubus-object'
import { optionOf } from '../uci-file'

const MIB = 2 ** 20
const MIN_IMAGE_BYTES = 16
const LOG_INTERVAL_MS = 600_000

/** With their priority: the facility times eight, plus the level. */
const LOG_LINES: readonly [number, string][] = [
  [30, 'dnsmasq-dhcp[1]: DHCPACK(br-lan) 02:00:00:00:01:03 phone'],
  [29, "netifd: Interface 'wan' is now up"],
  [14, 'procd: - init complete -'],
  [78, 'crond[1]: crond (busybox) started, log level 5'],
  [29, 'hostapd: phy0-ap0: AP-STA-CONNECTED 02:00:00:00:01:04'],
]

/** Any file will do as an image, unless it is tiny or its name or start says "corrupt". "wipe" cannot keep settings. */
export function judgeImage({ router, uploads }: Machine, path: string): Record<'valid' | 'allow_backup', boolean> {
  const { name = '', bytes = new Uint8Array() } = router.volatile(uploads)[path] ?? {}
  const label = name + new TextDecoder().decode(bytes.subarray(0, 64))
  return { valid: bytes.length >= MIN_IMAGE_BYTES && !/corrupt/i.test(label), allow_backup: !/wipe/i.test(label) }
}

export const system: UbusObject = {
  board: (_, { machine }) => ({
    hostname: optionOf(machine.running('system', 'system')[0], 'hostname'),
    model: 'Virtual Router',
    release: { distribution: 'OpenWrt', version: machine.router.version },
  }),

  info(_, { machine }) {
    const { router, now } = machine
    const local = localTime(optionOf(machine.running('system', 'system')[0], 'timezone'))(now)
    const available = Math.round((150 + 20 * wave(router, 97)) * MIB)
    return {
      localtime: Date.parse(`${local.replace(' ', 'T')}Z`) / 1000,
      uptime: router.uptimeSeconds,
      load: [60, 300, 900].map((period) => Math.round((0.1 + 0.3 * wave(router, period)) * 65_536)),
      memory: { total: 256 * MIB, free: available - 20 * MIB, available },
    }
  },

  reboot: (_, { machine }) => machine.router.goDown('reboot'),

  validate_firmware_image: (args, { machine }) => ({ forceable: true, ...judgeImage(machine, stringIn(args, 'path')) }),
}

export const log: UbusObject = {
  read({ lines }, { machine: { router, now } }) {
    const count = Math.ceil((router.uptimeSeconds * 1000) / LOG_INTERVAL_MS)
    const bootedAt = now - router.uptimeSeconds * 1000
    const entries = Array.from({ length: count }, (_, id) => {
      const [priority, msg] = LOG_LINES[id % LOG_LINES.length] ?? []
      return { msg, id, priority, source: 1, time: bootedAt + id * LOG_INTERVAL_MS }
    })
    return { log: entries.slice(-Number(lines ?? count)) }
  },
}

export const modemManager: UbusObject = {
  info: (_, { machine }) => ({ modem: managedModems(machine).map((managed) => summaryOf(machine, managed)) }),
}

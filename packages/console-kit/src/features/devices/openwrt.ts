import { collection } from '../../backends/openwrt/editable'
import { type Fields, mac, readFields, text, writeFields } from '../../backends/openwrt/fields'
import { execCall, listIn, type ProgramResult } from '../../backends/openwrt/rpc'
import { changeConfigs } from '../../backends/openwrt/safe-apply'
import { command, type Router, reading, type Subjects, unsupported } from '../../backends/openwrt/subject'
import { blockedIn, setBlocked } from '../../backends/openwrt/subjects/blacklist'
import { NAME_TYPE } from '../../backends/openwrt/subjects/device-names'
import { enforcedBy } from '../../backends/openwrt/subjects/nftables'
import { keepPauses, PAUSE_TYPE, readClock, readTimedPauses } from '../../backends/openwrt/subjects/timed-pauses'
import { addSection, ofType } from '../../backends/openwrt/uci'
import { DeviceError } from '../../device/device-error'
import type { DeviceName } from './model'

/** As in `router/seen.sh`. */
const SEEN_TIMEOUT_SECONDS = 14 * 86_400

const nameFields: Fields<DeviceName> = { mac: mac('mac'), name: text('name') }

interface NftSet {
  nftables: { set?: { elem?: { elem: { val: string; expires?: number } }[] } }[]
}

interface Accounts {
  /** nlbw prints its columns in a fixed order. */
  data: [mac: string, connections: number, received: number, receivedPackets: number, sent: number][]
}

/** A program that fails has nothing to tell: its table is not loaded, or its daemon does not run. */
async function readJson<Reply>(router: Router, commandLine: string): Promise<Partial<Reply>> {
  const [program = '', ...params] = commandLine.split(' ')
  const { code, stdout = '' } = await router.read<ProgramResult>(...execCall(program, params))
  if (code) unsupported(program)
  try {
    return JSON.parse(stdout)
  } catch {
    throw new DeviceError('malformed', { operation: program })
  }
}

export const bindings: Subjects = {
  deviceNames: collection<DeviceName>({
    config: 'firewall',
    list: (config) => ofType(config, NAME_TYPE),
    read: (section) => readFields(nameFields, section),
    create: (config) => addSection(config, NAME_TYPE, NAME_TYPE),
    write: (section, changes) => writeFields(nameFields, section, changes),
  }),

  timedPauses: enforcedBy('pause', reading(readTimedPauses)),

  pauseFor: enforcedBy(
    'pause',
    command<{ mac: string; seconds: number }>(async (router, { mac, seconds }) => {
      const [now, running] = await Promise.all([readClock(router), readTimedPauses(router)])
      await changeConfigs(router, ['firewall'], (configs) => {
        keepPauses(configs, (other) => other !== mac && other in running)
        addSection(configs.firewall, PAUSE_TYPE, PAUSE_TYPE, { mac, until: `${now + seconds}` })
        const blocked = blockedIn(configs)
        if (blocked.includes(mac))
          setBlocked(
            configs,
            blocked.filter((other) => other !== mac),
          )
      })
    }),
  ),

  lastSeen: reading(async (router) => {
    const { nftables } = await readJson<NftSet>(router, '/usr/sbin/nft -j list set inet console_seen macs')
    const elements = listIn(nftables).flatMap(({ set }) => listIn(set?.elem))
    return Object.fromEntries(
      elements.map(({ elem: { val, expires = 0 } }) => [val.toUpperCase(), SEEN_TIMEOUT_SECONDS - expires]),
    )
  }),

  dataUsed: reading(async (router) => {
    const { data } = await readJson<Accounts>(router, '/usr/sbin/nlbw -c json -g mac')
    return Object.fromEntries(listIn(data).map(([mac, , received, , sent]) => [mac.toUpperCase(), received + sent]))
  }),
}

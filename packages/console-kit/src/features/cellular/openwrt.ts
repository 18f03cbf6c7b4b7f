import { type Fields, readFields, text, writeFields } from '../../backends/openwrt/fields'
import { execCall, listIn, type ProgramResult } from '../../backends/openwrt/rpc'
import { type Router, reading, recent, type Subjects, settings } from '../../backends/openwrt/subject'
import { CELLULAR_PROTOCOLS } from '../../backends/openwrt/subjects/interfaces'
import { type Configs, named, ofType, type Section, setOption, textOf } from '../../backends/openwrt/uci'
import type { ModemSignal } from '../../model/interfaces'
import type { CellularConnection } from './model'

interface ManagedModem {
  imei?: string
  /** In percent. */
  signal?: number | string
  technology?: string
  operator?: string
  iccid?: string
  device?: string
}

const IDENTITY_AGE_MS = 60_000
const METRIC_STEP = 10

const fields: Fields<CellularConnection> = {
  apn: text('apn'),
  pin: text('pincode'),
  username: text('username'),
  password: text('password'),
  dialNumber: text('dialnumber', '*99***1#'),
}

/** The option that says how a protocol sends the user name, and the value that allows any way. */
const AUTHENTICATION: Readonly<Record<string, [option: string, value: string | string[]]>> = {
  qmi: ['auth', 'both'],
  mbim: ['auth', 'chap'],
  modemmanager: ['allowedauth', ['pap', 'chap']],
}

const modemsIn = ({ network }: Configs): Section[] =>
  ofType(network, 'interface').filter((section) => CELLULAR_PROTOCOLS.includes(textOf(section, 'proto')))

const metricOf = (section: Section) => Number(textOf(section, 'metric'))

async function readQmi(router: Router, device: string): Promise<ModemSignal> {
  async function ask<Reply>(fact: string): Promise<Reply | undefined> {
    const params = ['-s', '-t', '3000', '-d', device, `--get-${fact}`]
    const result = await router.readIfThere<ProgramResult>(...execCall('/sbin/uqmi', params))
    try {
      // A failure prints its cause as a JSON string too.
      return result?.code ? undefined : JSON.parse(`${result?.stdout}`)
    } catch {
      return undefined
    }
  }
  const [radio, [network, imei, simNumber]] = await Promise.all([
    ask<{ type?: string; rssi?: number; rsrp?: number }>('signal-info'),
    recent(router, device, IDENTITY_AGE_MS, () =>
      Promise.all([ask<{ plmn_description?: string }>('serving-system'), ask<string>('imei'), ask<string>('iccid')]),
    ),
  ])
  const technology = radio?.type?.toUpperCase()
  return { operator: network?.plmn_description, imei, simNumber, technology, signal: radio?.rssi ?? radio?.rsrp }
}

async function readModem(router: Router, modem: Section, index: number): Promise<ModemSignal> {
  const device = textOf(modem, 'device')
  const protocol = textOf(modem, 'proto')
  if (protocol === 'qmi' && /^\/dev\/cdc-wdm\d$/.test(device)) return readQmi(router, device)
  if (protocol !== 'modemmanager') return {}
  const modems = listIn((await router.readIfThere<{ modem: ManagedModem[] }>('modemmanager', 'info'))?.modem)
  const { imei, signal, technology, operator, iccid } =
    modems.find((other) => other.device === device) ?? modems[index] ?? {}
  return {
    operator,
    imei,
    simNumber: iccid,
    technology: technology?.toUpperCase(),
    signal: Number(signal) || undefined,
  }
}

export const cellular: Subjects = {
  cellularConnection: settings<CellularConnection>({
    configs: ['network'],
    find: (configs) => modemsIn(configs)[0],
    read(modem, { network }) {
      const wan = named(network, 'wan')
      return {
        ...readFields(fields, modem),
        ...(textOf(modem, 'proto') !== '3g' && { dialNumber: undefined }),
        cellularFirst: wan && wan !== modem ? metricOf(modem) < metricOf(wan) : undefined,
      }
    },
    write(modem, changes, { network }) {
      writeFields(fields, modem, changes)
      const [option, anyWay] = AUTHENTICATION[textOf(modem, 'proto')] ?? []
      if (option && changes.username && /^(none)?$/.test(textOf(modem, option))) setOption(modem, option, anyWay)
      const wan = named(network, 'wan')
      if (!wan || changes.cellularFirst === undefined) return
      const [first, second] = changes.cellularFirst ? [modem, wan] : [wan, modem]
      setOption(second, 'metric', `${metricOf(first) + METRIC_STEP}`)
    },
  }),

  modemSignals: reading(async (router) =>
    Promise.all(modemsIn(await router.configs('network')).map((modem, index) => readModem(router, modem, index))),
  ),
}

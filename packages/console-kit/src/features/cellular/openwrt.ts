import { type SettingsMapping, settings } from '../../backends/openwrt/editable'
import { type Fields, readFields, text, writeFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import { modemsIn } from '../../backends/openwrt/subjects/modems'
import { withoutPreferenceIfSteered } from '../../backends/openwrt/subjects/mwan3'
import { named, type Section, setOption, textOf } from '../../backends/openwrt/uci'
import { HAS_FAILOVER } from '../../host/brand-options'
import type { CellularConnection } from './model'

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

export const metricOf = (section: Section) => Number(textOf(section, 'metric'))

export const connectionMapping: SettingsMapping<CellularConnection, Section, undefined> = {
  configs: ['network'],
  find: (configs) => modemsIn(configs)[0],
  read(modem, { network }, _, roles) {
    const wan = named(network, roles.wan)
    return {
      ...readFields(fields, modem),
      ...(textOf(modem, 'proto') !== '3g' && { dialNumber: undefined }),
      cellularFirst: wan && metricOf(modem) < metricOf(wan),
    }
  },
  write(modem, changes, { network }, _, roles) {
    writeFields(fields, modem, changes)
    const [option, anyWay] = AUTHENTICATION[textOf(modem, 'proto')] ?? []
    if (option && changes.username && /^(none)?$/.test(textOf(modem, option))) setOption(modem, option, anyWay)
    const wan = named(network, roles.wan)
    if (!wan || changes.cellularFirst === undefined) return
    const [first, second] = changes.cellularFirst ? [modem, wan] : [wan, modem]
    setOption(second, 'metric', `${metricOf(first) + METRIC_STEP}`)
  },
}

export const bindings: Subjects = {
  cellularConnection: HAS_FAILOVER
    ? withoutPreferenceIfSteered(settings(connectionMapping))
    : settings(connectionMapping),
}

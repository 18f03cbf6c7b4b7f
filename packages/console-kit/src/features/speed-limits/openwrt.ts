import { collection, settings } from '../../backends/openwrt/editable'
import { type Fields, readFields, text, whole, writeFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import { enforcedBy } from '../../backends/openwrt/subjects/nftables'
import { addSection, ensureSection, isOn, named, OWN_PREFIX, ofType, setFlag } from '../../backends/openwrt/uci'
import type { QosRule } from '../qos/model'

// fw4 passes over sections of these types. `router/qos.sh` reads them.
const SWITCH = `${OWN_PREFIX}qos`
const LIMIT = `${OWN_PREFIX}limit`

const fields: Fields<QosRule> = {
  target: text('target'),
  uploadKilobytesPerSecond: whole('upload', 0),
  downloadKilobytesPerSecond: whole('download', 0),
  description: text('description'),
}

export const bindings: Subjects = {
  qosSwitch: enforcedBy(
    'qos',
    settings<{ enabled: boolean }, true>({
      configs: ['firewall'],
      // An access point only bridges its terminals' traffic.
      find: ({ firewall }, { isAccessPoint }) => !isAccessPoint && firewall.length > 0,
      read: (_, { firewall }) => ({ enabled: isOn(named(firewall, SWITCH), 'enabled') }),
      write(_, { enabled }, { firewall }) {
        if (enabled !== undefined) setFlag(ensureSection(firewall, SWITCH, SWITCH), 'enabled', enabled)
      },
    }),
  ),

  qosRules: enforcedBy(
    'qos',
    collection<QosRule>({
      config: 'firewall',
      list: (config, { isAccessPoint }) => !isAccessPoint && ofType(config, LIMIT),
      read: (limit) => readFields(fields, limit),
      create: (config) => addSection(config, LIMIT, LIMIT),
      write: (limit, changes) => writeFields(fields, limit, changes),
    }),
  ),
}

import { type SettingsMapping, settings } from '../../backends/openwrt/editable'
import { refuseField } from '../../backends/openwrt/fields'
import type { Subject, Subjects } from '../../backends/openwrt/subject'
import { defaultsIn } from '../../backends/openwrt/subjects/firewall-sections'
import { hasShapingQueue } from '../../backends/openwrt/subjects/queues'
import { isOn, type Section, setFlag } from '../../backends/openwrt/uci'
import { HAS_SQM_PAGE } from '../../host/brand-options'

const offloading: SettingsMapping<{ enabled: boolean }, Section, boolean> = {
  configs: ['firewall'],
  find: (configs, { isAccessPoint }) => !isAccessPoint && defaultsIn(configs),
  read: (defaults) => ({ enabled: isOn(defaults, 'flow_offloading') }),
  write(defaults, { enabled }) {
    if (enabled !== undefined) setFlag(defaults, 'flow_offloading', enabled)
  },
}

/** NAT acceleration that cannot go on while a queue of sqm-scripts is. */
export const accelerationBesideQueue = (): Subject =>
  settings({
    ...offloading,
    load: hasShapingQueue,
    write(defaults, changes, configs, isShaping, roles) {
      if (changes.enabled && isShaping) refuseField('enabled', { code: 'excluded' })
      offloading.write(defaults, changes, configs, isShaping, roles)
    },
  })

export const bindings: Subjects = {
  natAcceleration: HAS_SQM_PAGE ? accelerationBesideQueue() : settings(offloading),
}

import { settings } from '../../backends/openwrt/editable'
import type { Subjects } from '../../backends/openwrt/subject'
import { defaultsIn } from '../../backends/openwrt/subjects/firewall-sections'
import { isOn, setFlag } from '../../backends/openwrt/uci'

export const bindings: Subjects = {
  natAcceleration: settings<{ enabled: boolean }>({
    configs: ['firewall'],
    find: (configs, { isAccessPoint }) => !isAccessPoint && defaultsIn(configs),
    read: (defaults) => ({ enabled: isOn(defaults, 'flow_offloading') }),
    write(defaults, { enabled }) {
      if (enabled !== undefined) setFlag(defaults, 'flow_offloading', enabled)
    },
  }),
}

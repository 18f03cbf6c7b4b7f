import { settings } from '../../backends/openwrt/editable'
import { readFields, writeFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import { lanFields } from '../../backends/openwrt/subjects/network'
import { poolOf, refuseBrokenPool } from '../../backends/openwrt/subjects/pool'
import { named, textOf } from '../../backends/openwrt/uci'
import type { LanNetwork } from './model'

export const bindings: Subjects = {
  lanNetwork: settings<LanNetwork>({
    configs: ['network', 'dhcp'],
    // An access point may get its LAN address from another router.
    find: ({ network }, roles) => [named(network, roles.lan)].find((lan) => textOf(lan, 'proto') === 'static'),
    read: (lan) => readFields(lanFields, lan),
    write(lan, changes, configs) {
      const from = readFields(lanFields, lan).address
      writeFields(lanFields, lan, changes)
      refuseBrokenPool(poolOf(configs, lan.name), configs, changes.address ? 'address' : 'netmask')
      return changes.address ? { from, to: changes.address } : {}
    },
  }),
}

import { settings } from '../../backends/openwrt/editable'
import { addressWithMask, type Fields, readFields, text, writeFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import { fromLinks } from '../../backends/openwrt/subjects/from-links'
import { setDnsServers } from '../../backends/openwrt/subjects/network'
import { itemsOf, named } from '../../backends/openwrt/uci'
import type { WanConnection } from './model'

const wanFields: Fields<WanConnection> = {
  protocol: text('proto', 'none'),
  ...addressWithMask('ipaddr', ''),
  gateway: text('gateway'),
  username: text('username'),
  password: text('password'),
  accessConcentrator: text('ac'),
  serviceName: text('service'),
}

export const bindings: Subjects = {
  wanConnection: settings<WanConnection>({
    configs: ['network'],
    find: ({ network }, { wan }) => named(network, wan),
    read(wan) {
      const [primaryDns = '', secondaryDns = ''] = itemsOf(wan, 'dns')
      return { ...readFields(wanFields, wan), primaryDns, secondaryDns }
    },
    write(wan, changes) {
      writeFields(wanFields, wan, changes)
      setDnsServers(wan, [changes.primaryDns, changes.secondaryDns])
    },
  }),

  pppoeStatus: fromLinks((links, { wan }) => ({
    connected: links.named(wan)?.proto === 'pppoe' && !!links.named(wan)?.up,
  })),
}

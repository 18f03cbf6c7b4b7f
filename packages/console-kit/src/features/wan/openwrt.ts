import { settings } from '../../backends/openwrt/editable'
import { addressWithMask, type Fields, readFields, text, writeFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import { fromLinks } from '../../backends/openwrt/subjects/from-links'
import { modemsIn } from '../../backends/openwrt/subjects/modems'
import { bindToSession, setDnsServers, starts, type WanPair, wanPairIn } from '../../backends/openwrt/subjects/wan-pair'
import { itemsOf, textOf } from '../../backends/openwrt/uci'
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
  wanConnection: settings<WanConnection, WanPair>({
    configs: ['network'],
    find: (configs, { wan, isAccessPoint }) =>
      !!(wan || isAccessPoint || modemsIn(configs)[0]) && wanPairIn(configs, wan),
    read({ wan }, _, __, { isAccessPoint }) {
      if (!wan) return { instead: isAccessPoint ? 'access-point' : 'cellular' }
      const [primaryDns = '', secondaryDns = ''] = itemsOf(wan, 'dns')
      return { ...readFields(wanFields, wan), primaryDns, secondaryDns }
    },
    write(pair, changes) {
      const { wan, wan6 } = pair
      if (!wan) return
      writeFields(wanFields, wan, changes)
      setDnsServers(pair, wan, [changes.primaryDns, changes.secondaryDns])
      // The session's own IPv6 would overrule what the owner has chosen.
      const hasOwnIpv6 = wan6 && (!starts(wan6) || textOf(wan6, 'proto') !== 'dhcpv6' || wan6.options.dns)
      if (changes.protocol === 'pppoe' && hasOwnIpv6) bindToSession(wan, wan6)
    },
  }),

  pppoeStatus: fromLinks((links, { wan }) => ({
    connected: links.named(wan)?.proto === 'pppoe' && !!links.named(wan)?.up,
  })),
}

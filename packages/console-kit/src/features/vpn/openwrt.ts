import { reading, type Subjects } from '../../backends/openwrt/subject'
import { readLinks } from '../../backends/openwrt/subjects/interfaces'
import { isOn, named, textOf } from '../../backends/openwrt/uci'
import type { VpnTunnel } from './model'
import { OPENVPN, PPP_INTERFACES, readState } from './openwrt-script'

export const bindings: Subjects = {
  vpnTunnels: reading<VpnTunnel[]>(async (router) => {
    const [state, links, { network }] = await Promise.all([
      readState(router),
      readLinks(router),
      router.configs('network'),
    ])
    const switchedOn = Object.values(PPP_INTERFACES).flatMap((name) => {
      const section = named(network, name)
      const link = links.named(name)
      if (!section || isOn(section, 'disabled')) return []
      return { name: textOf(section, 'proto').toUpperCase(), device: link?.up ? link.l3_device : undefined }
    })
    if (state.enabled) switchedOn.unshift({ name: 'OpenVPN', device: state.address && OPENVPN })
    // The kernel's own choice of a route decides, as a server can push routes that no setting shows.
    const isExit = (device?: string) => !!device && device === state.exit
    const anotherCarries = switchedOn.some(({ device }) => isExit(device))
    return switchedOn.map(({ name, device }) => {
      if (!device) return { name, state: anotherCarries ? 'down' : 'bypassed' }
      return { name, state: isExit(device) && !state.ipv6 ? 'all' : 'some' }
    })
  }),
}

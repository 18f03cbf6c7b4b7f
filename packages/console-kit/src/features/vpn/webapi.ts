import type { Binding, Bindings } from '../../backends/webapi/binding'
import type { ReadingDriver } from '../../device/backend'
import { ifSupported } from '../../device/device-error'
import { bindings as openVpn } from '../openvpn/webapi'
import type { TunnelClient, TunnelStatus } from '../tunnel/model'
import { bindings as ppp } from '../tunnel/webapi'
import type { VpnState } from '../vpn-status/model'
import type { VpnTunnel } from './model'

type Part = Binding<ReadingDriver<Partial<TunnelClient & TunnelStatus>>>

const KINDS = [
  { name: 'OpenVPN', client: openVpn.openVpnClient, status: openVpn.openVpnStatus },
  { name: 'PPTP', client: ppp.pptpClient, status: ppp.pptpStatus },
  { name: 'L2TP', client: ppp.l2tpClient, status: ppp.l2tpStatus },
  { name: '', client: ppp.vpnClient, status: ppp.vpnStatus },
] as { name: string; client: Part; status: Part }[]

/** The router does not tell its routes, so only a client's own setting says what a tunnel carries. */
function stateOf(connected: boolean, defaultRoute?: boolean): VpnState {
  if (!connected) return 'down'
  if (defaultRoute === undefined) return 'up'
  return defaultRoute ? 'all' : 'some'
}

const vpnTunnels: Binding<ReadingDriver<VpnTunnel[]>> = {
  parts: KINDS.flatMap(({ client, status }) => [client, status]),
  connect: (call) => ({
    async read(context) {
      const read = async (part: Part) => (await ifSupported(part.connect(call).read(context)))?.value ?? {}
      const tunnels = KINDS.map(async ({ name, client, status }) => {
        const { enabled, type = '', defaultRoute } = await read(client)
        const connected = enabled ? (await read(status)).connected : undefined
        return connected === undefined
          ? []
          : { name: name || type.toUpperCase(), state: stateOf(connected, defaultRoute) }
      })
      return { value: (await Promise.all(tunnels)).flat() }
    },
  }),
}

export const bindings: Bindings = { vpnTunnels }

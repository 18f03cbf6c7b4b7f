import type { ReactNode } from 'react'
import { ConnectionBadge, unlessFailing } from '../../forms/state-badges'
import { useResource } from '../../hooks/use-resource'
import { HAS_OPENVPN_TAB, HAS_PPP_TABS } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import type { Reading, Settings } from '../../model/resource'
import { Inline } from '../../ui/layout'
import { openVpnClient, openVpnStatus } from '../openvpn/model'
import {
  l2tpClient,
  l2tpStatus,
  pptpClient,
  pptpStatus,
  type TunnelClient,
  type TunnelStatus,
  vpnClient,
  vpnStatus,
} from '../tunnel/model'
import { messages } from './messages/en'

// Home is often left open. However many tunnels are on, it asks for three states a minute.
const TURN_MS = 20_000
const SETTINGS_POLL_MS = 600_000

interface Tunnel extends Partial<TunnelClient> {
  name: string
  status?: Reading<TunnelStatus>
}

function useTunnel(
  name: string,
  resources: [client: Settings<Partial<TunnelClient>>, status: Reading<TunnelStatus>] | false,
): Tunnel {
  const [client, status] = resources || []
  return { ...useResource(client, SETTINGS_POLL_MS).value, name, status }
}

/** The router does not tell its routes, so only a client's own setting says what its tunnel carries. */
function TunnelLine({ name, status, defaultRoute, pollMs }: Tunnel & { pollMs: number }): ReactNode {
  const t = useMessages(messages)
  const state = useResource(status, pollMs)
  const connected = unlessFailing(state, state.value?.connected)
  return (
    <Inline>
      <b>{name}</b>
      <ConnectionBadge connected={connected} />
      {connected && defaultRoute !== undefined && (defaultRoute ? t.all() : t.some())}
    </Inline>
  )
}

/** What `TunnelLines` takes. */
export interface TunnelLinesProps {
  /** Whether the router has the tab at a route, such as `/service/pptp`. Nothing is asked about the others. */
  hasRoute(route: string): boolean
}

/** On a webapi router, a line for each VPN client that is switched on: whether it is connected, and what it carries. */
export function TunnelLines({ hasRoute }: TunnelLinesProps): ReactNode {
  const tunnels = [
    useTunnel('OpenVPN', HAS_OPENVPN_TAB && hasRoute('/service/openvpn') && [openVpnClient, openVpnStatus]),
    useTunnel('VPN · PPTP', HAS_PPP_TABS && hasRoute('/service/pptp') && [pptpClient, pptpStatus]),
    useTunnel('VPN · L2TP', HAS_PPP_TABS && hasRoute('/service/l2tp') && [l2tpClient, l2tpStatus]),
    useTunnel('VPN', HAS_PPP_TABS && hasRoute('/service/vpn') && [vpnClient, vpnStatus]),
  ].filter(({ enabled }) => enabled)
  return tunnels.map((tunnel) => <TunnelLine key={tunnel.name} {...tunnel} pollMs={TURN_MS * tunnels.length} />)
}

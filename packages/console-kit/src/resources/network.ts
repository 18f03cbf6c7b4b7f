export {
  type CellularConnection,
  cellularConnection,
  type ModemIdentity,
  modemIdentity,
} from '../features/cellular/model'
export { type DhcpServer, dhcpLeases, dhcpServer, type StaticLease, staticLeases } from '../features/dhcp/model'
export { type Ipv6Network, ipv6Network } from '../features/ipv6/model'
export { type LanNetwork, lanNetwork } from '../features/lan/model'
export { natAcceleration, type QosRule, qosRules, qosSwitch } from '../features/qos/model'
export { type StaticRoute, staticRoutes } from '../features/static-routes/model'
export { blockTerminal, type Terminal, type TerminalBlock, terminals } from '../features/terminals/model'
export { type FixedTtl, fixedTtl } from '../features/ttl/model'
export { type WanConnection, wanConnection } from '../features/wan/model'
export type { DhcpLease } from '../model/neighbours'

export { type CellularConnection, cellularConnection, type ModemIdentity, modemIdentity } from '../model/cellular'
export { type Ipv6Network, ipv6Network } from '../model/ipv6'
export { type FixedTtl, fixedTtl } from '../model/ttl'
export { type WanConnection, wanConnection } from '../model/wan'

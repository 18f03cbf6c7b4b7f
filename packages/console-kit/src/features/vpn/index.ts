export { TunnelLines, type TunnelLinesProps } from '../vpn-status/tunnel-lines'
export * from './device'
export { VpnCard } from './vpn-card'

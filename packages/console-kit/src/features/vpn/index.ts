export * from './device'
export { VpnCard } from './vpn-card'

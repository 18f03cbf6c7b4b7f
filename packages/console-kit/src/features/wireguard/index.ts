export * from './device'
export { WireguardCard } from './wireguard-card'
export { WireguardSettings } from './wireguard-settings'

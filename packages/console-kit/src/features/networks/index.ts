export * from './device'
export { WifiNetworkSettings } from './wifi-network-settings'

export * from './device'
export { WifiNetworks } from './wifi-networks'

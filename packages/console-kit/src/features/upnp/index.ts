export * from './device'
export { UpnpSettings } from './upnp-settings'

export * from './device'
export { DeviceList } from './device-list'

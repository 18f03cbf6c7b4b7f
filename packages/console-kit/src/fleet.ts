export * from './fleet-device'

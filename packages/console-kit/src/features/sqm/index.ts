export * from './device'
export { SqmSettings } from './sqm-settings'

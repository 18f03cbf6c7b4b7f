export { DataUsage } from './data-usage'
export * from './device'
export { UsageWarning } from './usage-warning'

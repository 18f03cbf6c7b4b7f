export { BackupWarning } from './backup-warning'
export * from './device'
export { FailoverSettings } from './failover-settings'

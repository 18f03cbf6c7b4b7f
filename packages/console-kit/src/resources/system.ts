export { type BackupRestore, createBackup, restoreBackup } from '../features/backup/model'
export { type FlowCounts, type FlowVolume, flowCounts, recountFlow } from '../features/flow/model'
export { type SystemLogEntry, systemLog } from '../features/system-log/model'
export { type NtpConfig, ntpConfig } from '../features/time/model'
export { type TimedRestart, timedRestart } from '../features/timed-restart/model'
export {
  checkForUpgrade,
  type LocalUpgrade,
  localUpgrade,
  onlineUpgrade,
  type RemoteUpgrade,
  remoteUpgrade,
  type UpgradeOffer,
  type UpgradeOptions,
} from '../features/upgrade/model'

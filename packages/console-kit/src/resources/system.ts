export { type BackupRestore, createBackup, restoreBackup } from '../model/backup'
export { type FlowCounts, type FlowVolume, flowCounts, recountFlow } from '../model/flow'
export { type NtpConfig, ntpConfig } from '../model/ntp'
export { type SystemLogEntry, systemLog } from '../model/system-log'
export { type TimedRestart, timedRestart } from '../model/timed-restart'
export {
  checkForUpgrade,
  type LocalUpgrade,
  localUpgrade,
  onlineUpgrade,
  type RemoteUpgrade,
  remoteUpgrade,
  type UpgradeOffer,
  type UpgradeOptions,
} from '../model/upgrade'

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

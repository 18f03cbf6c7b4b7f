export { type CaptivePortal, captivePortal } from '../model/captive-portal'
export {
  type CloudCredentials,
  type CloudLogin,
  type CloudProfile,
  cloudLogin,
  cloudProfile,
  cloudReporting,
  joinCloud,
} from '../model/cloud'
export {
  type Disk,
  type DiskSelection,
  type DiskSpeed,
  disks,
  formatDisk,
  mountDisk,
  testDisk,
  unmountDisk,
} from '../model/disks'
export { type FileSharing, fileSharing } from '../model/file-sharing'
export { type OpenVpnClient, openVpnClient, openVpnStatus } from '../model/openvpn'
export {
  l2tpClient,
  l2tpStatus,
  pptpClient,
  pptpStatus,
  type TunnelClient,
  type TunnelStatus,
  vpnClient,
  vpnLog,
  vpnStatus,
} from '../model/tunnel'
export { voiceCommand } from '../model/voice-command'

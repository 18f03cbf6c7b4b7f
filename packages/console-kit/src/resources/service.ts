export { type CaptivePortal, captivePortal } from '../features/captive-portal/model'
export {
  type CloudCredentials,
  type CloudLogin,
  type CloudProfile,
  cloudLogin,
  cloudProfile,
  cloudReporting,
  joinCloud,
  leaveCloud,
} from '../features/cloud/model'
export {
  type Disk,
  type DiskSelection,
  type DiskSpeed,
  disks,
  formatDisk,
  mountDisk,
  testDisk,
  unmountDisk,
} from '../features/disks/model'
export { type FileSharing, fileSharing } from '../features/file-sharing/model'
export { type OpenVpnClient, openVpnClient, openVpnStatus } from '../features/openvpn/model'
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
} from '../features/tunnel/model'
export { voiceCommand } from '../features/voice-command/model'

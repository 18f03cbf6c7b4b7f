import type { Screen } from './screen'

export const serviceScreens: readonly Screen[] = [
  {
    route: '/service/cloud_login',
    flag: 'srv_cloud_login',
    title: 'cloudLogin',
    component: 'CloudLoginSettings',
    needs: ['cloudLogin'],
  },
  {
    route: '/service/cloud_control',
    flag: 'srv_cloud_control',
    title: 'cloudManagement',
    component: 'CloudManagementSettings',
    needs: ['cloudProfile'],
  },
  {
    route: '/service/vpn',
    flag: 'srv_client_pptp',
    title: 'vpn',
    component: 'VpnClientSettings',
    needs: ['vpnClient'],
  },
  {
    route: '/service/certification',
    flag: 'srv_client_l2tp',
    title: 'portal',
    component: 'CaptivePortalSettings',
    needs: ['captivePortal'],
  },
  { route: '/service/disk', flag: 'srv_storage', title: 'disk', component: 'DiskSettings', needs: ['disks'] },
  {
    route: '/service/file',
    flag: 'srv_samba',
    title: 'fileSharing',
    component: 'FileSharingSettings',
    needs: ['fileSharing'],
  },
  { route: '/service/mount', flag: 'srv_mount', title: 'mount', component: 'MountSettings', needs: ['disks'] },
  { route: '/service/pptp', flag: 'pptp', title: 'pptp', component: 'PptpSettings', needs: ['pptpClient'] },
  { route: '/service/l2tp', flag: 'l2tp', title: 'l2tp', component: 'L2tpSettings', needs: ['l2tpClient'] },
  {
    route: '/service/openvpn',
    flag: 'openvpn',
    title: 'openvpn',
    component: 'OpenVpnSettings',
    needs: ['openVpnClient'],
  },
  {
    route: '/service/dispatch',
    flag: 'srv_dispatch',
    title: 'portForwarding',
    component: 'PortForwardSettings',
    needs: ['portForwards'],
  },
  {
    route: '/service/speech',
    flag: 'speech',
    title: 'speech',
    component: 'VoiceCommandSettings',
    needs: ['voiceCommand'],
  },
]

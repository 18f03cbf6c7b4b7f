import type { Screen } from './screen'

export const wifiScreens: readonly Screen[] = [
  {
    route: '/wifi/2.4g',
    flag: 'wifi_2',
    title: 'wifi2',
    component: 'WifiSettings',
    props: { band: '2.4g' },
    needs: ['wifi2'],
  },
  {
    route: '/wifi/5g',
    flag: 'wifi_5',
    title: 'wifi5',
    component: 'WifiSettings',
    props: { band: '5g' },
    needs: ['wifi5'],
  },
  { route: '/wifi/visitor', flag: 'wifi_guest', title: 'guest', component: 'GuestWifiSettings', needs: ['guestWifi'] },
  { route: '/wifi/signal', flag: 'wifi_signal', title: 'power', component: 'WifiPowerSettings', needs: ['wifiPower'] },
  {
    route: '/wifi/scan',
    flag: 'wifi_scan',
    title: 'repeater',
    component: 'WifiRepeaterSettings',
    needs: ['wifiRepeater', 'wifiScan'],
  },
  { route: '/wifi/wifison', flag: 'wifison', title: 'mesh', component: 'MeshSettings', needs: ['meshNodes'] },
]

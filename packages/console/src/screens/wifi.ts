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
]

import { defineBrand } from '@router/console'

const EXPERT_WIFI = {
  macFilter: 'hidden',
  macList: 'hidden',
  workMode: 'hidden',
  fragmentationBytes: 'hidden',
  rtsBytes: 'hidden',
  wmm: 'hidden',
  isolated: 'hidden',
} as const

// A 5G home router, for a household.
export default defineBrand({
  name: 'Cirrus',
  logo: './logo.svg',
  colors: { accent: '#1667c7', background: '#eef5fc' },
  radius: 18,
  density: 'airy',
  menu: 'flat',
  wording: 'plain',
  languages: ['en', 'de'],
  backend: 'openwrt',
  simulatorConfiguration: '5g-home',
  packs: ['setup', 'devices', 'help', 'cellular', 'sms', 'usage'],
  sections: [
    {
      id: 'internet',
      title: 'Internet',
      icon: 'network',
      tabs: ['/network/modem', '/network/usage', '/network/sms', '/network/net_type'],
    },
    { id: 'wifi', title: { en: 'WiFi', de: 'WLAN' }, tabs: ['/wifi/2.4g', '/wifi/5g'] },
    {
      id: 'devices',
      title: { en: 'Devices', de: 'Geräte' },
      icon: 'M5 5h14v11H5zM2 19h20',
      tabs: ['/network/devices'],
    },
    {
      id: 'security',
      title: { en: 'Security', de: 'Sicherheit' },
      icon: 'advanced',
      tabs: ['/wifi/visitor', '/system/update'],
    },
    { id: 'system', title: 'System', tabs: ['/system/setup', '/utils/help'] },
  ],
  fields: { wifi2: EXPERT_WIFI, wifi5: EXPERT_WIFI },
  footer: ['model', 'version', 'time'],
  home: ['connection', 'help', 'devices', 'usage', 'sms', 'checklist', 'traffic', 'cellular'],
})

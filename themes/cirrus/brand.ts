import { defineBrand } from '@router/console'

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
  packs: ['setup', 'cellular', 'sms', 'usage'],
  sections: [
    {
      id: 'internet',
      title: 'Internet',
      icon: 'network',
      tabs: ['/network/modem', '/network/usage', '/network/sms', '/network/net_type'],
    },
    { id: 'wifi', title: { en: 'WiFi', de: 'WLAN' }, tabs: ['/wifi/2.4g', '/wifi/5g', '/wifi/visitor'] },
    {
      id: 'devices',
      title: { en: 'Devices', de: 'Geräte' },
      icon: 'M5 5h14v11H5zM2 19h20',
      tabs: ['/network/terminal'],
    },
    {
      id: 'security',
      title: { en: 'Security', de: 'Sicherheit' },
      icon: 'advanced',
      tabs: ['/advanced/parent', '/advanced/dispatch'],
    },
    { id: 'system', title: 'System', tabs: ['/system/setup', '/system/update', '/system/backup'] },
  ],
  home: ['connection', 'usage', 'sms', 'checklist', 'traffic', 'cellular'],
})

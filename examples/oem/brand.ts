import { defineBrand, definePage } from '@router/console'

export default defineBrand({
  name: 'Wayfarer',
  logo: './logo.svg',
  colors: { accent: '#b4361c', header: '#27201e' },
  radius: 6,
  density: 'compact',
  menu: 'tree',
  corporations: { rental: { name: 'Wayfarer Rental', logo: './rental.svg', authorizationLine: false } },

  languages: ['en', 'de', 'es'],
  translations: { es: './es.json' },
  strings: {
    en: { screens: { home: 'Overview' } },
    de: {
      gps: {
        description: 'Wo das Fahrzeug gerade ist.',
        latitude: 'Breitengrad',
        longitude: 'Längengrad',
        satellites: 'Satelliten',
        help: 'Hilfe',
      },
    },
  },

  omit: [
    '/service',
    '/network/sims',
    '/network/ipv6',
    '/network/router',
    '/network/qos',
    '/network/nat',
    '/network/imei',
    '/wifi/signal',
    '/wifi/scan',
    '/wifi/wifison',
    '/advanced/dmz_host',
    '/advanced/ddns',
    '/advanced/parent',
    '/advanced/acl',
    '/system/reboot',
    '/system/flow',
    '/utils/investigate',
  ],
  pages: [
    definePage({ route: '/utils/gps', title: { en: 'Position', de: 'Standort' }, component: './gps-page.tsx#GpsPage' }),
  ],
  slots: { header: './slots.tsx#Satellites', footer: './slots.tsx#HelpLink', login: './slots.tsx#HelpLink' },

  durationsMs: { reboot: 45_000 },
  fileTypes: { firmware: ['.wfw'] },
  suggestedDomains: ['example.com', 'example.org'],
  factoryAddress: '192.168.8.1',
  chart: 'frappe',
  budgetBytes: 100_000,

  // This model names the 2.4 GHz operations and two of their fields differently.
  wire: {
    operations: {
      getWiFi2: {
        name: 'get_wlan',
        fields: { ssid: 'wlan_name' },
        values: { encryption: { 'psk2+ccmp': 'wpa2' } },
        data: 'result.radio',
      },
      setWiFi2: { name: 'set_wlan', fields: { ssid: 'wlan_name' }, values: { encryption: { 'psk2+ccmp': 'wpa2' } } },
    },
  },
  simulator: './simulator.ts',
})

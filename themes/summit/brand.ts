import { defineBrand } from '@router/console'

export default defineBrand({
  name: 'Summit',
  logo: './logo.svg',
  colors: { accent: '#4f46e5', header: '#1b1d3a' },
  radius: 8,
  menu: 'tree',
  backend: 'openwrt',
  packs: [
    'cellular',
    'ddns',
    'devices',
    'extras',
    'failover',
    'help',
    'networks',
    'qos',
    'setup',
    'sms',
    'uplink-tools',
    'upnp',
    'usage',
    'vpn',
    'wireguard',
  ],
  chart: 'frappe',
  budgetBytes: 195_000,
})

import { defineBrand } from '@router/console'

export default defineBrand({
  name: 'Faro',
  logo: './logo.svg',
  colors: { accent: '#1d4f91' },
  // Families that computers and phones have already, each with Arabic letters.
  font: '"Segoe UI", "Noto Sans", "Noto Sans Arabic", "Geeza Pro", sans-serif',
  support: '+1 202 555 0142',

  languages: ['es', 'ar'],
  translations: { es: './es.json', ar: './ar.json' },

  // The tariff, from Faro's own REST API: a tab, and a card for Home.
  features: ['./plan'],

  sections: [
    {
      id: 'account',
      title: { es: 'Mi cuenta', ar: 'حسابي' },
      icon: 'M3 6h18v12H3zM3 10h18M7 15h4',
      tabs: ['/system/plan', '/system/flow'],
    },
    { id: 'wifi', tabs: ['/wifi'] },
    {
      id: 'internet',
      title: { es: 'Internet', ar: 'الإنترنت' },
      icon: 'network',
      tabs: ['/network/net_type', '/network/terminal', '/network'],
    },
    { id: 'advanced', tabs: ['/advanced'] },
    { id: 'service', tabs: ['/service'] },
    {
      id: 'maintenance',
      title: { es: 'Mantenimiento', ar: 'الصيانة' },
      icon: 'system',
      tabs: ['/utils', '/system'],
    },
  ],
  home: ['connection', 'plan', 'cellular', 'wifi2', 'wifi5', 'traffic'],

  // The routers are approved for one country, so nobody may choose another.
  fields: { wifi2: { country: 'locked' }, wifi5: { country: 'locked' } },
  roles: {
    subscriber: {
      screens: ['/account', '/wifi', '/network/net_type', '/network/terminal'],
      deny: ['factoryReset'],
      // The three hidden fields only serve to fill in the APN.
      fields: { cellularConnection: { apn: 'locked', autoApn: 'hidden', country: 'hidden', carrier: 'hidden' } },
    },
    installer: {},
  },
  firstLogin: { changePassword: ['admin'] },
})

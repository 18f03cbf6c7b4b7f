import { defineBrand } from '@router/console'

export default defineBrand({
  name: 'Haven',
  logo: './logo.svg',
  colors: { accent: '#0b6e99' },
  radius: 10,
  menu: 'tree',
  backend: 'webapi',
  packs: ['devices', 'help', 'setup'],
  budgetBytes: 130_000,
})

import { defineBrand } from '@router/console'

export default defineBrand({
  name: 'Aurora',
  logo: './logo.svg',
  colors: { accent: '#0b7a75' },
  radius: 12,
  menu: 'tree',
  factoryAddress: '192.168.1.1',
})

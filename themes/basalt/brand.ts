import { defineBrand } from '@router/console'

export default defineBrand({
  name: 'Basalt',
  logo: './logo.svg',
  loginLogo: './login-logo.svg',
  colors: { accent: '#f5a623', header: '#1d2126', background: '#f1f1ef' },
  radius: 0,
  density: 'compact',
  menu: 'flat',
  authorizationLine: false,
  factoryAddress: '192.168.1.1',
})

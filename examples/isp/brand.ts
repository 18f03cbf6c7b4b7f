import { defineBrand } from '@router/console'

export default defineBrand({
  name: 'Faro',
  logo: './logo.svg',
  colors: { accent: '#1d4f91' },
  languages: ['es', 'ar'],
  translations: { es: './es.json', ar: './ar.json' },
  omit: ['/service'],
})

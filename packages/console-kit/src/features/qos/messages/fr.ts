import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const qos: Translation<typeof messages> = {
  title: 'QoS',
  description: 'Limite le débit des appareils.',
  target: 'Adresse IP ou plage',
  upload: 'Débit montant',
  download: 'Débit descendant',
  note: 'Description',
  nat: 'Accélération NAT',
  natDescription: 'Transfère le trafic plus vite, avec moins de charge CPU.',
  excluded: 'La QoS et l’accélération NAT ne peuvent pas être activées ensemble.',
}

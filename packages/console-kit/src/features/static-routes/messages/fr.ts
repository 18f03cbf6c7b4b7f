import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const staticRoutes: Translation<typeof messages> = {
  title: 'Routes statiques',
  description: 'Routes fixes vers d’autres réseaux.',
  interface: 'Interface',
  target: 'IP de l’hôte ou du réseau',
  metric: 'Métrique',
  hostBits: 'Saisissez {network}, ou le masque 255.255.255.255 pour un hôte.',
}

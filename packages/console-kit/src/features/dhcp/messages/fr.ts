import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const dhcp: Translation<typeof messages> = {
  title: 'DHCP',
  description: 'Attribue les adresses IP aux appareils.',
  start: 'Début',
  end: 'Fin',
  pool: 'Plage d’adresses',
  smallPool: 'La fin doit dépasser le début d’au moins {min}.',
  poolRefused: 'Valeur IP hors de la plage autorisée',
  leaseTime: 'Durée du bail',
  unit: 'Unité',
  unusualLease: 'Une durée de 2 minutes à 48 heures est recommandée.',
  extraOption: 'Option supplémentaire',
  example: 'Exemple : {option}',
  modified: 'Modification réussie',
  staticLeases: 'Baux statiques',
  staticDescription: 'Ces appareils reçoivent toujours la même adresse.',
  add: 'Ajouter un bail',
  hostName: 'Nom d’hôte',
  terminalName: 'Jusqu’à 63 lettres, chiffres et tirets, comme nas-2.',
  routerAddress: 'C’est l’adresse du routeur.',
  leases: 'Baux actifs',
  leasesDescription: 'Les adresses utilisées actuellement.',
  remaining: 'Temps restant',
  reserve: 'Réserver',
  reserved: 'Réservé',
}

import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const usage: Translation<typeof messages> = {
  title: 'Consommation de données',
  per: 'Par',
  hour: 'Heure',
  day: 'Jour',
  period: 'Période',
  empty: 'Rien n’a encore été compté.',
  used: 'Utilisé',
  allowance: 'Volume inclus',
  forecast: 'Prévision',
  usedOf: '{used} utilisés sur {allowance}.',
  runsOut: 'À ce rythme, le volume sera épuisé avant le {date}.',
  isCutOff: 'La connexion est bloquée jusqu’au {date}.',
  plan: 'Forfait',
  uplink: 'Connexion',
  startDay: 'Premier jour de la période',
  cutOff: 'Bloquer une fois épuisé',
  cutOffNow: 'Bloquer maintenant',
  usedUp: 'Le volume est déjà épuisé.',
  correction: 'Correction',
  correctionHint: 'Saisissez le décompte de votre opérateur.',
  gigabytes: 'Saisissez un nombre comme 20 ou 0,5.',
}

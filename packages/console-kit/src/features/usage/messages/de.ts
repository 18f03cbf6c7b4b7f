import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const usage: Translation<typeof messages> = {
  title: 'Datenverbrauch',
  per: 'Pro',
  hour: 'Stunde',
  day: 'Tag',
  period: 'Zeitraum',
  empty: 'Noch nichts gezählt.',
  used: 'Verbraucht',
  allowance: 'Datenvolumen',
  forecast: 'Prognose',
  usedOf: '{used} von {allowance} verbraucht.',
  runsOut: 'So reicht es nicht bis zum {date}.',
  isCutOff: 'Die Verbindung ist bis zum {date} gesperrt.',
  plan: 'Datentarif',
  uplink: 'Verbindung',
  startDay: 'Erster Tag des Zeitraums',
  cutOff: 'Sperren, wenn verbraucht',
  cutOffNow: 'Jetzt sperren',
  usedUp: 'Das Datenvolumen ist schon verbraucht.',
  correction: 'Korrektur',
  correctionHint: 'Geben Sie ein, was Ihr Anbieter gezählt hat.',
  gigabytes: 'Geben Sie eine Zahl wie 20 oder 0,5 ein.',
}

import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const configDiff: Translation<typeof messages> = {
  inSync: 'Der Router hat diese Einstellungen.',
  changes: 'Änderungen: {count}',
  update: 'Ändern',
  add: 'Hinzufügen',
  remove: 'Entfernen',
  disruptive: 'Kann die Verbindung trennen',
  setting: 'Einstellung',
  from: 'Jetzt',
  to: 'Neu',
  secret: 'Verborgen',
  empty: 'Leer',
  on: 'An',
  off: 'Aus',
  move: 'Der Router wechselt von {from} zu {to}.',
  skipped: 'Ausgelassen',
  unsupported: 'Auf diesem Router nicht vorhanden.',
  inapplicable: 'Mit den übrigen Einstellungen ist das ohne Wirkung.',
  invalid: 'Dieser Router kann das nicht übernehmen.',
  choice: 'Dieser Router bietet diesen Wert nicht an.',
  full: 'Die Liste ist voll.',
  oneCountry: 'Alle Funkmodule dieses Routers haben dasselbe Land.',
  order: 'Auf dem Router wirken die Regeln in anderer Reihenfolge.',
}

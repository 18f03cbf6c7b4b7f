import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const acl: Translation<typeof messages> = {
  title: 'Zugriffsregeln',
  description: 'Für ein Gerät sind mehrere Regeln möglich. Die kleinere Prioritätszahl gilt zuerst.',
  inForce: 'Diese Regeln anwenden',
  empty: 'Noch keine Regeln.',
  priority: 'Priorität',
  source: 'Quell-IP:Port',
  target: 'Ziel-IP:Port',
  sourceAddress: 'Quell-IP',
  sourcePort: 'Quellport',
  targetAddress: 'Ziel-IP',
  targetPort: 'Zielport',
  action: 'Aktion',
  accept: 'Zulassen',
  reject: 'Abweisen',
  drop: 'Verwerfen',
  all: 'Alle',
  direction: 'Richtung',
  input: 'Eingang',
  forward: 'Weiterleitung',
  directionHint: 'Eingang geht zum Router selbst, Weiterleitung durch ihn.',
  apply: 'Trotzdem anwenden',
  lockOutWarning:
    'Das kann den Zugriff auf diese Oberfläche sperren. Dann helfen eventuell nur die Werkseinstellungen.',
  rollbackWarning: 'Das kann den Zugriff auf diese Oberfläche sperren. Der Router macht es dann rückgängig.',
  blocksAll: 'Diese Regel sperrt alle Adressen und Ports.',
  dropsPorts: 'Die Regel gilt dann für alle Ports.',
}

import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const domainFilter: Translation<typeof messages> = {
  title: 'Domainfilter',
  description: 'Websites, die Geräte nicht öffnen dürfen.',
  sites: 'Websites',
  skipped: 'Übersprungene Zeilen, die keine ganze Website sperren: {count}, ab Zeile {line}.',
  limits: 'Der Filter wirkt nur bei HTTP auf Port 80, nicht bei HTTPS.',
  dnsLimits: 'Ein Gerät mit eigenem oder verschlüsseltem DNS-Server umgeht den Filter.',
}

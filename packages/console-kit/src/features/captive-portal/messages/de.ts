import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const captivePortal: Translation<typeof messages> = {
  title: 'Captive Portal',
  description: 'WLAN-Nutzer müssen sich anmelden.',
  gatewayId: 'Gateway-ID',
  checkInterval: 'Prüfintervall',
  clientTimeout: 'Client-Timeout',
  server: 'Anmeldeserver',
  port: 'Port',
  path: 'Pfad',
  absolute: 'Mit „/“ beginnen.',
  sslPort: 'SSL-Port',
  destinations: 'Freigegebene Ziele',
  macs: 'Freigegebene MAC-Adressen',
}

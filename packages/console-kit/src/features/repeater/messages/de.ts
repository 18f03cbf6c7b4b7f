import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const repeater: Translation<typeof messages> = {
  title: 'WLAN-Repeater',
  description: 'Internet über ein anderes WLAN.',
  join: 'Verbinden',
  joinWarning: 'Das WLAN des Routers kann kurz ausfallen.',
  waiting: 'Bleibt es so, prüfen Sie das Passwort.',
  uptime: 'Betriebszeit',
  leave: 'Trennen',
  leaveWarning: 'Der Router verliert vielleicht den Internetzugang.',
  pausesOwnWifi:
    'Fehlt das andere WLAN oder ändert sich sein Passwort, fällt auch das eigene WLAN auf diesem Band aus. Kabel und das andere Band funktionieren weiter.',
}

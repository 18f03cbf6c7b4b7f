import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const dhcp: Translation<typeof messages> = {
  title: 'DHCP',
  description: 'Vergibt IP-Adressen an die Geräte.',
  start: 'Start',
  end: 'Ende',
  pool: 'Adressbereich',
  smallPool: 'Das Ende muss mindestens {min} über dem Start liegen.',
  poolRefused: 'IP-Wert nicht im zulässigen Bereich',
  leaseTime: 'Lease-Dauer',
  unit: 'Einheit',
  unusualLease: 'Empfohlen sind 2 Minuten bis 48 Stunden.',
  extraOption: 'Zusätzliche Option',
  example: 'Beispiel: {option}',
  modified: 'Erfolgreich geändert',
  staticLeases: 'Statische Leases',
  staticDescription: 'Diese Geräte erhalten immer dieselbe Adresse.',
  add: 'Lease hinzufügen',
  hostName: 'Hostname',
  terminalName: 'Bis zu 63 Buchstaben, Ziffern und Bindestriche, etwa nas-2.',
  routerAddress: 'Das ist die Adresse des Routers.',
  leases: 'Aktive Leases',
  leasesDescription: 'Die zurzeit vergebenen Adressen.',
  remaining: 'Restzeit',
  reserve: 'Reservieren',
  reserved: 'Reserviert',
}

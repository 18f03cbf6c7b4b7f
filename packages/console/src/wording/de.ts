import type { Strings } from '@router/console-kit'

export const de: Strings = {
  account: {
    shortPassword: 'Mindestens 5 Zeichen.',
    passwordsDiffer: 'Die neuen Passwörter sind verschieden.',
    wrongPassword: 'Benutzername oder Passwort ist falsch.',
    networkError: 'Der Router antwortet nicht. Prüfen Sie die Verbindung.',
  },
  acl: {
    lockOutWarning:
      'Das kann den Zugriff auf diese Oberfläche sperren. Dann hilft eventuell nur, alle Einstellungen zu löschen.',
  },
  captivePortal: {
    title: 'WLAN-Anmeldeseite',
  },
  cellular: {
    cellularFirst: 'Mobilfunk vor Kabel bevorzugen',
  },
  cloud: {
    wrongPassword: 'Benutzername oder Passwort ist falsch.',
  },
  dashboard: {
    cellular: 'Mobiles Internet',
  },
  errors: {
    unreachable: 'Der Router antwortet nicht. Prüfen Sie die Verbindung.',
    failed: 'Das hat nicht geklappt',
  },
  firewall: {
    blockPing: 'Ping aus dem Internet sperren',
  },
  flow: {
    title: 'Datenverbrauch',
  },
  lan: {
    wanOverlap: 'Dieses Subnetz überlappt das der Internetverbindung.',
  },
  problems: {
    shortWifiPassword: 'Mindestens 8 Zeichen.',
  },
  qos: {
    excluded: 'Tempolimits und NAT-Beschleunigung können nicht gleichzeitig aktiv sein.',
    title: 'Tempolimits',
  },
  restart: {
    notRestarted: 'Der Router hat nicht neu gestartet.',
    reset: 'Alle Einstellungen löschen',
    resetWarning: 'Alle Einstellungen werden gelöscht, auch WLAN-Name und Passwörter.',
    resetting: 'Alle Einstellungen werden gelöscht, bitte warten',
    wasReset: 'Alle Einstellungen wurden gelöscht',
  },
  screens: {
    acl: 'Zugriffsregeln',
    cellular: 'Mobiles Internet',
    flow: 'Datenverbrauch',
    portal: 'WLAN-Anmeldeseite',
    power: 'WLAN-Leistung',
    qos: 'Tempolimits',
    survey: 'Netzwerke in der Nähe',
    wan: 'Internet per Kabel',
  },
  search: {
    backup: 'alle Einstellungen löschen zurücksetzen Werkseinstellungen',
    cellular: 'Mobilfunk Modem 4G 5G',
    qos: 'Geschwindigkeit Bandbreite',
    terminals: 'Handy Computer',
    wifi: 'Netzwerkname Passwort Kanal',
  },
  shell: {
    networkError: 'Der Router antwortet nicht. Prüfen Sie die Verbindung.',
  },
  survey: {
    description: 'Die WLANs um Sie herum, nach Kanal.',
    title: 'Netzwerke in der Nähe',
  },
  traffic: {
    title: 'Aktueller Internetverkehr',
  },
  ui: {
    succeeded: 'Gespeichert',
  },
  wan: {
    accessPoint:
      'Dieser Router hat keine eigene Internetverbindung. Er ist ein Access Point hinter einem anderen Router.',
    cellularOnly: 'Dieser Router hat kein Internet per Kabel. Er geht per SIM-Karte online.',
    description: 'Wie der Router per Kabel online geht.',
  },
  warnings: {
    offLink: 'Das Gateway liegt nicht im Subnetz der Internetverbindung.',
    qosRules: 'Tempolimits',
    wanConnection: 'Internet per Kabel',
  },
  watchdog: {
    preferCellular: 'Mobilfunk vor Kabel bevorzugen',
  },
  wifi: {
    hidden: 'Netzwerknamen verbergen',
    ssid: 'Netzwerkname',
  },
  wifiPower: {
    title: 'WLAN-Leistung',
  },
}

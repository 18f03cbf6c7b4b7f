import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const cloud: Translation<typeof messages> = {
  loginTitle: 'Cloud-Zugang',
  loginDescription: 'Fernzugriff auf diesen Router.',
  loggedIn: 'Angemeldet',
  loggedOut: 'Nicht angemeldet',
  loginId: 'Cloud-ID',
  remoteUrl: 'Fernzugriffsadresse',
  title: 'Cloud-Verwaltung',
  description: 'Diesen Router über die Plattform verwalten.',
  account: 'Plattformkonto',
  remark: 'Notiz',
  report: 'An die Plattform melden',
  operate: 'Aktion',
  signIn: 'Anmelden',
  register: 'Registrieren',
  wrongPassword: 'Benutzername oder Passwort ist falsch, bitte erneut versuchen',
  accountTaken: 'Dieses Konto existiert bereits.',
  leave: 'Konto verlassen',
  leaveWarning: 'Die Plattform kann diesen Router dann nicht mehr verwalten.',
}

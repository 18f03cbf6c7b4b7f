import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const account: Translation<typeof messages> = {
  signIn: 'Anmelden',
  signingIn: 'Anmeldung läuft…',
  wrongPassword: 'Benutzername oder Passwort ist falsch, bitte erneut versuchen',
  unknownUser: 'Der Benutzer existiert nicht',
  networkError: 'Netzwerk- oder Serverfehler, bitte Netzwerkeinstellungen prüfen und erneut versuchen',
  expired: 'Sie waren lange inaktiv, bitte erneut anmelden',
  changePassword: 'Passwort ändern',
  oldPassword: 'Altes Passwort',
  newPassword: 'Neues Passwort',
  repeatedPassword: 'Neues Passwort wiederholen',
  wrongOldPassword: 'Das alte Passwort ist falsch',
  shortPassword: 'Das Passwort muss mindestens 5 Zeichen lang sein',
  passwordsDiffer: 'Die neuen Passwörter stimmen nicht überein, bitte erneut versuchen',
  passwordUpdated: 'Passwort geändert',
  othersStay: 'Andere Browser bleiben angemeldet.',
  knownPassword: 'Dieses Passwort kennen zu viele. Wählen Sie ein anderes.',
}

import type { Translation } from '@router/console-kit'
import type { messages } from './en'

export const routerPackages: Translation<typeof messages> = {
  title: 'Fehlende Pakete',
  pageNeeds: 'Diese Seite braucht Software, die dem Router fehlt: {names}.',
  partNeeds: 'Ein Teil dieser Seite braucht Software, die dem Router fehlt: {names}.',
  howToInstall: 'Melden Sie sich per SSH am Router an, während er online ist, und führen Sie aus:',
  afterUpgrade: 'Ein Firmware-Update entfernt Pakete, die so installiert wurden.',
  lookAgain: 'Erneut prüfen',
  stillMissing: 'Noch nicht installiert.',
}

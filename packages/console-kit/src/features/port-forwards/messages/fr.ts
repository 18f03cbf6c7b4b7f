import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const portForwarding: Translation<typeof messages> = {
  title: 'Redirection de ports',
  description: 'Ouvre des ports d’un appareil à Internet.',
  name: 'Nom',
  externalZone: 'Zone externe',
  externalPort: 'Port externe',
  internalZone: 'Zone interne',
  internalAddress: 'IP interne',
  internalPort: 'Port interne',
  portHint: 'Un port ou une plage comme 8000:8100.',
  overlap: 'Le port externe chevauche la règle active « {name} ».',
  quote: 'Le routeur n’accepte pas de guillemets doubles ici.',
  rangeLength: 'Saisissez un port, ou laissez vide.',
}

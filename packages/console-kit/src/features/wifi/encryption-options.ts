import type { Options } from '../../forms/fields/select-field'
import { useMessages } from '../../i18n/use-messages'
import { messages } from './messages/en'

/** The kinds of encryption, with their names. */
export function useEncryptionOptions(): Options {
  const t = useMessages(messages)
  return [
    ['wpa2', 'WPA2-PSK'],
    ['wpa-wpa2', 'WPA/WPA2-PSK'],
    ['wpa2-wpa3', 'WPA2/WPA3'],
    ['wpa3', 'WPA3-SAE'],
    ['none', t.open()],
  ]
}

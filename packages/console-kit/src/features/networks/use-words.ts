import type { Options } from '../../forms/fields/select-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { messages as dashboard } from '../dashboard/messages/en'
import { messages } from './messages/en'
import type { AirState, WifiPurpose } from './model'

interface Words {
  bandName(band: string): string
  states: Record<AirState, string>
  purposes: Record<WifiPurpose, string>
  standards: Options
}

/** The names that the list, the radios and their forms share. */
export function useWords(): Words {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const home = useMessages(dashboard)
  const locale = useLocale()
  return {
    bandName: (band) => `${Number.parseFloat(band).toLocaleString(locale)} GHz`,
    states: {
      on: t.onAir(),
      off: label.off(),
      idle: t.idle(),
      starting: home.starting(),
      failed: home.notRunning(),
      asleep: home.asleep(),
    },
    purposes: { home: t.home(), guest: t.guest(), smartHome: t.smartHome(), other: t.other() },
    standards: [
      ['11n', 'WiFi 4'],
      ['11ac', 'WiFi 5'],
      ['11ax', 'WiFi 6'],
      ['11be', 'WiFi 7'],
      ['legacy', '802.11a/b/g'],
    ],
  }
}

import { useLocale } from '../../i18n/language'
import type { Figure } from '../modem-signal/model'

/** Writes a value with its unit, and nothing for one that is missing. */
export function useFigureText(): (figure: Omit<Figure, 'name'>) => string | undefined {
  const locale = useLocale()
  return ({ measure, value }) =>
    value?.toLocaleString(locale).concat(measure === 'rsrp' || measure === 'signal' ? ' dBm' : ' dB')
}

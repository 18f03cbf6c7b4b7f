import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { radio2, radio5, type WifiBand } from '../../model/interfaces'
import { Notice } from '../../ui/notice'
import { messages as dashboard } from '../dashboard/messages/en'

/** Whether the router says that a band's radio is switched off. */
export const useIsRadioOff = (band?: WifiBand): boolean =>
  useResource(band && (band === '5g' ? radio5 : radio2)).value?.enabled === false

/** Says why a band hears and joins nothing, and links to its switch. */
export function RadioOffNotice({ band }: { band?: WifiBand }): ReactNode {
  const label = useMessages(labels)
  const home = useMessages(dashboard)
  return (
    <Notice tone="warning" action={<ScreenLink to={`/wifi/${band}`}>{home.settings()}</ScreenLink>}>
      {home.wifi({ band: band === '5g' ? '5' : '2.4' })}: {label.off()}
    </Notice>
  )
}

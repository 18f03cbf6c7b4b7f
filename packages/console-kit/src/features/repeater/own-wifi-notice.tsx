import type { ReactNode } from 'react'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { wifiRepeaterStatus } from '../../model/repeater-status'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'

/** Says so if the router's own WiFi depends on the network that it joins. */
export function OwnWifiNotice(): ReactNode {
  const t = useMessages(messages)
  return useResource(wifiRepeaterStatus).value?.pausesOwnWifi && <Notice tone="warning">{t.pausesOwnWifi()}</Notice>
}

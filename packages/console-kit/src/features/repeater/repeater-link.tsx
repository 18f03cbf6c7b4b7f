import type { ReactNode } from 'react'
import { ActionButton } from '../../forms/action-button'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes, formatDuration } from '../../model/format'
import { wifiRepeaterStatus } from '../../model/repeater-status'
import { Badge } from '../../ui/badge'
import { Facts } from '../../ui/facts'
import { Note } from '../../ui/layout'
import { RadioOffNotice, useIsRadioOff } from '../survey/radio-off'
import { messages as trafficMessages } from '../traffic/messages/en'
import { messages } from './messages/en'
import { type WifiRepeater, wifiRepeater } from './model'

/** The state of the link to the joined network, and the way to leave it. */
export function RepeaterLink({ ssid, band }: Partial<WifiRepeater>): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const traffic = useMessages(trafficMessages)
  const locale = useLocale()
  const device = useDevice()
  const status = useResource(wifiRepeaterStatus)
  const isRadioOff = useIsRadioOff(band)
  const bytes = (count?: number) => count !== undefined && formatBytes(count, locale)
  return (
    <>
      <Loaded state={status}>
        {({ address, uptimeSeconds, receivedBytes, sentBytes }) => (
          <>
            <Facts
              items={[
                ['SSID', ssid],
                [
                  label.status(),
                  <Badge key="state" tone={address ? 'good' : 'warning'}>
                    {address ? label.connected() : label.disconnected()}
                  </Badge>,
                ],
                [label.ip(), address],
                [t.uptime(), address && uptimeSeconds !== undefined && formatDuration(uptimeSeconds, locale)],
                [traffic.downstream(), address && bytes(receivedBytes)],
                [traffic.upstream(), address && bytes(sentBytes)],
              ]}
            />
            {!address && (isRadioOff ? <RadioOffNotice band={band} /> : <Note>{t.waiting()}</Note>)}
          </>
        )}
      </Loaded>
      <ActionButton
        resource={wifiRepeater}
        confirm={{ action: t.leave(), text: t.leaveWarning() }}
        run={(options) => device.update(wifiRepeater, { enabled: false }, options)}
      >
        {t.leave()}
      </ActionButton>
    </>
  )
}

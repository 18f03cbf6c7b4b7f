import { type ReactNode, useState } from 'react'
import { Loaded } from '../../forms/loaded'
import { EnabledBadge } from '../../forms/state-badges'
import { useMayChange } from '../../hooks/use-can'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import type { WifiBand } from '../../model/interfaces'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { messages as surveyTexts } from '../survey/messages/en'
import type { NearbyNetwork } from '../survey/model'
import { NetworkScan } from '../survey/network-scan'
import { JoinDialog } from './join-dialog'
import { messages } from './messages/en'
import { wifiRepeater } from './model'
import { RepeaterLink } from './repeater-link'

/** Scans for a network, joins it as the uplink, shows the link, and leaves it. */
export function WifiRepeaterSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const survey = useMessages(surveyTexts)
  const readOnly = !useMayChange(wifiRepeater)
  const state = useResource(wifiRepeater)
  const stored = state.value
  const [picked, setPicked] = useState<NearbyNetwork & { band: WifiBand }>()
  return (
    <Stack {...props}>
      <Card title={t.title()} description={t.description()} actions={<EnabledBadge value={stored} />}>
        <Loaded state={state}>{(uplink) => uplink.enabled !== false && <RepeaterLink {...uplink} />}</Loaded>
      </Card>
      {stored && (
        <Card title={survey.title()}>
          <NetworkScan
            action={(network, band) => (
              <Button
                tone="quiet"
                disabled={readOnly}
                aria-label={`${t.join()}: ${network.ssid ?? network.bssid ?? ''}`}
                onClick={() => setPicked({ ...network, band })}
              >
                {t.join()}
              </Button>
            )}
          />
        </Card>
      )}
      {stored && picked && <JoinDialog network={picked} stored={stored} onClose={() => setPicked(undefined)} />}
    </Stack>
  )
}

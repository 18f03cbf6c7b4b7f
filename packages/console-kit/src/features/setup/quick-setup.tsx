import { type ReactNode, useState } from 'react'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Columns, Stack } from '../../ui/layout'
import { SetupGuide } from './guide/setup-guide'
import { messages } from './messages/en'
import { GuestPass } from './times/guest-pass'
import { WifiNightSettings } from './times/wifi-night-settings'

/** The setup guide, the guest pass and, where the router keeps times, WiFi off at night. */
export function QuickSetup(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const { setup } = useHost()
  const [isGuiding, setGuiding] = useState(setup?.isFirstRun)

  function endGuide() {
    setGuiding(false)
    setup?.onGuideEnd?.()
  }

  if (isGuiding) return <SetupGuide {...props} onEnd={endGuide} />
  return (
    <Stack {...props}>
      <Card
        title={t.guide()}
        description={t.guideText()}
        actions={<Button onClick={() => setGuiding(true)}>{t.start()}</Button>}
      />
      <Columns>
        <GuestPass />
        <WifiNightSettings />
      </Columns>
    </Stack>
  )
}

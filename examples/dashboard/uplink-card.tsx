import { Card, Facts, formatBytes, Loaded, modemSignals, SignalBars, useResource, wanStatus } from '@router/console-kit'
import type { ReactNode } from 'react'

/** A card of our own. It shares `wanStatus` with the chart, so it costs no second request. */
export function UplinkCard(): ReactNode {
  const [modem] = useResource(modemSignals, 5000).value ?? []
  return (
    <Card title="Uplink">
      <Loaded state={useResource(wanStatus)}>
        {({ receivedBytes = 0, sentBytes = 0 }) => (
          <Facts
            items={[
              ['Operator', modem?.operator],
              ['Signal', modem && <SignalBars key="signal" dbm={modem.signal} />],
              ['Data since restart', formatBytes(receivedBytes + sentBytes)],
            ]}
          />
        )}
      </Loaded>
    </Card>
  )
}

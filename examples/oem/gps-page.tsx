import { Card, Facts, Loaded, useMessages, useResource } from '@router/console-kit'
import type { ReactNode } from 'react'
import { gps, messages } from './gps'

export function GpsPage(): ReactNode {
  const t = useMessages(messages)
  return (
    <Card title="GPS" description={t.description()}>
      <Loaded state={useResource(gps)}>
        {({ latitude, longitude, satellites }) => (
          <Facts
            items={[
              [t.latitude(), latitude?.toFixed(4)],
              [t.longitude(), longitude?.toFixed(4)],
              [t.satellites(), satellites],
            ]}
          />
        )}
      </Loaded>
    </Card>
  )
}

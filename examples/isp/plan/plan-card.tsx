import { Card, Facts, formatBytes, Loaded, Meter, useLocale, useMessages, useResource } from '@router/console-kit'
import type { ReactNode } from 'react'
import { messages } from './messages'
import { plan } from './model'

/** The tariff and its use, for Home and for the tab. */
export function PlanCard(): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  return (
    <Card title={t.title()}>
      <Loaded state={useResource(plan)}>
        {({ name, allowanceBytes, usedBytes }) => (
          <>
            <Facts
              items={[
                [t.name(), name],
                [t.allowance(), formatBytes(allowanceBytes, locale)],
                [t.used(), formatBytes(usedBytes, locale)],
              ]}
            />
            {allowanceBytes > 0 && <Meter label={t.used()} percent={(100 * usedBytes) / allowanceBytes} />}
          </>
        )}
      </Loaded>
    </Card>
  )
}

import { type ReactNode, useState } from 'react'
import { ChoiceField } from '../../forms/fields/choice-field'
import { HostField } from '../../forms/fields/network-fields'
import { SelectField } from '../../forms/fields/select-field'
import { Form } from '../../forms/form'
import { messages as labels } from '../../forms/labels/messages/en'
import { useCommandForm } from '../../forms/use-settings'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Inline } from '../../ui/layout'
import { TextOutput } from '../../ui/text-output'
import { messages } from './messages/en'
import { runDiagnostic } from './model'
import { POPULAR_DOMAINS } from './popular-domains'

/** Runs ping, traceroute, nslookup or wget on the router, and shows the output. */
export function NetworkDiagnostics(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const { suggestedDomains = POPULAR_DOMAINS } = useHost()
  const form = useCommandForm(runDiagnostic)
  // The form forgets its result at the next key press, but the output is what the user types from.
  const [output, setOutput] = useState<string>()
  const latest = form.status === 'idle' ? output : form.result
  if (latest !== output) setOutput(latest)

  return (
    <Card {...props} title={t.title()} description={t.description()}>
      <Form form={form} submitLabel={t.start()} success={false}>
        <HostField {...form.field('host')} label={t.host()} />
        <Inline>
          {suggestedDomains.map((host) => (
            <Button key={host} tone="quiet" onClick={() => form.set({ host })}>
              {host}
            </Button>
          ))}
        </Inline>
        <SelectField {...form.field('tool')} label={t.tool()} />
        <ChoiceField
          {...form.field('ipVersion')}
          value={form.value?.ipVersion ?? form.draft.ipVersion}
          label={label.protocol()}
          options={[
            [4, 'IPv4'],
            [6, 'IPv6'],
          ]}
        />
      </Form>
      {latest !== undefined && <TextOutput label={t.title()}>{latest || '–'}</TextOutput>}
    </Card>
  )
}

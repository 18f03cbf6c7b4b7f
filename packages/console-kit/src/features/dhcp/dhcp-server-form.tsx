import type { ReactNode } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { NumberField, TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useMessages } from '../../i18n/use-messages'
import { Facts } from '../../ui/facts'
import { LeaseTimeField } from './lease-time-field'
import { messages } from './messages/en'
import { dhcpServer, MIN_POOL_GAP } from './model'

export function DhcpServerForm({ lanAddress }: { lanAddress?: string }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(dhcpServer)
  const { enabled, poolPrefix, widePool = '–' } = form.draft
  const { poolStart, poolEnd } = form.value ?? {}
  const prefix = poolPrefix || lanAddress?.replace(/\.\d+$/, '')
  // The line stays while a field is half typed, so that nothing below it jumps.
  const pool = poolStart && poolEnd ? `${prefix}.${poolStart} – ${prefix}.${poolEnd}` : widePool
  return (
    <SettingsForm form={form} title={t.title()} description={t.description()} success={t.modified()}>
      <SwitchField {...form.field('enabled')} label={label.enable()} />
      <NumberField {...form.field('poolStart')} label={t.start()} placeholder="100" />
      <NumberField
        {...form.field('poolEnd')}
        label={t.end()}
        placeholder="250"
        explain={{ smallPool: t.smallPool({ min: MIN_POOL_GAP }), poolRefused: t.poolRefused() }}
      />
      {enabled !== false && prefix && <Facts items={[[t.pool(), pool]]} />}
      <LeaseTimeField {...form.field('leaseTime')} />
      <TextField
        {...form.field('extraOption')}
        label={t.extraOption()}
        placeholder={label.none()}
        hint={t.example({ option: '6,192.0.2.53' })}
      />
    </SettingsForm>
  )
}

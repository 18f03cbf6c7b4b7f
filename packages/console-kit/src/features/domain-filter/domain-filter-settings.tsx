import type { ReactNode } from 'react'
import { ListField } from '../../forms/fields/list-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { MAY_FILTER_BY_DNS, MAY_FILTER_BY_HTTP } from '../../host/abilities'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Note } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { readBlockList } from './block-list'
import { messages } from './messages/en'
import { domainFilter } from './model'

/** The list of sites that terminals may not open. */
export function DomainFilterSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(domainFilter)
  const { skippedLines } = readBlockList(form.draft.domains)
  const [line] = skippedLines
  return (
    <SettingsForm {...props} form={form} title={t.title()} description={t.description()}>
      <SwitchField {...form.field('enabled')} label={label.enable()} />
      <ListField {...form.field('domains')} label={t.sites()} placeholder="example.com" />
      {line && <Notice tone="warning">{t.skipped({ count: skippedLines.length, line })}</Notice>}
      <Note>{!MAY_FILTER_BY_HTTP || (MAY_FILTER_BY_DNS && form.stored?.byDns) ? t.dnsLimits() : t.limits()}</Note>
    </SettingsForm>
  )
}

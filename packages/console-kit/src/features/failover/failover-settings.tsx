import type { ReactNode } from 'react'
import { ListField } from '../../forms/fields/list-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useResource } from '../../hooks/use-resource'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatDuration } from '../../model/format'
import { Badge, type Tone } from '../../ui/badge'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { DataTable } from '../../ui/data-table'
import { Inline, Stack } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { messages as dashboardMessages } from '../dashboard/messages/en'
import { useUplinkName } from '../dashboard/use-uplink-name'
import { type UplinkState, uplinkHealth } from '../uplink-health/model'
import { BackupWarning } from './backup-warning'
import * as styles from './failover.css'
import { messages } from './messages/en'
import { failover } from './model'

function HealthTable({ uplinks }: { uplinks: readonly UplinkState[] }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const home = useMessages(dashboardMessages)
  const locale = useLocale()
  const nameOf = useUplinkName()
  const states: Record<UplinkState['state'], { text: string; tone?: Tone }> = {
    online: { text: home.online(), tone: 'good' },
    unwatched: { text: label.connected() },
    noAnswer: { text: t.noAnswer(), tone: 'danger' },
    noLink: { text: label.disconnected(), tone: 'danger' },
  }
  const badgeOf = ({ state, isInUse }: UplinkState) => (
    <Badge tone={states[state].tone}>
      {states[state].text}
      {isInUse && ` · ${t.inUse()}`}
    </Badge>
  )
  return (
    <DataTable<UplinkState>
      label={label.status()}
      rows={uplinks.map((uplink) => ({ ...uplink, id: uplink.name }))}
      columns={[
        [t.uplink(), ({ name, kind }) => nameOf(name, kind)],
        [label.status(), ({ state }) => states[state].text, badgeOf],
        [t.duration(), ({ seconds }) => seconds, ({ seconds }) => seconds && formatDuration(seconds, locale)],
      ]}
    />
  )
}

/** Each uplink's health, their order, and the check by which the router leaves one that leads nowhere. */
export function FailoverSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const nameOf = useUplinkName()
  const health = useResource(uplinkHealth)
  const form = useSettings(failover)
  const { value, disabled, absent, onChange } = form.field('order')
  const order = absent ? [] : [value ?? []].flat()
  const { uplinks, chosenBy } = health.value ?? {}

  function orderRow(name: string, index: number) {
    const title = nameOf(name, uplinks?.find((uplink) => uplink.name === name)?.kind)
    const moveUp = () =>
      onChange([...order.slice(0, index - 1), name, `${order[index - 1]}`, ...order.slice(index + 1)])
    return (
      <Inline key={name}>
        <b className={styles.name}>
          {index + 1}. {title}
        </b>
        <Button aria-label={`${t.moveUp()}: ${title}`} disabled={disabled} busy={!index} onClick={moveUp}>
          {t.moveUp()}
        </Button>
      </Inline>
    )
  }

  return (
    <Stack {...props}>
      <Card title={label.status()}>
        <BackupWarning linked={false} />
        {form.stored?.enabled && chosenBy === 'links' && <Notice tone="warning">{t.notRunning()}</Notice>}
        <Loaded state={health}>{(read) => <HealthTable uplinks={read.uplinks} />}</Loaded>
      </Card>
      <SettingsForm form={form} title={t.order()} description={t.description()}>
        {chosenBy === 'elsewhere' && <Notice tone="warning">{t.foreign()}</Notice>}
        {order.map(orderRow)}
        <SwitchField {...form.field('enabled')} label={t.check()} hint={t.checkHint()} />
        <ListField {...form.field('pingAddresses')} label={t.addresses()} />
      </SettingsForm>
    </Stack>
  )
}

import { type ReactNode, useState } from 'react'
import { IpField } from '../../forms/fields/network-fields'
import { SecretField } from '../../forms/fields/secret-field'
import { SelectField } from '../../forms/fields/select-field'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { MAY_HAVE_ANY_LAYOUT } from '../../host/abilities'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { Advanced } from '../../ui/advanced'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Columns } from '../../ui/layout'
import { messages as homeMessages } from '../dashboard/messages/en'
import { messages } from './messages/en'
import { wanConnection } from './model'
import { PppoeNotice } from './pppoe-notice'
import { WanStatusCard } from './wan-status-card'

/** The wired uplink's settings beside its status. After a PPPoE save, it says whether the session came up. */
export function WanSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const home = useMessages(homeMessages)
  const form = useSettings(wanConnection)
  const [saves, setSaves] = useState(0)
  const dials = form.stored?.protocol === 'pppoe'
  const dnsPlaceholder = form.draft.protocol === 'static' ? undefined : label.auto()
  const instead = MAY_HAVE_ANY_LAYOUT && form.stored?.instead
  if (instead)
    return (
      <Card {...props} title="WAN" description={instead === 'cellular' ? t.cellularOnly() : t.accessPoint()}>
        {instead === 'cellular' && <ScreenLink to="/network/net_type">{home.cellular()}</ScreenLink>}
      </Card>
    )
  return (
    <Columns {...props}>
      <SettingsForm
        form={form}
        title="WAN"
        description={t.description()}
        success={dials ? false : undefined}
        onDone={() => setSaves(saves + 1)}
      >
        <SelectField
          {...form.field('protocol')}
          label={label.protocol()}
          options={[
            ['dhcp', 'DHCP'],
            ['pppoe', 'PPPoE'],
            ['static', t.static()],
          ]}
        />
        <TextField {...form.field('username')} label={label.username()} />
        <SecretField {...form.field('password')} label={label.password()} />
        <IpField {...form.field('address')} label={label.ip()} explain={{ lanOverlap: t.lanOverlap() }} />
        <IpField {...form.field('netmask')} label={label.netmask()} />
        <IpField {...form.field('gateway')} label={label.gateway()} explain={{ gateway: t.badGateway() }} />
        <IpField {...form.field('primaryDns')} label={t.primaryDns()} placeholder={dnsPlaceholder} />
        <IpField {...form.field('secondaryDns')} label={t.secondaryDns()} placeholder={dnsPlaceholder} />
        {form.draft.protocol === 'pppoe' && (
          <Advanced>
            <TextField {...form.field('accessConcentrator')} label={t.concentrator()} placeholder={label.auto()} />
            <TextField {...form.field('serviceName')} label={t.service()} placeholder={label.auto()} />
          </Advanced>
        )}
        {dials && saves > 0 && <PppoeNotice key={saves} />}
      </SettingsForm>
      <WanStatusCard />
    </Columns>
  )
}

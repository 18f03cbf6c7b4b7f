import { type ReactNode, useState } from 'react'
import type { CallOptions } from '../../device/link'
import { SwitchField } from '../../forms/fields/switch-field'
import { Form } from '../../forms/form'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { type FormViewProps, useForm } from '../../forms/use-form'
import type { ResourceResult } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import type { Neighbour } from '../../model/neighbours'
import { type Wifi, type WifiBand, wifi2, wifi5 } from '../../model/wifi'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Facts } from '../../ui/facts'
import { Notice } from '../../ui/notice'
import { JoinLayout } from './join-layout'
import { messages } from './messages/en'
import { NetworkFields } from './network-fields'
import { RadioFields } from './radio-fields'

/** What `WifiForm` takes. Without `value` it shows that it is loading, or its `error`. Fields that `value` lacks are hidden. */
export interface WifiFormProps
  extends StyleProps,
    FormViewProps,
    Partial<Pick<ResourceResult<Partial<Wifi>>, 'value' | 'choices' | 'error' | 'refresh'>> {
  band: WifiBand
  /** Offered for the MAC filter. */
  terminals?: readonly Neighbour[]
  /** Gets the changed fields, clean. Pass the new `value` once it is saved. It may reject with a `DeviceError`. */
  onSave(changes: Partial<Wifi>, options: CallOptions): unknown
}

/**
 * The settings of one radio, with a QR code to join its network.
 *
 * @example
 * <WifiForm band="5g" value={wifi} onSave={(changes) => setWifi({ ...wifi, ...changes })} />
 */
export function WifiForm(props: WifiFormProps): ReactNode {
  return <BandForm key={props.band} {...props} />
}

function BandForm({ band, terminals, onSave, className, ...props }: WifiFormProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const schema = band === '5g' ? wifi5 : wifi2
  const stored = props.value ?? {}
  const [rejoin, setRejoin] = useState<Wifi | false>(false)
  const form = useForm({
    ...props,
    schema,
    value: stored,
    onSubmit(wifi: Wifi, changes, options) {
      setRejoin(wifi.enabled !== false && ['ssid', 'encryption', 'password'].some((field) => field in changes) && wifi)
      return onSave(changes, options)
    },
  })
  const mayHaveChanged = form.progress || form.status === 'done' || form.error?.kind === 'interrupted'

  const confirm = (wifi: Wifi) =>
    stored.enabled !== false &&
    !!schema.disruption?.(wifi, stored) && {
      action: t.apply(),
      text:
        wifi.enabled === false
          ? t.offWarning()
          : `${t.rejoinWarning()} ${wifi.macFilter === 'allow' ? t.allowWarning() : ''}`,
    }

  return (
    <Card title={t.title({ band: band.toUpperCase() })} description={t.description()} className={className}>
      <Loaded state={props}>
        {() => (
          <JoinLayout network={stored}>
            <Form form={form} confirm={confirm}>
              <SwitchField {...form.field('enabled')} label={label.enable()} />
              <NetworkFields form={form} />
              <RadioFields form={form} terminals={terminals} />
              {rejoin && mayHaveChanged && (
                <Notice tone="warning">
                  {t.rejoin()}
                  <Facts
                    items={[
                      [t.ssid(), rejoin.ssid],
                      [label.password(), rejoin.encryption !== 'none' && rejoin.password],
                    ]}
                  />
                </Notice>
              )}
            </Form>
          </JoinLayout>
        )}
      </Loaded>
    </Card>
  )
}

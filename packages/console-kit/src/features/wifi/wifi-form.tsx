import type { ReactNode } from 'react'
import type { CallOptions } from '../../device/link'
import { Loaded } from '../../forms/loaded'
import { type FormViewProps, useForm } from '../../forms/use-form'
import type { Review } from '../../forms/warnings/review'
import type { ResourceResult } from '../../hooks/use-resource'
import { MAY_DETAIL_WIFI } from '../../host/abilities'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import type { RadioStatus, WifiBand } from '../../model/interfaces'
import type { Neighbour } from '../../model/neighbours'
import { changesAllowList } from '../../model/wifi-security'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { AirBadge } from '../dashboard/air-badge'
import { messages } from './messages/en'
import { type Wifi, wifi2, wifi5 } from './model'
import { NetworkForm } from './network-form'
import { OtherNetworks } from './other-networks'
import { HAS_MAC_FILTER, RadioFields } from './radio-fields'

/** What `WifiForm` takes. Without `value` it shows that it is loading, or its `error`. Fields that `value` lacks are hidden. */
export interface WifiFormProps
  extends StyleProps,
    FormViewProps,
    Partial<Pick<ResourceResult<Partial<Wifi>>, 'value' | 'choices' | 'error' | 'refresh'>> {
  band: WifiBand
  /** From `useReview`, to warn of clashes with the router's other settings. */
  review?: Review
  /** The band as it runs. It says so if the radio does not, and names the other networks. */
  status?: RadioStatus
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

function BandForm({ band, status, terminals, onSave, className, ...props }: WifiFormProps): ReactNode {
  const t = useMessages(messages)
  const gigahertz = (band === '5g' ? 5 : 2.4).toLocaleString(useLocale())
  const form = useForm({
    ...props,
    schema: band === '5g' ? wifi5 : wifi2,
    value: props.value ?? {},
    onSubmit: (_: Wifi, changes, options) => onSave(changes, options),
  })
  return (
    <Card
      title={t.title({ band: gigahertz })}
      description={t.description()}
      className={className}
      actions={MAY_DETAIL_WIFI && status?.trouble && <AirBadge value={status} />}
    >
      <Loaded state={props}>
        {() => (
          <NetworkForm
            form={form}
            warning={(next, stored) => HAS_MAC_FILTER && changesAllowList(next, stored) && t.allowWarning()}
          >
            <RadioFields form={form} terminals={terminals} />
          </NetworkForm>
        )}
      </Loaded>
      {MAY_DETAIL_WIFI && <OtherNetworks networks={status?.otherBroadcasts} />}
    </Card>
  )
}

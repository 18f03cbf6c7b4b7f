import type { ReactNode } from 'react'
import { useSave } from '../../forms/use-save'
import { useReview } from '../../forms/warnings/use-review'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useResource } from '../../hooks/use-resource'
import { MAY_DETAIL_WIFI } from '../../host/abilities'
import { radio2, radio5 } from '../../model/interfaces'
import { wifi2, wifi5 } from './model'
import { WifiForm, type WifiFormProps } from './wifi-form'

/** What `WifiSettings` takes. */
export type WifiSettingsProps = Pick<WifiFormProps, 'band' | 'className' | 'fields' | 'onDirtyChange'>

/**
 * `WifiForm` for the router of the nearest `DeviceProvider`.
 *
 * @example
 * <WifiSettings band="5g" fields={{ country: 'locked' }} />
 */
export function WifiSettings(props: WifiSettingsProps): ReactNode {
  const settings = props.band === '5g' ? wifi5 : wifi2
  const state = useResource(settings)
  const radio = props.band === '5g' ? radio5 : radio2
  const status = useResource(MAY_DETAIL_WIFI && radio).value
  return (
    <WifiForm
      {...props}
      {...state}
      status={status}
      terminals={useNeighbours()}
      review={useReview(settings)}
      {...useSave(settings, state, props)}
    />
  )
}

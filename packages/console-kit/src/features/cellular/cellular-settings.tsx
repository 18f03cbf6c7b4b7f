import type { ReactNode } from 'react'
import { HAS_MODEM_PAGE } from '../../host/brand-options'
import { useHost } from '../../host/host'
import { CellularModules } from '../modem/cellular-modules'
import { CellularPanel, type CellularSettingsProps } from './cellular-panel'

export type { CellularSettingsProps }

/** The cellular uplink's settings beside the live state of its modules. */
export function CellularSettings(props: CellularSettingsProps): ReactNode {
  return (
    useHost().features?.cellular !== false &&
    (HAS_MODEM_PAGE ? <CellularModules {...props} /> : <CellularPanel {...props} />)
  )
}

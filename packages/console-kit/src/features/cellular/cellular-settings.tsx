import type { ReactNode } from 'react'
import { HAS_MODEM_PAGE } from '../../host/brand-options'
import { useHost } from '../../host/host'
import type { StyleProps } from '../../ui/class-names'
import { CellularModules } from '../modem/cellular-modules'
import { CellularPanel } from './cellular-panel'

/** What `CellularSettings` takes. */
export interface CellularSettingsProps extends StyleProps {
  /** `sims` adds module priority, the preferred SIM and switching between SIMs. The default is `dialling`. */
  variant?: 'dialling' | 'sims'
}

/** The cellular uplink's settings beside the live state of its modules. */
export function CellularSettings(props: CellularSettingsProps): ReactNode {
  return (
    useHost().features?.cellular !== false &&
    (HAS_MODEM_PAGE ? <CellularModules {...props} /> : <CellularPanel {...props} />)
  )
}

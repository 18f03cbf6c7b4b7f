import type { Subjects } from '../backends/openwrt/subject'
import type { Bindings } from '../backends/webapi/binding'
import type { RpcdGrants } from '../manifest/grants'
import type { Check } from '../model/check'

/** A feature as a back end takes it. Each pack exports one, such as `upnpFeature`. */
export interface FeatureBindings {
  readonly webapi?: Bindings
  readonly openwrt?: Subjects
  readonly rpcd?: RpcdGrants
  readonly checks?: readonly Check[]
}

export const checksIn = (features: readonly FeatureBindings[] = []): Check[] =>
  features.flatMap(({ checks }) => checks ?? [])

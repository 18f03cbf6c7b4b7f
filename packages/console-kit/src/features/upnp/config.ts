import type { ConfigResource } from '../../config/description'
import { flag } from '../../config/field-types'
import { upnpSwitch } from './model'

/** The switch, for the `resources` of a config. */
export const upnpInConfig: readonly ConfigResource[] = [{ resource: upnpSwitch, fields: { enabled: flag } }]

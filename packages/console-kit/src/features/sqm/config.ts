import type { ConfigResource } from '../../config/description'
import { decimal, flag } from '../../config/field-types'
import { smartQueue } from './model'

/** The queue, for the `resources` of a config. */
export const sqmInConfig: readonly ConfigResource[] = [
  {
    resource: smartQueue,
    fields: { enabled: flag, downloadMegabitsPerSecond: decimal, uploadMegabitsPerSecond: decimal },
  },
]

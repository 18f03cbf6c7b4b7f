import { type Bindings, command, joined, reading } from '../../backends/webapi/binding'
import { get, post } from '../../backends/webapi/operation'
import { volumes } from '../flow/webapi'
import type { UsageCounts } from './model'

export const bindings: Bindings = {
  usageCounts: joined(
    [reading<UsageCounts>(get('get_days_traffic', 'assumed'), { days: volumes('days', 'date') })],
    (counts?: UsageCounts): UsageCounts => ({
      days: [...(counts?.days ?? [])].sort((a, b) => `${a.name}`.localeCompare(`${b.name}`)),
    }),
  ),

  recountUsage: command(post('refresh_days_traffic', 'assumed')),
}

import { type Bindings, command, reading } from '../../backends/webapi/binding'
import { numeric, records, text } from '../../backends/webapi/codecs'
import { get, post } from '../../backends/webapi/operation'
import type { FlowCounts, FlowVolume } from './model'

export const volumes = (list: string, name: string) =>
  records<FlowVolume>(list, { name: text(name), downstreamBytes: numeric('down'), upstreamBytes: numeric('up') })

export const bindings: Bindings = {
  flowCounts: reading<FlowCounts>(get('get_days_traffic', 'assumed'), {
    ports: volumes('ports', 'port'),
    days: volumes('days', 'date'),
    log: text('log'),
  }),

  recountFlow: command(post('refresh_days_traffic', 'assumed')),
}

import type { Bindings } from '../../backends/webapi/binding'
import { list, numeric, text } from '../../backends/webapi/codecs'
import { collection } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { StaticRoute } from './model'

export const bindings: Bindings = {
  staticRoutes: collection<StaticRoute>({
    read: get('get_static_route'),
    write: post('set_static_route', 'assumed'),
    fields: {
      interface: text('interface'),
      target: text('target'),
      netmask: text('netmask'),
      gateway: text('gateway'),
      metric: numeric('metric'),
    },
    choices: { interface: list(text('interface_list')) },
  }),
}

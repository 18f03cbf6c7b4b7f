import type { StaticRoute } from '../../../model/static-routes'
import { list, numeric, text } from '../codecs'
import { collection } from '../editable'
import { get, post } from '../operation'

export const staticRoutes = collection<StaticRoute>({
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
})

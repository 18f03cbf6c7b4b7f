import { type Router, slot } from '../../router'
import { among, between, ipv4, orEmpty } from '../checks'
import { GET, type Operations, POST, savingRow } from '../operation'
import { isNetmask } from './lan'

type Route = Record<'name' | 'interface' | 'target' | 'netmask' | 'gateway' | 'metric', string>

const routes = slot('staticRoutes', (): Route[] => [])

const interfacesOf = ({ profile }: Router) => (profile === 'no-modem' ? ['lan', 'wan'] : ['lan', 'wan', '4gwan'])

export const staticRouteOperations: Operations = {
  get_static_route: GET((router) => ({ data: router.stored(routes), interface_list: interfacesOf(router) })),
  set_static_route: POST((router, fields) =>
    savingRow(routes, {
      interface: among(...interfacesOf(router)),
      target: ipv4,
      netmask: isNetmask,
      gateway: orEmpty(ipv4),
      metric: between(1, 9999),
    })(router, fields),
  ),
}

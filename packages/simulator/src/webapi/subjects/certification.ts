import { slot } from '../../router'
import { anyText, between, bit, hostName, ipv4OrCidr, macAddress, orEmpty, port } from '../checks'
import { GET, type Operations, POST, saving } from '../operation'

const portal = slot('certification', ({ macBytes }) => ({
  enabled: '0',
  gateway_id: `025E10${macBytes.replace(':', '').toUpperCase()}01`,
  check_interval: '60',
  client_timeout: '10',
  server: '',
  port: '80',
  path: '/portal/',
  ssl: '0',
  ssl_port: '443',
  whitelist: [] as string[],
  mac_whitelist: [] as string[],
}))

export const certificationOperations: Operations = {
  get_certification: GET((router) => router.stored(portal)),
  set_certification: POST(
    saving(portal, {
      enabled: bit,
      gateway_id: anyText,
      check_interval: between(60, 120),
      client_timeout: between(5, 100),
      server: orEmpty(hostName),
      port,
      path: orEmpty((path) => path.startsWith('/')),
      ssl: bit,
      ssl_port: port,
      whitelist: [(entry) => hostName(entry) || ipv4OrCidr(entry)],
      mac_whitelist: [macAddress],
    }),
  ),
}

import { slot } from '../../router'
import { bit, ipv4, orEmpty, portRange } from '../checks'
import { accept, BAD_VALUE, GET, type Operations, POST, refuse, saving } from '../operation'

const flags = slot('firewall', () => ({
  drop_invalid: '1',
  syn_flood: '1',
  disable_ipv6: '0',
  accept_redirects: '0',
  prohibit_wan_ping: '1',
}))

const dmz = slot('dmz', () => ({ enabled: '0', ipaddr: '', sport: '' }))

export const firewallOperations: Operations = {
  get_fw_setting: GET((router) => ({ data: router.stored(flags) })),
  set_fw_setting: POST(
    saving(flags, {
      drop_invalid: bit,
      syn_flood: bit,
      disable_ipv6: bit,
      accept_redirects: bit,
      prohibit_wan_ping: bit,
    }),
  ),
  get_dmz: GET((router) => router.stored(dmz)),
  set_dmz: POST((router, fields) => {
    const stored = router.stored(dmz)
    const sport = orEmpty((ports) => ports.split(',').every(portRange))
    const next = { ...stored, ...accept<typeof stored>(fields, { enabled: bit, ipaddr: orEmpty(ipv4), sport }) }
    if (next.enabled === '1' && !next.ipaddr) refuse(BAD_VALUE, 'ipaddr is missing')
    Object.assign(stored, next)
  }),
}

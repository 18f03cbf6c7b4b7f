import { settings } from '../../backends/openwrt/editable'
import { listIn } from '../../backends/openwrt/rpc'
import { command, type Router, reading, type Subjects } from '../../backends/openwrt/subject'
import { isOn, named, type Section, setFlag, textOf } from '../../backends/openwrt/uci'
import { isSamePort, type UpnpMapping, type UpnpPort } from './model'

interface Rule {
  proto?: string
  extport?: number
  intaddr?: string
  intport?: number
  descr?: string
}

const LEASE_FILE = '/var/run/miniupnpd.leases'

// The daemon answers nobody with both protocols off.
const speaksAny = (daemon: Section) => isOn(daemon, 'enable_upnp', true) || isOn(daemon, 'enable_natpmp', true)

const readRules = async (router: Router): Promise<Rule[]> =>
  listIn((await router.read<{ rules: Rule[] }>('luci.upnp', 'get_status')).rules)

const mappingOf = ({ proto, extport, intaddr, intport, descr }: Rule): UpnpMapping => ({
  protocol: proto === 'UDP' ? 'udp' : 'tcp',
  externalPort: Number(extport),
  internalAddress: intaddr,
  internalPort: Number(intport),
  description: descr,
})

/** `delete_rule` takes a line of the lease file, whose order is not always the firewall's. */
async function leaseLineOf(router: Router, port: UpnpPort): Promise<number> {
  const { upnpd = [] } = await router.configs('upnpd')
  const path = textOf(named(upnpd, 'config'), 'upnp_lease_file') || LEASE_FILE
  // A file elsewhere is not granted, and the wrong port must not be closed in its place.
  const { data = '' } = await router.read<{ data: string }>('file', 'read', { path })
  return (
    data.split('\n').findIndex((line) => line.startsWith(`${port.protocol.toUpperCase()}:${port.externalPort}:`)) + 1
  )
}

export const bindings: Subjects = {
  upnpSwitch: settings<{ enabled: boolean }>({
    configs: ['upnpd'],
    find: ({ upnpd = [] }, { isAccessPoint }) => !isAccessPoint && named(upnpd, 'config'),
    read: (daemon) => ({ enabled: isOn(daemon, 'enabled', true) && speaksAny(daemon) }),
    write(daemon, { enabled }) {
      if (enabled !== undefined) setFlag(daemon, 'enabled', enabled, true)
      if (enabled && !speaksAny(daemon)) setFlag(daemon, 'enable_upnp', true, true)
    },
  }),

  upnpMappings: reading(
    async (router) => (await readRules(router)).map(mappingOf),
    (router) => router.readIfThere('luci.upnp', 'get_status'),
  ),

  removeUpnpMapping: command<UpnpPort>(async (router, port) => {
    const isOpen = (await readRules(router)).some((rule) => isSamePort(mappingOf(rule), port))
    const line = isOpen && (await leaseLineOf(router, port))
    if (line) await router.send(['luci.upnp', 'delete_rule', { token: `${line}` }])
  }),
}

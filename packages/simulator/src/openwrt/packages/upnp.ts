import { uciFile } from '../configurations/notation'
import { hostsOf } from '../lan'
import type { Machine } from '../machine'
import { temporaryFiles } from '../objects/file'
import { fail, stringIn } from '../ubus-object'
import { isFalse } from '../uci-file'
import type { RouterPackage } from './router-package'

const LEASE_FILE = '/var/run/miniupnpd.leases'
const LUCI_APP_ACL = '/usr/share/rpcd/acl.d/luci-app-upnp.json'

const permission = (action: string, ports: string, comment: string) =>
  ['perm_rule', { action, ext_ports: ports, int_addr: '0.0.0.0/0', int_ports: ports, comment }] as const

const isRunning = (machine: Machine) => machine.running('upnpd', 'upnpd').some((daemon) => !isFalse(daemon, 'enabled'))

/** The lines of the lease file. Terminals ask for their ports as soon as the daemon runs. */
function leasesOf(machine: Machine): string[] {
  if (!isRunning(machine)) return []
  const [desktop, nas] = hostsOf(machine).map(({ address }) => address)
  const files = temporaryFiles(machine)
  files[LEASE_FILE] ??= [
    `UDP:3074:${desktop}:3074:0:Game chat\n`,
    `TCP:51413:${nas}:51413:0:File transfer\n`,
    `TCP:32401:${nas}:32400:0:Media server\n`,
  ].join('')
  return files[LEASE_FILE].split('\n').filter(Boolean)
}

/** miniupnpd, with the object of its LuCI app. */
export const upnp: RouterPackage = {
  files: {
    '/usr/sbin/miniupnpd': 'ELF',
    [LUCI_APP_ACL]: '{}\n',
    '/etc/config/upnpd': uciFile(
      [
        'upnpd config',
        {
          enabled: '0',
          enable_natpmp: '1',
          enable_upnp: '1',
          secure_mode: '1',
          internal_iface: 'lan',
          upnp_lease_file: LEASE_FILE,
        },
      ],
      permission('allow', '1024-65535', 'Allow high ports'),
      permission('deny', '0-65535', 'Default deny'),
    ),
  },

  objects: {
    'luci.upnp': {
      // The numbers are those of the firewall's rules, whose order need not be the file's.
      get_status: (_, { machine }) => ({
        rules: (machine.files[LUCI_APP_ACL] ? leasesOf(machine) : fail('notFound')).reverse().map((lease, index) => {
          const [proto, extport, intaddr, intport, , descr] = lease.split(':')
          return { num: `${index + 1}`, proto, extport: Number(extport), intaddr, intport: Number(intport), descr }
        }),
      }),

      delete_rule(args, { machine }) {
        const line = Number(stringIn(args, 'token'))
        if (!(line > 0)) return { result: 'Bad request' }
        const kept = leasesOf(machine).filter((_, index) => index + 1 !== line)
        temporaryFiles(machine)[LEASE_FILE] = kept.map((lease) => `${lease}\n`).join('')
        return { result: 'OK' }
      },
    },
  },
}

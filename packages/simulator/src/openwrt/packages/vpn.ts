import { uciFile } from '../configurations/notation'
import type { Machine } from '../machine'
import { linksOf, tunnelFaultOf } from '../services/netifd'
import { optionOf } from '../uci-file'
import type { RouterPackage } from './router-package'

const SCRIPT = '/usr/libexec/console-vpn'
const INSTANCE = 'console_vpn'

const logged = (tag: string, text: string) => `Mon Mar 15 10:00:00 2027 daemon.notice ${tag}: ${text}`

/** What OpenVPN logs after its start, if it is switched on. Its server takes all traffic, unless told not to. */
function openvpnOf(machine: Machine): { log: string[]; isUp: boolean; takesAll?: boolean } | undefined {
  const section = machine.running('openvpn', 'openvpn').find(({ name }) => name === INSTANCE)
  if (optionOf(section, 'enabled') !== '1') return undefined
  const file = machine.files[optionOf(section, 'config')] ?? ''
  const remote = /^remote (\S+)/m.exec(file)?.[1]
  if (!remote) return { isUp: false, log: ['Options error: Error opening configuration file'] }
  const fault = tunnelFaultOf(remote, optionOf(section, 'password'))
  if (fault === 'login') return { isUp: false, log: ['AUTH: Received control message: AUTH_FAILED'] }
  if (fault)
    return { isUp: false, log: [`RESOLVE: Cannot resolve host address: ${remote}:1194 (Name does not resolve)`] }
  return { isUp: true, takesAll: !/^route-nopull/m.test(file), log: ['Initialization Sequence Completed'] }
}

function stateLines(machine: Machine): string[] {
  const tunnel = openvpnOf(machine)
  const links = linksOf(machine).filter(({ up }) => up)
  const half = machine.running('network', 'route').find((route) => optionOf(route, 'target') === '128.0.0.0/1')
  const way =
    links.find((link) => link.interface === optionOf(half, 'interface')) ?? links.find(({ route }) => route?.length)
  const seconds = machine.router.uptimeSeconds
  const facts = [
    'address 198.51.100.134',
    `received ${seconds * 48_000}`,
    `sent ${seconds * 9000}`,
    `uptime ${seconds}`,
  ]
  return [
    `exit ${tunnel?.takesAll ? INSTANCE : (way?.l3_device ?? '')}`,
    ...(tunnel ? ['enabled 1'] : []),
    ...(tunnel?.isUp ? facts : []),
  ]
}

const pppLines = (machine: Machine): string[] =>
  machine.running('network', 'interface').flatMap((section) => {
    if (!/^(pptp|l2tp)$/.test(optionOf(section, 'proto')) || optionOf(section, 'disabled') === '1') return []
    const fault = tunnelFaultOf(optionOf(section, 'server'), optionOf(section, 'password'))
    if (fault === 'login') return logged('pppd[2310]', 'MS-CHAP authentication failed: Access denied')
    if (fault) return logged('netifd', `${section.name} (2304): Could not resolve server address`)
    return logged('netifd', `Interface '${section.name}' is now up`)
  })

const COMMANDS: Readonly<Record<string, ((machine: Machine) => string[]) | undefined>> = {
  state: stateLines,
  'openvpn-log': (machine) => openvpnOf(machine)?.log.map((text) => logged(`openvpn(${INSTANCE})[2417]`, text)) ?? [],
  'ppp-log': pppLines,
}

/** The console's own script, which tells the state and the logs of its tunnels. */
export const consoleVpn: RouterPackage = {
  files: { [SCRIPT]: '#!/bin/sh\n' },
  objects: {},
  programs: {
    [SCRIPT]([command = ''], machine) {
      const lines = COMMANDS[command]?.(machine)
      return lines ? { stdout: lines.map((line) => `${line}\n`).join('') } : { code: 1 }
    },
  },
}

/** `openvpn-openssl`. */
export const openvpn: RouterPackage = {
  files: {
    '/etc/init.d/openvpn': '#!/bin/sh /etc/rc.common\n',
    '/etc/config/openvpn': uciFile(['openvpn custom_config', { enabled: '0', config: '/etc/openvpn/my-vpn.conf' }]),
  },
  objects: {},
}

/** `ppp-mod-pptp`. */
export const pptp: RouterPackage = { files: { '/etc/ppp/options.pptp': 'noauth\n' }, objects: {} }

/** The daemon for L2TP. */
export const xl2tpd: RouterPackage = { files: { '/usr/sbin/xl2tpd': 'ELF' }, objects: {} }

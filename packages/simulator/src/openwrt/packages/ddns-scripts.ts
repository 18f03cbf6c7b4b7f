import { uciFile } from '../configurations/notation'
import type { Machine } from '../machine'
import { linksOf } from '../services/netifd'
import { optionOf, type Section } from '../uci-file'
import type { RouterPackage } from './router-package'

const PROVIDERS = ['afraid.org-keyauth', 'desec.io', 'duckdns.org', 'dyndns.org', 'dynv6.com', 'ovh.com', 'strato.com']
const EXAMPLE = { lookup_host: 'yourhost.example.com', domain: 'yourhost.example.com' }

/** ddns-scripts, with a few of its providers' files. */
export const ddnsScripts: RouterPackage = {
  files: {
    '/usr/lib/ddns/dynamic_dns_updater.sh': '#!/bin/sh\n',
    ...Object.fromEntries(PROVIDERS.map((name) => [`/usr/share/ddns/default/${name}.json`, '{}\n'])),
    '/etc/config/ddns': uciFile(
      ['ddns global', { ddns_loglines: '250', upd_privateip: '0' }],
      ['service myddns_ipv4', { service_name: 'dyndns.org', ...EXAMPLE, interface: 'wan', ip_network: 'wan' }],
      ['service myddns_ipv6', { ...EXAMPLE, use_ipv6: '1', interface: 'wan6', ip_network: 'wan6' }],
    ),
  },
  objects: {},
}

type Line = readonly [level: string, text: string]

/** Nothing is sent: a provider takes every password but `wrong`. */
function attemptOf(machine: Machine, service: Section): Line[] {
  const network = optionOf(service, 'ip_network') || 'wan'
  const address = linksOf(machine).find((link) => link.interface === network)?.['ipv4-address']?.[0]?.address
  if (optionOf(service, 'enabled') !== '1') return [['WARN', 'Service section disabled! - TERMINATE']]
  if (!PROVIDERS.includes(optionOf(service, 'service_name'))) return [['WARN', 'No update_url found - TERMINATE']]
  if (!address) return [['ERROR', `Can not detect current IP using 'network_get_ipaddr ${network}' - TERMINATE`]]
  const isTaken = optionOf(service, 'password') !== 'wrong'
  return [
    ['', `DDNS Provider answered:\n${isTaken ? 'good' : 'badauth'}`],
    isTaken
      ? ['info', `Update successful - IP '${address}' send`]
      : ['ERROR', 'IP update not accepted by DDNS Provider'],
    ['', 'Waiting 600 seconds (Check Interval)'],
  ]
}

/** The log of an updater that has just been restarted, if the path is one. */
export function ddnsLogOf(machine: Machine, path: string): string | undefined {
  const service = machine.running('ddns', 'service').find(({ name }) => path === `/var/log/ddns/${name}.log`)
  if (!service) return undefined
  const settings = Object.entries(service.options).map(([option, value]) => `ddns.${service.name}.${option}='${value}'`)
  const lines: Line[] = [
    ['note', "PID '2417' started"],
    ['', `uci configuration:\n${settings.join('\n')}`],
    ...attemptOf(machine, service),
  ]
  return lines.map(([level, text]) => ` 120000 ${level.padStart(5)} : ${text}\n`).join('')
}

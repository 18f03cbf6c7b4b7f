import { slot } from '../../router'
import { uciFile } from '../configurations/notation'
import type { Machine } from '../machine'
import { linksOf } from '../services/netifd'
import { isTrue, type Section, wordsOf } from '../uci-file'
import type { RouterPackage } from './router-package'

const ADDRESSES = ['1.0.0.1', '1.1.1.1', '208.67.222.222', '208.67.220.220']

/** The uptime at which each interface was first seen to fail. */
const failures = slot('mwan3', (): Record<string, number | undefined> => ({}))

/** Pings succeed, unless the tracker's status file says otherwise. */
function statusOf(machine: Machine, section: Section): object {
  const { name } = section
  const enabled = isTrue(section, 'enabled')
  const up = linksOf(machine).some((link) => link.interface === name && link.up)
  if (!enabled || !wordsOf(section, 'track_ip').length) return { status: 'unknown', enabled, up, online: 0, offline: 0 }

  const { uptimeSeconds } = machine.router
  const status = up ? (machine.files[`/var/run/mwan3track/${name}/STATUS`] ?? 'online') : 'disabled'
  const works = ['online', 'disconnecting'].includes(status)
  const since = machine.router.volatile(failures)
  since[name] = works ? undefined : (since[name] ?? uptimeSeconds - 1)
  return {
    status,
    enabled,
    up,
    online: works ? uptimeSeconds : 0,
    offline: uptimeSeconds - (since[name] ?? uptimeSeconds),
  }
}

/** mwan3. Its stock rules name the policy `balanced`, which would cut a modem off; here they leave the routes alone. */
export const mwan3: RouterPackage = {
  files: {
    '/usr/sbin/mwan3track': '#!/bin/sh\n',
    '/etc/config/mwan3': uciFile(
      ['globals globals', { mmx_mask: '0x3F00' }],
      ['interface wan', { enabled: '1', track_ip: ADDRESSES, family: 'ipv4', reliability: '2' }],
      ['interface wan6', { enabled: '0', family: 'ipv6' }],
      ['interface wanb', { enabled: '0', track_ip: ADDRESSES, family: 'ipv4', reliability: '1' }],
      ['member wan_m1_w3', { interface: 'wan', metric: '1', weight: '3' }],
      ['member wanb_m1_w3', { interface: 'wanb', metric: '1', weight: '3' }],
      ['member wan6_m1_w3', { interface: 'wan6', metric: '1', weight: '3' }],
      ['policy balanced', { use_member: ['wan_m1_w3', 'wanb_m1_w3', 'wan6_m1_w3'] }],
      ['rule https', { sticky: '1', dest_port: '443', proto: 'tcp', use_policy: 'default' }],
      ['rule default_rule_v4', { dest_ip: '0.0.0.0/0', use_policy: 'default', family: 'ipv4' }],
      ['rule default_rule_v6', { dest_ip: '::/0', use_policy: 'default', family: 'ipv6' }],
    ),
  },
  objects: {
    mwan3: {
      status: (_, { machine }) => ({
        interfaces: Object.fromEntries(
          machine.running('mwan3', 'interface').map((section) => [section.name, statusOf(machine, section)]),
        ),
      }),
    },
  },
}

import type { Machine } from '../machine'
import { optionOf, type Section } from '../uci-file'
import type { RouterPackage } from './router-package'

const HELPER = '/usr/libexec/console-wireguard'
const REKEY_SECONDS = 120

const isOne = (section: Section | undefined, option: string) => !!section && optionOf(section, option) === '1'

/** A server answers unless its name is under `.invalid`. No device ever calls in. */
function answers(peer: Section): boolean {
  const host = optionOf(peer, 'endpoint_host')
  return !!host && !host.endsWith('.invalid')
}

function peersOf(machine: Machine, link: string): Section[] {
  const isUp = machine.running('network', 'interface').some((other) => other.name === link && !isOne(other, 'disabled'))
  return isUp ? machine.running('network', `wireguard_${link}`).filter((peer) => !isOne(peer, 'disabled')) : []
}

/** The console's script lets traffic go around a silent tunnel, unless a kill switch holds it. */
function routeOf(machine: Machine): string {
  const [routing] = machine.running('firewall', 'console_wireguard')
  const holds = routing?.options.kill_switch !== '0' && isOne(routing, 'carries_all')
  return isOne(routing, 'enabled') && (holds || peersOf(machine, 'console_wg').some(answers)) ? 'tunnel' : 'direct'
}

function statusOf(machine: Machine): string {
  const now = Math.floor(machine.now / 1000)
  const seconds = Math.floor(machine.router.uptimeSeconds)
  const rows = ['console_wg', 'console_wgs'].flatMap((link) =>
    peersOf(machine, link).map((peer) => {
      const counters = answers(peer) ? [now - (seconds % REKEY_SECONDS), 92 + seconds * 9000, 148 + seconds * 700] : []
      const [handshake = 0, received = 0, sent = 0] = counters
      return [link, optionOf(peer, 'public_key'), handshake, received, sent]
    }),
  )
  return [[now, routeOf(machine)], ...rows].map((row) => `${row.join('\t')}\n`).join('')
}

/** wireguard-tools, with the console's script that reads their state. */
export const wireguard: RouterPackage = {
  files: { '/usr/bin/wg': 'ELF', [HELPER]: '#!/bin/sh\n' },
  objects: {},
  programs: { [HELPER]: (_, machine) => ({ stdout: statusOf(machine) }) },
}

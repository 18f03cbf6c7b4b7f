import { uciFile } from '../configurations/notation'
import type { Machine } from '../machine'
import { linksOf } from '../services/netifd'
import { optionOf } from '../uci-file'
import type { RouterPackage } from './router-package'

/** sqm-scripts, with its example. No packet is shaped here. */
export const sqmScripts: RouterPackage = {
  files: {
    '/usr/lib/sqm/run.sh': '#!/bin/sh\n',
    '/etc/config/sqm': uciFile([
      'queue eth1',
      {
        enabled: '0',
        interface: 'eth1',
        download: '85000',
        upload: '10000',
        qdisc: 'cake',
        script: 'piece_of_cake.qos',
      },
    ]),
  },
  objects: {},
}

/** The state file of a queue that has started, if the path is one. A queue needs its script, and a device that is there. */
export function sqmStateOf(machine: Machine, path: string): string | undefined {
  const device = /^\/var\/run\/sqm\/(.+)\.state$/.exec(path)?.[1]
  const isThere = device && linksOf(machine).some((link) => link.up && [link.l3_device, link.device].includes(device))
  const isStarted = machine
    .running('sqm', 'queue')
    .some(
      (queue) => optionOf(queue, 'interface') === device && optionOf(queue, 'enabled') === '1' && queue.options.script,
    )
  return isThere && isStarted ? `IFACE="${device}"\n` : undefined
}

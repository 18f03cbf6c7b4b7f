import { settings } from '../../backends/openwrt/editable'
import { type Field, type Fields, readFields, refuseField, writeFields } from '../../backends/openwrt/fields'
import { best, type Roles } from '../../backends/openwrt/roles'
import { reading, type Subjects } from '../../backends/openwrt/subject'
import { requireInstalled } from '../../backends/openwrt/subjects/installed'
import { type Links, readLinks, uplinkOf } from '../../backends/openwrt/subjects/interfaces'
import { isShaping } from '../../backends/openwrt/subjects/queues'
import {
  addSection,
  flagOf,
  NO_SECTION,
  OWN_PREFIX,
  ofType,
  type Section,
  setOption,
  textOf,
} from '../../backends/openwrt/uci'
import type { SmartQueue } from './model'

const OWN_NAME = `${OWN_PREFIX}sqm`
const NEW_QUEUE = { enabled: '0', qdisc: 'cake', script: 'piece_of_cake.qos', linklayer: 'none' }

const speed = (option: string): Field<number | null> => ({
  read: (queue) => Number(textOf(queue, option)) / 1000 || null,
  write: (queue, megabits) => setOption(queue, option, `${Math.round(1000 * (megabits ?? 0))}`),
})

const fields: Fields<SmartQueue> = {
  enabled: { read: isShaping, write: (queue, on) => setOption(queue, 'enabled', flagOf(on)) },
  downloadMegabitsPerSecond: speed('download'),
  uploadMegabitsPerSecond: speed('upload'),
}

/** The device that carries the uplink's packets: a PPPoE session's own, not the port beneath it. */
function uplinkDeviceOf(links: Links, { wan }: Roles): string | undefined {
  const wired = links.named(wan)
  return uplinkOf(links)?.l3_device ?? (wired?.proto === 'pppoe' ? `pppoe-${wan}` : wired?.device)
}

const isExample = (queue: Section) =>
  queue.name === 'eth1' && !isShaping(queue) && textOf(queue, 'download') === '85000'

/** The console's own queue, or the owner's on the uplink. */
function queueIn(config: Section[], links: Links, roles: Roles): Section | undefined {
  const devices = [uplinkDeviceOf(links, roles), links.named(roles.wan)?.device]
  const isOnUplink = (queue: Section) => devices.includes(textOf(queue, 'interface')) && !isExample(queue)
  const queues = ofType(config, 'queue').filter((queue) => queue.name === OWN_NAME || isOnUplink(queue))
  return best(queues, (queue) => [isShaping(queue), queue.name === OWN_NAME])
}

export const bindings: Subjects = {
  smartQueue: settings<SmartQueue, Section[], Links>({
    configs: ['sqm'],
    find: ({ sqm }, { isAccessPoint }) => !isAccessPoint && sqm,
    load: async (router) =>
      (await Promise.all([readLinks(router), requireInstalled(router, '/usr/lib/sqm/run.sh')]))[0],
    read: (config, _, links, roles) => readFields(fields, queueIn(config, links, roles) ?? NO_SECTION),
    write(config, changes, _, links, roles) {
      const queue = queueIn(config, links, roles) ?? addSection(config, 'queue', OWN_NAME, NEW_QUEUE)
      writeFields(fields, queue, changes)
      if (queue.name === OWN_NAME && isShaping(queue))
        setOption(queue, 'interface', uplinkDeviceOf(links, roles) ?? refuseField('enabled', { code: 'noUplink' }))
    },
  }),

  smartQueueStatus: reading(async (router) => {
    const uplink = uplinkOf(await readLinks(router))
    // sqm-scripts writes this file once the queue is set up, and removes it with the queue.
    const states = [uplink?.l3_device, uplink?.device].map(
      (device) => device && router.readIfThere('file', 'stat', { path: `/var/run/sqm/${device}.state` }),
    )
    return { isInForce: (await Promise.all(states)).some(Boolean) }
  }),
}

import { slot } from '../../router'
import { bit } from '../checks'
import { BAD_VALUE, GET, type Operations, POST, refuse, saving } from '../operation'
import { lan } from './lan'

const PAIRING_MS = 8000

// The first two are paired at the factory; each pairing brings in the next. One without a parent hangs on the router.
const SATELLITES = [
  { name: 'Hall', macaddr: '02:5e:30:00:00:01', parent_macaddr: '', rssi: '-52' },
  { name: 'Attic', macaddr: '02:5e:30:00:00:02', parent_macaddr: '02:5e:30:00:00:01', rssi: '-68' },
  { name: 'Garage', macaddr: '02:5e:30:00:00:03', parent_macaddr: '', rssi: '-74' },
  { name: 'Garden', macaddr: '02:5e:30:00:00:04', parent_macaddr: '02:5e:30:00:00:03', rssi: '-79' },
]

const mesh = slot('mesh', () => ({ mesh_enabled: '1' }))

/** When each satellite joined or will join, in milliseconds since the epoch. */
const joinTimes = slot('meshJoinTimes', () => [0, 0])

export const meshOperations: Operations = {
  get_mesh_status: GET((router) => router.stored(mesh)),
  set_mesh_status: POST(saving(mesh, { mesh_enabled: bit })),

  mesh_botton: POST((router) => {
    if (router.stored(mesh).mesh_enabled !== '1') refuse(BAD_VALUE, 'mesh is off')
    const times = router.stored(joinTimes)
    const now = router.clock.now()
    if (times.length < SATELLITES.length && times.every((time) => time <= now)) times.push(now + PAIRING_MS)
  }),

  get_mesh_topology: GET((router) => {
    if (router.stored(mesh).mesh_enabled !== '1') return { data: [] }
    const { ipaddr, macaddr } = router.stored(lan)
    const joined = router.stored(joinTimes).filter((time) => time <= router.clock.now())
    return {
      data: [
        { name: `Router-${router.unit.serial}`, macaddr, parent_macaddr: '', ipaddr, rssi: '' },
        ...SATELLITES.slice(0, joined.length).map((node, index) => ({
          ...node,
          parent_macaddr: node.parent_macaddr || macaddr,
          ipaddr: ipaddr.replace(/\d+$/, `${index + 11}`),
        })),
      ],
    }
  }),
}

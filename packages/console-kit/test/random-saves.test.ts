import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as kit from '../src/device'
import { settle } from './connect'
import { BACKENDS, connectTo } from './routers'

const RESOURCES = { ...kit }

// The judge below shares no code with the checks, so that it can disagree with them.

const toNumber = (address: string) => address.split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0)

function subnetOf({ address, netmask }) {
  const size = 2 ** 32 - toNumber(netmask)
  const network = Math.floor(toNumber(address) / size) * size
  return { network, broadcast: network + size - 1 }
}

function isHostOf(lan, address: string) {
  const { network, broadcast } = subnetOf(lan)
  return toNumber(address) > network && toNumber(address) < broadcast
}

function isWithin(network, address: string) {
  const { network: first, broadcast } = subnetOf(network)
  return toNumber(address) >= first && toNumber(address) <= broadcast
}

/** Whether an entry has no effect, by resource. */
const IS_IDLE = {
  staticLeases: ({ address, mac }, { lanNetwork: lan, dhcpServer, dhcpLeases, isElsewhere }) =>
    !(isHostOf(lan, address) || isElsewhere(address)) ||
    address === lan.address ||
    !dhcpServer.enabled ||
    dhcpLeases.some((lease) => lease.address === address && lease.mac !== mac),
  portForwards: ({ internalAddress: address }, { lanNetwork: lan, staticRoutes, isElsewhere }) =>
    isWithin(lan, address)
      ? !isHostOf(lan, address)
      : !isElsewhere(address) &&
        !staticRoutes.some(({ target, netmask }) => isWithin({ address: target, netmask }, address)),
  dmz: ({ enabled, address }, { lanNetwork: lan }) => enabled && (!isHostOf(lan, address) || address === lan.address),
  staticRoutes: ({ interface: side, gateway }, { lanNetwork: lan, wanAddressing }) =>
    !!gateway &&
    (side === 'lan' ? !isHostOf(lan, gateway) || gateway === lan.address : !isWithin(wanAddressing, gateway)),
  dhcpServer: ({ enabled, poolStart, poolEnd }, { lanNetwork: lan }) =>
    enabled && [poolStart, poolEnd].some((octet) => !octet || !isHostOf(lan, lan.address.replace(/\d+$/, octet))),
  qosRules: ({ target }, { lanNetwork: lan, qosSwitch }) => !qosSwitch.enabled || !isHostOf(lan, target),
  parentalRules: ({ enabled }, { parentalSwitch }) => enabled && parentalSwitch?.enabled === false,
  domainFilter: ({ enabled, domains }) => !enabled && domains.length > 0,
  fileSharing: ({ disabled, server }, { lanNetwork: lan, disks }) =>
    !disabled && (!isHostOf(lan, server) || !disks.find(({ name }) => name === 'sda1').mounted),
}
const CONTEXT = ['lanNetwork', 'lanAddressing', 'wanAddressing', 'dhcpLeases', 'qosSwitch', 'parentalSwitch', 'disks']
const IMPOSSIBLE = ['127.0.0.1', '224.0.0.5', '0.1.2.3', '255.255.255.255', 'FF:FF:FF:FF:FF:FF', '00:00:00:00:00:00']

const block = fc.constantFrom('192.168.1', '192.168.1', '192.168.50', '10.0.7')
const address = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.tuple(block, fc.constantFrom(1, 20, 21, 101, 127, 129, 200)).map((parts) => parts.join('.')),
  },
  { weight: 1, arbitrary: fc.constantFrom(...IMPOSSIBLE.slice(0, 4)) },
)
const mac = fc.constantFrom('02:AA:00:00:00:01', '02:AA:00:00:00:02', '02:AA:00:00:00:03', ...IMPOSSIBLE.slice(4))
const number = fc.integer({ min: 1, max: 999 })
const enabled = fc.boolean()
const save = (id: string, fields: object) =>
  fc.record({ id: fc.constant(id), changes: fc.record(fields), mends: fc.constantFrom(true, true, false) })
const lanMove = save('lanNetwork', {
  address: fc.tuple(block, fc.constantFrom(1, 20, 129)).map((parts) => parts.join('.')),
  netmask: fc.constantFrom('255.255.255.0', '255.255.255.0', '255.255.255.128'),
})

const anySave = fc.oneof(
  lanMove,
  lanMove,
  save('staticLeases', { name: number.map((n) => `host-${n}`), mac, address }),
  save('portForwards', {
    name: number.map((n) => `port ${n}`),
    externalPort: number.map(String),
    internalAddress: address,
  }),
  save('dmz', { enabled, address }),
  save('staticRoutes', {
    interface: fc.constantFrom('lan', 'wan'),
    target: block.map((start) => `${start}.0`),
    gateway: address,
  }),
  save('qosRules', { target: address, uploadKilobytesPerSecond: number, downloadKilobytesPerSecond: number }),
  save('parentalRules', { mac }),
  save('domainFilter', { enabled, domains: fc.constant(['example.com']) }),
  ...['qosSwitch', 'parentalSwitch', 'dhcpServer'].map((id) => save(id, { enabled })),
  ...['mountDisk', 'unmountDisk'].map((id) => save(id, { disk: fc.constant('sda1') })),
)

const VERBS = { settings: 'update', collection: 'add', command: 'run' }
const keyOf = (id: string, entry?: { id?: string }) => `${id} ${entry?.id ?? ''}`

async function survey(device: kit.Device) {
  const ids = [...Object.keys(IS_IDLE), ...CONTEXT]
  const values = await settle(Promise.all(ids.map((id) => device.read(RESOURCES[id]).catch(() => undefined))))
  const router = Object.fromEntries(ids.map((id, index) => [id, values[index]]))
  const isElsewhere = (host: string) =>
    (router.lanAddressing.otherNetworks ?? []).some((network) => host.startsWith(network.replace(/\d+\/24$/, '')))
  const present = Object.keys(IS_IDLE).filter((id) => router[id])
  const idle = present.flatMap((id) =>
    [router[id]].flat().flatMap((entry) => (IS_IDLE[id](entry, { ...router, isElsewhere }) ? keyOf(id, entry) : [])),
  )
  const marks = await settle(Promise.all(present.map((id) => kit.readWarnings(device, RESOURCES[id]))))
  const marked = new Set(marks.flat().map(({ resource, row }) => keyOf(resource.id, row)))
  return { idle, marked: [...marked], stored: JSON.stringify(present.map((id) => router[id])) }
}

test.each(BACKENDS)(
  'after any saves on %s, what has no effect is marked, and nothing else',
  async (backend) => {
    const seen = { saved: 0, refused: 0, mended: 0, marked: 0 }
    const property = fc.asyncProperty(fc.array(anySave, { minLength: 12, maxLength: 12 }), async (saves) => {
      const device = await connectTo(backend)
      for (const { id, changes, mends } of saves) {
        const resource = RESOURCES[id]
        const warnings = await settle(kit.previewChange(device, resource, { changes }))
        try {
          const wanted = mends && id === 'lanNetwork' ? warnings : []
          const write = () => device[VERBS[resource.kind]](resource, changes)
          await settle(kit.mendWarnings(device, wanted, write, () => seen.mended++))
          seen.saved++
        } catch (error) {
          expect(['invalid', 'unsupported', 'rejected']).toContain(error.kind)
          seen.refused++
        }
        device.dismissOperation()

        const { idle, marked, stored } = await survey(device)
        expect(marked.sort()).toEqual(idle.sort())
        expect(IMPOSSIBLE.filter((value) => stored.includes(`"${value}"`))).toEqual([])
        seen.marked += marked.length
      }
    })
    await fc.assert(property, { seed: 13, numRuns: 10, endOnFailure: true })
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0)
  },
  120_000,
)

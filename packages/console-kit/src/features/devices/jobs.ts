import type { Device } from '../../device/device'
import { DeviceError, ifSupported } from '../../device/device-error'
import type { Collection, Row, Settings } from '../../model/resource'
import { type Draft, validate } from '../../model/schema'
import { reservationOf, staticLeases } from '../dhcp/model'
import { macBlacklist } from '../mac-blacklist/model'
import { type PortForward, portForwards } from '../port-forwards/model'
import { blockTerminal, terminals } from '../terminals/model'
import type { HomeDevice } from './household'

// Each job skips the steps that are done, so that a second try finishes what a first has left.

/** Changes a row, or adds one. */
export const saveRow = <Fields, Related>(
  router: Device,
  list: Collection<Fields, Related>,
  row: Row<Fields> | undefined,
  fields: Draft<Fields>,
): Promise<unknown> => (row ? router.edit(list, row, fields) : router.add(list, fields))

/** Sets a switch, if the router has it. */
export async function setSwitch<Related>(
  router: Device,
  settings: Settings<{ enabled: boolean }, Related>,
  enabled: boolean,
): Promise<void> {
  if ((await ifSupported(router.read(settings)))?.enabled === !enabled) await router.update(settings, { enabled })
}

const reservationFor = ({ hostName, mac, address }: HomeDevice) => reservationOf({ name: hostName, mac, address })

/** Makes a terminal's address its own for good. A rule that names the address would otherwise pass on to another. */
export async function reserve(router: Device, terminal: HomeDevice): Promise<void> {
  if (!terminal.reservation?.address)
    await saveRow(router, staticLeases, terminal.reservation, reservationFor(terminal))
}

/** Puts a terminal on the blacklist, or takes it off that and off the WiFi's own list. */
export async function setPaused(router: Device, mac: string, isPaused: boolean): Promise<void> {
  const { macs = [] } = await router.read(macBlacklist)
  if (macs.includes(mac) !== isPaused) {
    const changes = { macs: isPaused ? [...macs, mac] : macs.filter((other) => other !== mac) }
    await router.update(macBlacklist, changes, { seen: { ...router.state(macBlacklist), value: { macs } } })
  }
  if (!isPaused && (await router.read(terminals)).some((terminal) => terminal.mac === mac && terminal.blocked))
    await router.run(blockTerminal, { mac, blocked: false })
}

/** Reserves a terminal's address and forwards these ports to it. Nothing is changed if one of them is taken. */
export async function makeReachable(
  router: Device,
  terminal: HomeDevice,
  ports: readonly string[],
  protocol: PortForward['protocol'],
): Promise<void> {
  const rules = [...(await router.read(portForwards))]
  const missing: Draft<PortForward>[] = []
  for (const externalPort of ports) {
    const wanted = { enabled: true, protocol, externalPort, internalAddress: terminal.address }
    const isWanted = (rule: Row<PortForward>) =>
      Object.entries(wanted).every(([key, value]) => rule[key as keyof PortForward] === value)
    if (rules.some(isWanted)) continue
    let name = `${reservationFor(terminal).name}-${externalPort}`
    while (rules.some((rule) => rule.name === name)) name += '_'
    const forward = { ...portForwards.blank, ...wanted, name }
    const problem = validate(portForwards, forward, { others: rules }).problems.externalPort
    if (problem) throw new DeviceError('invalid', { operation: portForwards.id, problems: { ports: problem } })
    rules.push({ ...forward, id: name })
    missing.push(forward)
  }
  await reserve(router, terminal)
  for (const forward of missing) await router.add(portForwards, forward)
}

/** Removes the forwards to a terminal. */
export async function stopForwarding(router: Device, { address }: HomeDevice): Promise<void> {
  const leadsThere = (rule: Row<PortForward>) => rule.enabled && !rule.readOnly && rule.internalAddress === address
  // A removal may renumber the rows that stay.
  for (let rules = await router.read(portForwards); ; ) {
    const rule = rules.find(leadsThere)
    if (!rule) return
    rules = await router.remove(portForwards, rule)
  }
}

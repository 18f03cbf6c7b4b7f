import { lineOf } from '../../line'
import { DOWNSTREAM, trafficOf, UPSTREAM } from '../../webapi/subjects/traffic'
import type { Machine } from '../machine'
import { linksOf } from '../services/netifd'
import type { UbusObject } from '../ubus-object'
import { optionOf, wordsOf } from '../uci-file'

export const networkInterface: UbusObject = { dump: (_, { machine }) => ({ interface: linksOf(machine) }) }

/** How much of the home's traffic each member of a bridge carries. Further ones have no cable. */
const PORT_SHARES = [1 / 2, 1 / 5]

function devicesOf(machine: Machine): object {
  const device = (number: number, received: number, sent: number) => {
    const { rxall, txall } = trafficOf(machine.router, received, sent)
    const statistics = { rx_bytes: Number(rxall), tx_bytes: Number(txall) }
    return {
      up: true,
      carrier: received > 0,
      macaddr: `02:00:00:${machine.router.unit.macBytes}:0${number}`,
      statistics,
    }
  }
  const inner = (share = 0) => device(1, UPSTREAM * share, DOWNSTREAM * share)
  const outer = () => ({ ...device(2, DOWNSTREAM, UPSTREAM), carrier: lineOf(machine.router).cable })
  const devices: Record<string, object> = {}
  for (const link of linksOf(machine)) {
    if (link.l3_device?.startsWith('wwan')) devices[link.l3_device] = device(3, DOWNSTREAM / 4, UPSTREAM / 4)
    else if (link.l3_device?.match(/^(pptp|l2tp)-/)) devices[link.l3_device] = device(4, DOWNSTREAM / 2, UPSTREAM / 2)
    else if (link.interface === machine.home?.name) devices[`${link.device}`] = inner(1)
    else if (link.device && link.device !== 'lo') devices[link.device] ??= outer()
  }
  for (const bridge of machine.running('network', 'device')) {
    const ports = wordsOf(bridge, 'ports')
    if (!ports.length) continue
    devices[optionOf(bridge, 'name')] = { ...inner(1), 'bridge-members': [...ports, 'phy0-ap0'] }
    for (const [index, port] of ports.entries()) devices[port] = inner(PORT_SHARES[index])
  }
  return devices
}

export const networkDevice: UbusObject = { status: (_, { machine }) => devicesOf(machine) }
